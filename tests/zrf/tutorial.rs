//! The listings of docs/zrf-tutorial.md do what the page says.

use pilota_tests::root;

use crate::dialogue::converse;
use crate::files::{game, perft, variant};

#[test]
fn the_tutorial_builds_a_game() {
    let page = std::fs::read_to_string(root().join("docs/zrf-tutorial.md")).expect("the page");
    let listings: Vec<_> =
        page.split("```").filter_map(|part| part.strip_prefix("zrf\n")).collect();
    let [first, steps @ .., whole, change] = &listings[..] else { panic!("too few listings") };
    assert_eq!(converse(&mut *game(first), "a1-a2"), ["over: draw"]);
    for line in steps.iter().flat_map(|step| step.lines()) {
        assert!(whole.contains(line), "{line}");
    }
    assert_eq!(perft(&mut *game(whole), 2), 16);
    assert_eq!(perft(&mut *variant(format!("{whole}{change}"), 1), 1), 4);
}
