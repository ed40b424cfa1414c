//! The built-in world.

use super::*;

#[test]
fn the_island_has_no_fault_its_route_ends_and_nothing_is_far_from_something_of_interest() {
    let folder = tempfile::tempdir().unwrap();
    let route = folder.path().join("route.txt");
    let verdict = check(&[Path::new("--route"), &route]);
    assert!(verdict.reports.is_empty(), "{:#?}", verdict.reports);
    for map in verdict.maps {
        assert!(map.longest_walk_seconds.is_some_and(|seconds| seconds <= 15.0), "{map:?}");
    }
    let output = run(&["replay"], &[&route]);
    assert!(output.status.success(), "{output:?}");
}
