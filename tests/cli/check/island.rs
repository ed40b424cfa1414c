//! The built-in world.

use super::*;

#[test]
#[ignore = "takes long"]
fn the_island_has_no_fault_its_route_ends_and_nothing_is_far_from_something_of_interest() {
    let folder = tempfile::tempdir().unwrap();
    let route = folder.path().join("route.txt");
    let verdict = check(&[Path::new("--route"), &route]);
    assert!(verdict.reports.is_empty(), "{:#?}", verdict.reports);
    let walks: Vec<_> = verdict.maps.iter().filter_map(|map| Some((map.longest_walk_seconds?, map))).collect();
    assert!(walks.len() > 10 && walks.iter().all(|(seconds, _)| *seconds <= 15.0), "{walks:#?}");
    let output = run(&["replay"], &[&route]);
    assert!(output.status.success(), "{output:?}");
}
