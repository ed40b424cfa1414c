//! The source keeps to the arrows of `docs/architecture.md`. Its tests may import what they like.

use std::fs;
use std::path::Path;

/// A module may import only those before it.
const ORDER: &str = "host allocations memory colour geometry terminal files language map collision world rules play scene backend platform ui program tools bench cli fuzzing";
const KNOW_MACROQUAD: [&str; 3] = ["backend", "platform", "bench"];

/// The imports against the arrows, in the text of a file that lies `depth` modules below the crate's root.
fn breaches(module: &str, depth: usize, text: &str) -> Vec<String> {
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default();
    let code: String = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let code = code.replace(&"super::".repeat(depth), "crate::").replace("crate::platform::host", "crate::host");
    let rank = |name: &str| ORDER.split(' ').position(|known| known == name);
    let own = rank(module).unwrap_or_else(|| panic!("give the module {module} its place in ORDER"));
    let named = code.split("crate::").skip(1).filter_map(|path| path.split([':', ';', ' ', ')']).next());
    let upward = named.filter(|name| rank(name).is_none_or(|other| other > own));
    let engines = ["macroquad", "miniquad"].into_iter().filter(|name| code.contains(name));
    upward.chain(engines.filter(|_| !KNOW_MACROQUAD.contains(&module))).map(str::to_owned).collect()
}

fn breaches_under(path: &Path, module: &str, depth: usize) -> Vec<String> {
    if path.file_stem().is_some_and(|name| name == "tests") {
        return Vec::new();
    }
    if path.is_dir() {
        let module = ["bench", "host"].into_iter().find(|own| path.ends_with(own)).unwrap_or(module);
        let entries = fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path());
        return entries
            .flat_map(|it| breaches_under(&it, module, depth + usize::from(!it.ends_with("mod.rs"))))
            .collect();
    }
    let text = fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    breaches(module, depth, &text).iter().map(|name| format!("{} imports {name}", path.display())).collect()
}

#[test]
fn imports_follow_the_arrows_and_only_the_outer_modules_know_macroquad() {
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_string_lossy();
        if !["lib", "main"].contains(&&*module) {
            assert_eq!(breaches_under(&path, &module, 1), [""; 0]);
        }
    }
}

#[test]
fn an_import_against_the_arrows_is_seen_however_it_is_spelt() {
    let text = "use crate::map::Map;\nuse crate::scene::Frame;\nuse super::Game;\nuse super::super::ui;
                use crate::{cli, map};\nfn now() -> f64 { macroquad::time::get_time() }";
    assert_eq!(breaches("play", 2, text), ["scene", "ui", "{cli,", "macroquad"]);
}
