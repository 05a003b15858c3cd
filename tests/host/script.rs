//! The script language.

use pilota_tests::{Result, add_child, script_with};

#[test]
fn the_tour_passes() -> Result {
    script_with("host/scripts/tour.script", |drive| {
        let children = ["keys", "mouse", "upper", "chart"];
        children.iter().try_for_each(|name| add_child(drive, &format!("host/children/{name}.asm")))
    })
}
