//! The build's account of the stack, the canary, and the games' deepest searches.

use crate::{Program, assert_says, simulate};
use pilota_simulator::sim::{CLOCKS_PER_SECOND, Cause, Dos, Machine};
use pilota_tests::floppy::files_in;
use pilota_tests::{disk_folder, root};
use pilota_toolchain::programs;
use std::path::Path;

/// What DOS, the BIOS and hardware interrupts may add; the simulator's take no stack.
const SYSTEM_STACK: u16 = 256;

/// Recurses as deep as its argument says, with over 100 bytes a level. The spare static is what an
/// overflow runs into.
const RECURSIVE: &str = "
    use core::hint::black_box;
    use pilota::{base::parse, dos};

    #[inline(never)]
    fn descend(levels: u16) -> u8 {
        let local = [1; 100];
        if levels > 1 { descend(levels - 1); }
        black_box(&local)[0] - 1
    }

    fn run() -> u8 {
        static SPARE: dos::Once<[u8; 4000]> = dos::Once::new([0; _]);
        black_box(SPARE.take());
        descend(parse::number(parse::trim(dos::command_tail())).unwrap())
    }";

#[test]
fn a_stack_too_small_for_the_declared_recursion_fails_the_build() {
    let refusal =
        Program::new("//! Stack: 2000 bytes.\n//! Recursion: 20 levels.", RECURSIVE).refusal();
    assert_says(&refusal, &["the stack has 2000 bytes but may need 2", "trial.stack"]);
}

/// Functions with large frames, which calls through pointers keep on the stack.
const FRAMES: &str = "
    use core::hint::black_box;

    #[inline(never)]
    fn leaf<const N: usize>() -> u8 { black_box(&mut [1; N])[5] }

    #[inline(never)]
    fn by_name() -> u8 { black_box(&mut [2; 9000]).iter_mut().map(|it| *it + leaf::<9000>()).next().unwrap() }

    #[inline(never)]
    fn by_pointer(next: fn() -> u8) -> u8 { black_box(&mut [2; 9000]).iter_mut().map(|it| *it + next()).next().unwrap() }

    fn through(next: fn() -> u8) -> u8 { black_box(by_pointer as fn(_) -> u8)(black_box(next)) }
";

#[test]
fn a_stack_that_cannot_hold_the_deepest_path_fails_the_build() {
    for body in ["black_box(by_name as fn() -> u8)()", "through(leaf::<9000>)"] {
        let items = format!("{FRAMES} fn run() -> u8 {{ {body} }}");
        let refusal = Program::new("", &items).refusal();
        assert_says(&refusal, &["has 16384 bytes but its deepest path needs 180", "program::leaf"]);
        let image = Program::new("//! Stack: 18400", &items).build().unwrap();
        assert!(!image.warnings.contains("the stack has"), "{}", image.warnings);
        assert_eq!(simulate(&image.com, "").0, 3);
    }
}

#[test]
fn a_path_that_is_only_possible_gives_a_warning() {
    let body = "through(leaf::<10>) + black_box(leaf::<9000> as fn() -> u8)()";
    let image = Program::new("", &format!("{FRAMES} fn run() -> u8 {{ {body} }}")).build().unwrap();
    assert_says(&image.warnings, &["the stack has 16384 bytes but may need 18"]);
    assert_eq!(simulate(&image.com, "").0, 4);
}

#[test]
fn a_stack_that_the_build_accepts_is_enough_and_the_canary_tells_of_an_overflow() {
    let image = Program::new("//! Stack: 2000 bytes.\n//! Recursion: 15 levels.", RECURSIVE)
        .build()
        .unwrap();
    assert_says(&image.stack_report, &["descend (recursive)", "for each level of recursion"]);
    let (code, machine) = simulate(&image.com, "15");
    assert_eq!(code, 0);
    assert!((1500..=2000 - SYSTEM_STACK).contains(&machine.stack_bytes()));
    let (code, machine) = simulate(&image.com, "25");
    assert_eq!(code, 255);
    assert_says(&machine.dos.text(), &["Panic at"]);
}

/// Runs `lines` to the exit, where start-up checks the canary, and then the deepest `perft` for a while.
fn stack_holds(name: &str, arguments: &str, lines: &str) {
    let jobs = programs(root(), Path::new("")).unwrap();
    let declared = jobs.iter().find(|job| job.name() == name).unwrap().stack;
    let files = files_in(&disk_folder()).unwrap();
    let com = std::fs::read(disk_folder().join(format!("{}.COM", name.to_uppercase()))).unwrap();
    for (lines, seconds) in [(&*format!("help;show;{lines};save A;load A"), 600), ("perft 20", 5)] {
        let dos = Dos::new(&format!("{arguments} /TEXT"), &lines.replace(';', "\r\n"));
        let dos = files.iter().fold(dos, |dos, (name, bytes)| dos.file(name, bytes.clone()));
        let mut machine = Machine::program(&com, dos);
        match machine.run(seconds * CLOCKS_PER_SECOND) {
            Err(fault) if fault.cause == Cause::Timeout && lines == "perft 20" => {}
            ended => assert_eq!(ended, Ok(0), "{}", machine.dos.text()),
        }
        let text = machine.dos.text();
        assert!(
            lines == "perft 20" || !text.lines().any(|line| line.starts_with("error")),
            "{text}"
        );
        println!("{name}: {} of {declared} bytes", machine.stack_bytes());
        assert!(machine.stack_bytes() + SYSTEM_STACK <= declared);
    }
}

#[test]
fn amoeba() {
    stack_holds("amoeba", "", "think 60");
}

#[test]
fn chess() {
    // Blocked pawns let the search go deepest; a crowd of queens does so for the captures.
    let pawns = "position 8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - - 0 1";
    let queens = "position k7/pp6/1qqqqqq1/8/8/1QQQQQQ1/6PP/7K w - - 0 1";
    stack_holds("chess", "", &format!("{pawns};think 90;{queens};think 20;mate 2"));
}

#[test]
fn connect4() {
    stack_holds("connect4", "", "solve 30;size 12 12;think 20;solve 30");
}

#[test]
fn goat() {
    stack_holds("goat", "", "think 1;64;solve 1;puzzle 1;hint");
}

#[test]
fn melole() {
    stack_holds("melole", "", "count 99;train 100;think 1;hexapawn;train 100;think 1");
}

#[test]
fn zrf() {
    stack_holds("zrf", "DRAUGHTS.ZRF", "think 60");
    stack_holds("zrf", "NOUGHTS.ZRF", "think 60");
}
