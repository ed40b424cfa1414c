//! Small worlds of a few objects from every class, wired together at random.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use std::fmt::Write;
use tempfile::TempDir;

/// `#` is blocked, `~` is water with something on it that may open it, and `o` is a place beside the way.
const LAYOUTS: [&str; 6] = [
    "o#o#o#o .......",
    "o#o#o#o ...~...",
    "o#oo#o#o ..~..~..",
    "#o#o#oo ......o #o~o#..",
    "ooo#ooo ...~... #....##",
    "o#o#o#o ....~.. #o###o#",
];
/// What would only ever block the way is kept beside it.
const SOLID: [&str; 11] =
    ["bell", "lamp", "beacon", "chest", "switch", "stand", "beam", "mirror", "crystal", "cart", "sign"];

/// A class, and choices for its properties between bars. `F` is a flag, `C` and `E` conditions, `D` effects and `M` a map.
const ON_GROUND: [&str; 50] = [
    "spawn",
    "exit to=M|spawn=start|needs=C?",
    "pad spawn=far|needs=C?",
    "ring spawn=start|needs=C?",
    "lamp flag=F?|do=D?",
    "lamp lit=true|radius=1.4",
    "beacon flag=F?|needs=C?|do=D?",
    "door key=key|flag=F?",
    "gate open=C",
    "gate open=C",
    "gate open=F",
    "gate open=not F",
    "gate open=not F",
    "switch flag=F|once=true",
    "door key=key",
    "pickup item=key",
    "chest item=key?|key=key?|do=D?",
    "pickup item=key|when=C?",
    "pickup item=key|do=D?",
    "sign do=D|needs=C?",
    "islander dialogue=chat|solid=true?|when=C?",
    "switch flag=F|once=true?|needs=C?",
    "switch flag=F|do=D?",
    "plate flag=F|latch=true?|do=D?",
    "plate flag=F|by=lantern",
    "block slides=true?|bridges=true?",
    "load bridges=true?",
    "load fits=peg|bridges=true",
    "cart track=rails|beam=+x?",
    "bramble light=steady?|range=1.1|needs=C?|flag=F?",
    "ice light=steady?|regrows=true|range=1.1",
    "stand direction=+x",
    "beam direction=+x|needs=C?",
    "mirror flag=F?",
    "crystal flag=F|latch=true?|passes=true?",
    "moth swarm=true|sight=1.6",
    "trigger do=D|once=false?|when=C?",
    "trigger on=arrive|do=D|when=C?",
    "light",
    "bell do=D?",
    "updraught when=C",
    "cart track=rails|ridden=true",
    "mood when=C",
    "creature habit=comes|pet=true|count=2",
    "seat do=D?",
    "pebbles",
    "fishing",
    "race finish=far|do=D?",
    "fog thick=true|when=C",
    "scenery solid=true|when=C",
];
/// A thing beside the way and a thing on it, which the rest of the world may or may not make a trap.
const HAZARDS: [[&str; 2]; 4] = [
    ["switch flag=a|once=true", "gate open=not a or F"],
    ["chest flag=b", "gate open=not b or has key"],
    ["switch flag=a|do=toggle b", "gate open=a = b"],
    ["sign do=set c", "gate open=not c"],
];
const ON_WATER: [&str; 7] = [
    "boat needs=C?",
    "bridge open=C",
    "stones light=any|range=1.6",
    "stones light=steady|range=1.6",
    "stones light=none|range=1.6",
    "stones light=beam",
    "tiles into=collision|when=C",
];
const CONDITIONS: [&str; 9] =
    ["F", "not F", "not F", "F and not F", "F or F", "has key", "n >= 2", "not lantern", "F + F = 1"];
const EFFECTS: [&str; 12] = [
    "set F",
    "set F",
    "clear F",
    "toggle F",
    "if key < 1 then give key",
    "take key",
    "if n < 2 then add n",
    "set F; wait 0.1; clear F",
    "go at start",
    "walk player to far",
    "go at far; set F",
    "if F then set F",
];

fn fill(text: &str, random: &mut Pcg32, maps: usize) -> String {
    let mut filled = String::new();
    for letter in text.chars() {
        match letter {
            'F' => filled.push(*['a', 'b', 'c'].choose(random).unwrap()),
            'C' => filled += &fill(CONDITIONS.choose(random).unwrap(), random, maps),
            'E' => filled += &fill(["not F", "F", "not F or has key"].choose(random).unwrap(), random, maps),
            'D' => filled += &fill(EFFECTS.choose(random).unwrap(), random, maps),
            'M' => filled += &format!("m{}", random.random_range(0..maps)),
            _ => filled.push(letter),
        }
    }
    filled
}

