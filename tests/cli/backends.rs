//! `--backend`, in a real window.

use crate::common::{fixture, lanternwake};
use serde_json::Value;

fn bench(flags: &[&str]) -> Value {
    let mut command = lanternwake();
    command.arg("bench").arg(fixture("screens/yard.tmx")).args(["--size", "400x300", "--frames", "60", "--json"]);
    let output = command.args(flags).env("LIBGL_ALWAYS_SOFTWARE", "1").output().unwrap();
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
#[ignore = "needs a display"]
fn a_software_driver_gets_the_cpu_and_the_flag_overrules_that() {
    for (choice, chosen) in [("auto", "cpu"), ("cpu", "cpu"), ("gl", "gl")] {
        let report = bench(&["--backend", choice, "--modes", "baked,direct,floor"]);
        assert_eq!(report["backend"], chosen);
        assert!(report["modes"][0]["difference_from_direct"].as_u64().unwrap() <= 2, "{report}");
    }
}

#[test]
#[ignore = "needs a display"]
fn the_benchmark_zooms_talks_reads_the_map_and_tours() {
    let report = bench(&["--modes", "baked,zooming,dialogue,map-screen", "--tour"]);
    let figure = |mode: usize, name: &str| report["modes"][mode][name].as_f64().unwrap_or_else(|| panic!("{report}"));
    let repainted = figure(1, "writes_per_pixel") - figure(0, "writes_per_pixel");
    assert!((0.5..1.0).contains(&repainted), "a spin of the wheel paints anew, but not at each step: {repainted}");
    assert!(figure(2, "frames") > 0.0);
    assert!(figure(3, "draw_calls") != figure(0, "draw_calls"));
    let maps: Vec<_> = report["map_changes"].as_array().unwrap().iter().map(|change| &change["map"]).collect();
    assert_eq!(maps, ["shed", "yard"]);
}

#[test]
#[ignore = "needs a display"]
fn the_benchmark_plays_a_script_over_and_over() {
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("steps.txt");
    std::fs::write(&script, format!("map {}\nhold right 0.3\n", fixture("screens/yard.tmx").display())).unwrap();
    let flags = ["--script", "--size", "400x300", "--frames", "120", "--modes", "baked", "--json"];
    let output = lanternwake().arg("bench").arg(script).args(flags).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    assert!(report["modes"][0]["frames"].as_u64().unwrap() > 60, "{report}");
}

#[test]
fn every_window_takes_the_flag_and_names_its_values() {
    for command in [&["play"][..], &["replay", "--window", "a.txt"], &["bench", "a.tmx"]] {
        let output = lanternwake().args(command).args(["--backend", "vulkan"]).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("auto, gl, cpu"), "{output:?}");
    }
}
