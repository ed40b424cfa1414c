//! Tiled's `.world` files, through each subcommand that opens one.

use crate::common::lanternwake;
use std::fs;
use tempfile::TempDir;

/// Two maps of 4 by 4 bare cells, and a world that lays them side by side.
fn two_maps(orientations: [&str; 2], world: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    image::RgbaImage::from_pixel(32, 16, [0, 128, 0, 255].into()).save(folder.path().join("green.png")).unwrap();
    let tileset = r#"<tileset name="g" tilewidth="32" tileheight="16"><image source="green.png"/></tileset>"#;
    fs::write(folder.path().join("green.tsx"), tileset).unwrap();
    for (number, orientation) in orientations.iter().enumerate() {
        let map = format!(
            r#"<map orientation="{orientation}" width="4" height="4" tilewidth="32" tileheight="16"
                staggeraxis="y" staggerindex="odd" hexsidelength="8"><tileset firstgid="1" source="green.tsx"/>
               <layer name="background" width="4" height="4"><data encoding="csv">{}1</data></layer>
               <objectgroup><object type="pickup" x="40" y="24">
                <properties><property name="item" value="shell"/></properties></object></objectgroup></map>"#,
            "1,".repeat(15)
        );
        fs::write(folder.path().join(format!("m{number}_0.tmx")), map).unwrap();
    }
    fs::write(folder.path().join("all.world"), world).unwrap();
    folder
}

fn run(folder: &TempDir, command: &str) -> Result<String, String> {
    let output = lanternwake().current_dir(folder).args(command.split(' ')).output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    if output.status.success() { Ok(said) } else { Err(said) }
}

#[test]
fn a_world_of_any_orientation_is_walked_across_by_its_list_or_its_pattern() {
    for (orientation, x, y) in
        [("orthogonal", 128, 0), ("isometric", 64, 32), ("staggered", 128, 0), ("hexagonal", 128, 0)]
    {
        let list =
            format!(r#"{{"maps": [{{"fileName": "m0_0.tmx"}}, {{"fileName": "m1_0.tmx", "x": {x}, "y": {y}}}]}}"#);
        let pattern = r#"{"patterns": [{"regexp": "m(\\d+)_(\\d+)\\.tmx", "multiplierX": 128, "multiplierY": 64}]}"#;
        for world in [&list, pattern].into_iter().take(if y == 0 { 2 } else { 1 }) {
            let folder = two_maps([orientation; 2], world);
            let script = "map all.world\nwalk to m0_0/#1\nwalk to m1_0/#1\nexpect shell = 2\nexpect map m1_0";
            fs::write(folder.path().join("walk.txt"), script).unwrap();
            let report: serde_json::Value =
                serde_json::from_str(&run(&folder, "replay walk.txt --json").unwrap()).unwrap();
            assert_eq!((&report["fades"], &report["maps"]), (&0.into(), &serde_json::json!(["m0_0", "m1_0"])));
            assert!(run(&folder, "check all.world").unwrap().contains("in 2 maps"), "{orientation}");
            let widths = ["m0_0.tmx", "all.world"].map(|file| {
                run(&folder, &format!("render {file} -o out.png")).unwrap();
                let width = image::image_dimensions(folder.path().join("out.png")).unwrap().0;
                fs::remove_file(folder.path().join("out.png")).map(|()| width).unwrap()
            });
            assert!(widths[1] >= widths[0] + x, "{orientation}: {widths:?}");
        }
    }
}

#[test]
fn a_faulty_world_is_refused_with_its_file_and_the_cause() {
    let both = r#"{"maps": [{"fileName": "m0_0.tmx"}, {"fileName": "m1_0.tmx", "x": 128}]}"#;
    for (world, cause) in [
        (both, "all.world: m1_0.tmx has another orientation"),
        (r#"{"maps": [{"fileName": "gone.tmx"}]}"#, "gone.tmx: no such file"),
        (r#"{"maps": [{"fileName": "all.world"}]}"#, "all.world: all.world is a world"),
        (r#"{"maps": [{"fileName": "m0_0.tmx", "x": 1e30}]}"#, "all.world: m0_0.tmx lies more than"),
        (r#"{"patterns": [{"regexp": "m(\\d+)"}]}"#, "it must capture two numbers"),
        ("{}", "all.world: it has no maps"),
        ("{", "all.world: EOF"),
    ] {
        let folder = two_maps(["orthogonal", "isometric"], world);
        for command in ["check all.world", "render all.world -o out.png"] {
            let said = run(&folder, command).unwrap_err();
            assert!(said.contains(cause), "{command}: {said}");
        }
    }
}
