//! The first five minutes: `init --demo`, `build`, and the same again.

use crate::harness::Scratch;

#[test]
fn the_demo_builds_without_a_warning_and_then_has_nothing_to_do() {
    let demo = Scratch::demo();
    let first = demo.json(&["build", "--strict"]).succeeded();
    assert_eq!(first.messages("diagnostic").len(), 0, "{}", first.stdout);
    let names: Vec<_> = demo.outputs("out").into_keys().collect();
    assert_eq!(
        names,
        ["demo.src2mc", "schematics/demo_courtyard.schem", "schematics/demo_vault.schem"]
    );
    assert_eq!(demo.json(&["build"]).succeeded().stages(), [""; 0]);
}

#[test]
fn init_never_overwrites() {
    let folder = Scratch::new();
    folder.write("gameinfo.txt", "mine");
    folder.json(&["init", "--demo"]).failed_with("project_exists");
    assert_eq!(folder.outputs(".").into_values().collect::<Vec<_>>(), [b"mine"]);
}
