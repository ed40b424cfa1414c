//! Small, rough maps for property tests: cliffs, stairs, bridges, water and things in the way, all at random.

use super::catalogue::Catalogue;
use super::field::CellField;
use super::hills::Hills;
use crate::geometry::{Cell, CellBox, points_in};
use crate::map::write::{Draft, DraftLayer, DraftObject};
use euclid::vec2;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use std::collections::BTreeMap;
use std::path::Path;

const TILESETS: [&str; 5] = ["harbour_ground", "harbour_sea", "harbour_plants", "hills", "collision"];

thread_local! {
    static CATALOGUE: Catalogue = Catalogue::open(&TILESETS.map(String::from)).unwrap();
}

/// Its group, level and name.
type LayerKey = (&'static str, u8, &'static str);

pub struct RandomHills {
    pub cells: CellBox,
    layers: BTreeMap<LayerKey, Vec<(Cell, u32)>>,
    objects: Vec<DraftObject>,
    /// One without the glide has a channel down its middle, for the boat.
    has_glide: bool,
}

impl RandomHills {
    pub fn new(seed: u64) -> Self {
        CATALOGUE.with(|catalogue| Self::from(catalogue, seed % 3 != 2, &mut Pcg32::seed_from_u64(seed)))
    }

    fn from(catalogue: &Catalogue, has_glide: bool, random: &mut Pcg32) -> Self {
        let gid = |name: &str| catalogue.tiles(&[name.to_owned()]).unwrap()[0][0].gid;
        let choices: &[i8] = if has_glide { &[-1, -1, 0, 0, 0, 1, 1, 2, 2, 2, 4] } else { &[0, 0, 0, 1, 1, 2] };
        let blocks =
            CellField::from_fn(6, 6, |it| if !has_glide && it.x == 2 { -1 } else { *choices.choose(random).unwrap() });
        let is_wet = |cell: Cell| blocks[cell / 3] < 0;
        let levels = CellField::from_fn(18, 18, |cell| blocks[cell / 3].max(0) as u8);
        let mut map = Self { cells: levels.area, layers: BTreeMap::new(), objects: Vec::new(), has_glide };
        let mut hills = Hills { levels, summit: Cell::zero(), slopes: Default::default() };
        let mut free = Vec::new();
        for cell in points_in(map.cells) {
            let (level, axis) = (hills.level(cell), random.random_range(0..2));
            let (name, along) = [("x", vec2(1, 0)), ("y", vec2(0, 1))][axis];
            let ends = [cell - along, cell + along * 3].map(|end| hills.level(end));
            let terrain = catalogue.terrain(if is_wet(cell) { "sea" } else { "meadow" }).unwrap();
            map.put("background", level, "b ground", cell, terrain[15][0].gid);
            if is_wet(cell) {
                map.put("collision", 0, "water", cell, catalogue.blocker());
            }
            if ends[0] == ends[1]
                && ends[0] > level
                && cell.to_array()[1 - axis] % 3 == 1
                && cell.to_array()[axis] % 3 == 0
            {
                (0..3).for_each(|step| {
                    map.put("background", ends[0], "a faces", cell + along * step, gid(&format!("bridge_{name}")))
                });
            } else if ends[0] == level + 1 && !is_wet(cell) && random.random_bool(0.4) {
                hills.slopes.insert(cell, (format!("stairs_{name}"), axis));
            } else if !is_wet(cell) && random.random_bool(0.06) {
                map.put("object", level, "things", cell, gid(["bush", "pine"].choose(random).unwrap()));
            } else if !is_wet(cell) {
                free.push(cell);
            }
        }
        let [faces, _, _] = hills.tiles(catalogue, random).unwrap();
        for (level, tiles) in (0..).zip(faces) {
            tiles.into_iter().for_each(|(cell, gid)| map.put("background", level, "a faces", cell, gid));
        }
        free.shuffle(random);
        let water: Vec<Cell> =
            points_in(map.cells).filter(|cell| is_wet(*cell) && cell.x % 3 != 1 && cell.y % 3 != 1).collect();
        let things = [
            ("spawn", "start", None),
            ("trigger", "goal", Some(("do", "end"))),
            ("pickup", "feather", Some(("item", "feather"))),
            ("pickup", "shell", Some(("item", "shell"))),
            ("switch", "lever", Some(("flag", "pulled"))),
            ("gate", "gate", Some(("open", "pulled"))),
            ("updraught", "draught", Some(("when", "pulled"))),
        ];
        let boat = water.choose(random).map(|cell| (("boat", "boat", None), *cell));
        for ((class, name, property), cell) in things.into_iter().zip(free).chain(boat) {
            let properties = property.iter().map(|(name, value)| (name.to_string(), value.to_string())).collect();
            map.objects.push(DraftObject { class, name: name.to_owned(), cell, level: hills.level(cell), properties });
        }
        map
    }