/// The folder, and the world in words.
pub fn write(seed: u64) -> (TempDir, String) {
    let (folder, random) = (tempfile::tempdir().unwrap(), &mut Pcg32::seed_from_u64(seed));
    let (maps, has_lantern) = (random.random_range(1..=2), random.random_bool(0.7));
    let chat = "[[dialogue.chat]]\nonce = \"asked\"\nchoices = [{ text = \"y\", do = \"D\" }, { text = \"n\", do = \"D\" }]\n\
                [[dialogue.chat]]\nwhen = \"C\"\ndo = \"D\"";
    let mut words = format!("lantern = {has_lantern}\n{}\n", fill(chat, random, maps));
    std::fs::write(folder.path().join("world.toml"), &words).unwrap();
    for map in 0..maps {
        let rows: Vec<&str> = LAYOUTS.choose(random).unwrap().split(' ').collect();
        let marks =
            || (0..).zip(&rows).flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, mark)| ([x, y], mark)));
        let mut free: Vec<[i32; 2]> = marks().filter(|(_, mark)| *mark == '.').map(|(cell, _)| cell).collect();
        let (start, far) = (free.remove(0), free.pop().unwrap());
        let mut aside: Vec<[i32; 2]> = marks().filter(|(_, mark)| *mark == 'o').map(|(cell, _)| cell).collect();
        free.shuffle(random);
        aside.shuffle(random);
        let last = if map + 1 == maps {
            "trigger on=use|do=end|needs=E?".to_owned()
        } else {
            "exit to=m1|spawn=start".to_owned()
        };
        let mut objects = vec![("start", start, "spawn".to_owned()), ("far", far, last)];
        objects.extend(
            (!has_lantern && random.random()).then(|| ("", free.pop().unwrap(), "pickup item=lantern".to_owned())),
        );
        objects.extend(
            marks()
                .filter(|(_, mark)| *mark == '~')
                .map(|(cell, _)| ("", cell, (*ON_WATER.choose(random).unwrap()).to_owned())),
        );
        if random.random_bool(0.3) {
            let [beside, on] = *HAZARDS.choose(random).unwrap();
            objects.extend([("", aside.pop().unwrap(), beside.to_owned()), ("", free.pop().unwrap(), on.to_owned())]);
        }
        for _ in 0..random.random_range(3..=8 - 2 * maps) {
            let line = *ON_GROUND.choose(random).unwrap();
            let is_aside = SOLID.iter().any(|class| line.starts_with(class)) || random.random_bool(0.3);
            let Some(cell) = if is_aside { &mut aside } else { &mut free }.pop() else { continue };
            objects.push(("", cell, line.to_owned()));
            objects.extend(line.contains("fits").then(|| ("", [3, 1], "slot takes=peg".to_owned())));
        }
        let mut xml = String::new();
        _ = writeln!(words, "m{map}: {}", rows.join(" "));
        for (id, (name, [x, y], line)) in (1..).zip(objects) {
            let (class, pairs) = line.split_once(' ').unwrap_or((&line, ""));
            let place = format!(r#"x="{}" y="{}""#, x * 64 + 32, y * 64 + 32);
            _ = write!(xml, r#"<object id="{id}" name="{name}" type="{class}" {place}><properties>"#);
            _ = write!(words, "  #{id} {x},{y} {class}");
            for (key, value) in pairs.split('|').filter_map(|pair| pair.split_once('=')) {
                if value.ends_with('?') && random.random() {
                    continue;
                }
                let value = fill(value.trim_end_matches('?'), random, maps).replace("rails", &format!("#{}", id + 100));
                _ = write!(xml, r#"<property name="{key}" value="{}"/>"#, quick_xml::escape::escape(&value));
                _ = write!(words, " | {key}={value}");
            }
            xml += "</properties><point/></object>";
            words.push('\n');
            if class == "cart" {
                _ = write!(xml, r#"<object id="{}" {place}><polyline points="-64,0 0,0 128,0"/></object>"#, id + 100);
            }
        }
        let walls: Vec<&str> = marks().map(|(_, mark)| if ".o".contains(mark) { "0" } else { "1" }).collect();
        let water: Vec<&str> = marks().map(|(_, mark)| if mark == '~' { "100" } else { "0" }).collect();
        let size = format!(r#"width="{}" height="{}""#, rows[0].len(), rows.len());
        let markers = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/tilesets/collision.tsx");
        let picture = markers.replace(".tsx", ".png");
        let text = format!(
            r#"<map version="1.8" orientation="isometric" {size} tilewidth="128" tileheight="64">
            <tileset firstgid="1" source="{markers}"/>
            <tileset firstgid="100" name="sea" tilewidth="128" tileheight="64" tilecount="1" columns="0"><tile id="0">
            <properties><property name="ground" value="water"/></properties><image source="{picture}" width="128" height="64"/>
            </tile></tileset><layer name="sea" {size}><data encoding="csv">{}</data></layer>
            <layer name="collision" {size}><data encoding="csv">{}</data></layer>
            <objectgroup name="things">{xml}</objectgroup></map>"#,
            water.join(","),
            walls.join(",")
        );
        std::fs::write(folder.path().join(format!("m{map}.tmx")), text).unwrap();
    }
    (folder, words)
}
