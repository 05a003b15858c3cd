//! Code in a second segment, in a file of its own.

use std::fs;

use pilota_simulator::sim::{CLOCKS_PER_SECOND, Dos, Machine};
use pilota_toolchain::{Job, Toolchain};

use super::{Program, assert_says};

/// Calls go both ways, by name and through pointers. The tail says whether to load, and the index.
const ITEMS: &str = "
use core::hint::black_box;
static TABLE: [u8; 3] = [10, 20, 30];

#[inline(never)]
fn twice(work: &dyn Fn(u8) -> u8) -> u8 {
    black_box(work)(black_box(work)(1))
}

#[inline(never)]
fn optional(index: u8, adjust: &dyn Fn(u8) -> u8) -> u8 {
    black_box(adjust)(twice(&|sum| sum + TABLE[usize::from(index)]))
}

fn run() -> u8 {
    let &[.., loads, index] = pilota::dos::command_tail() else { return twice(&|sum| sum) };
    if loads == b'y' && let Err(error) = pilota::dos::overlay::load(b\"TRIAL.OVL\") {
        return error.number();
    }
    optional(index - b'0', &|sum| sum + index % 2)
}";

#[test]
fn an_overlay_is_called_once_it_is_loaded_and_names_its_panics() {
    let program = Program::new("", ITEMS);
    let job = Job { overlay: vec!["::optional".into()], ..program.job().unwrap() };
    let com = Toolchain::find().unwrap().build(&job).unwrap().com;
    let overlay = fs::read(job.output("ovl")).unwrap();
    assert!(overlay.windows(3).any(|bytes| bytes == [10, 20, 30]), "its data goes with it");
    let run = |tail: &str, overlay: &[u8]| {
        let mut machine =
            Machine::program(&com, Dos::new(tail, "").file("TRIAL.OVL", overlay.into()));
        (machine.run(CLOCKS_PER_SECOND).unwrap(), machine.dos.text().trim().to_owned())
    };
    assert_eq!([run("y1", &overlay).0, run("y1", &overlay[2..]).0, run("", &[]).0], [42, 11, 1]);
    let [unloaded, outside] = ["n1", "y3"].map(|tail| run(tail, &overlay));
    assert_eq!((unloaded.0, unloaded.1.len()), (255, "Panic at 0123".len()));
    assert_eq!((outside.0, &outside.1[..11], outside.1.len()), (255, "Panic at 10", 14));

    let misspelt = Job { overlay: vec!["::optinal".into()], ..job };
    let refusal = Toolchain::find().unwrap().build(&misspelt).map(drop).unwrap_err();
    assert_says(&refusal.to_string(), &["`Overlay: ::optinal` names no function"]);
}