    fn put(&mut self, group: &'static str, level: u8, name: &'static str, cell: Cell, gid: u32) {
        self.layers.entry((group, level, name)).or_default().push((cell, gid));
    }

    pub fn start(&self) -> Cell {
        self.objects[0].cell
    }

    /// Writes these of its cells as a map.
    pub fn write(&self, file: &Path, part: CellBox) {
        let (own, corner) = (CellBox::from_size(part.size()), part.min.to_vector());
        let layer = |(&(group, level, name), tiles): (&(_, _, _), &Vec<(Cell, u32)>)| {
            let inside = tiles.iter().filter(|(cell, _)| part.contains(*cell));
            DraftLayer::new(
                group,
                name,
                level,
                own,
                &inside.map(|(cell, gid)| (*cell - corner, *gid)).collect::<Vec<_>>(),
            )
        };
        let objects = self.objects.iter().filter(|object| part.contains(object.cell));
        let draft = Draft {
            width: part.width(),
            height: part.height(),
            background_colour: "#000000".to_owned(),
            properties: vec![("level_height".to_owned(), "64".to_owned())],
            tilesets: CATALOGUE.with(|catalogue| catalogue.tilesets.clone()),
            layers: self.layers.iter().map(layer).collect(),
            objects: objects.map(|object| DraftObject { cell: object.cell - corner, ..object.clone() }).collect(),
        };
        let tilesets = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/tilesets");
        draft.write_tmx(&mut std::fs::File::create(file).unwrap(), tilesets, &mut |_| {}).unwrap();
    }

    /// A world's folder, with this as one map, or cut into four that a Tiled world joins.
    pub fn write_world(&self, is_cut: bool) -> tempfile::TempDir {
        let (folder, Cell { x: end, .. }) = (tempfile::tempdir().unwrap(), self.cells.max);
        let cuts = if is_cut { vec![0..7, 7..end] } else { Vec::from_iter(Some(0..end)) };
        let parts = cuts
            .iter()
            .flat_map(|y| cuts.iter().map(|x| CellBox::new([x.start, y.start].into(), [x.end, y.end].into())));
        let (mut entries, mut start) = (Vec::new(), 0);
        for (number, part) in parts.enumerate() {
            self.write(&folder.path().join(format!("m{number}.tmx")), part);
            let (x, y) = ((part.min.x - part.max.y) * 64, (part.min.x + part.min.y) * 32);
            entries.push(format!(r#"{{"fileName": "m{number}.tmx", "x": {x}, "y": {y}}}"#));
            start = if part.contains(self.start()) { number } else { start };
        }
        let items = "[items.feather]\nname = 'Feather'\nglides = 2\n[items.shell]\nname = 'Shell'";
        let moves = if self.has_glide { "['hop', 'glide']" } else { "['hop']" };
        std::fs::write(folder.path().join("world.toml"), format!("start = 'm{start}'\nmoves = {moves}\n{items}"))
            .unwrap();
        if is_cut {
            std::fs::write(folder.path().join("all.world"), format!(r#"{{"maps": [{}]}}"#, entries.join(","))).unwrap();
        }
        folder
    }
}
