//! What a program says when it fails, in an ordinary build and in a debug build.

use crate::{Program, assert_says, simulate};
use pilota_tests::{Drive, Profile, Result, root, test_path};
use pilota_toolchain::{Image, Job, Kind, Opt, Toolchain};
use std::collections::BTreeSet;
use std::fs;

const FAILING: &str = "toolchain/children/failing.rs";

fn build(source: &str, opt: Opt, debug: bool) -> Result<Image> {
    let work = tempfile::tempdir()?;
    let job = Job::new(Kind::Program, test_path(source), root(), work.path()).with_header()?;
    Ok(Toolchain::find()?.build(&Job { opt, debug, ..job })?)
}

/// The address that a run prints, and the function that it lies in.
fn failure<'a>(image: &'a Image, arguments: &str) -> (u16, &'a str) {
    let (code, machine) = simulate(&image.com, arguments);
    let text = machine.dos.text();
    assert_eq!(code, 255, "{arguments}: {text}");
    let digits = text.trim().strip_prefix("Panic at ").expect(&text);
    let address = u16::from_str_radix(digits, 16).unwrap();
    (address, &image.symbols.iter().rfind(|symbol| symbol.address <= address).unwrap().name)
}

#[test]
fn each_failure_has_an_address_of_its_own_in_the_function_that_failed() -> Result {
    let functions = [("abcdef", "several"), ("gh", "either_way"), ("i", "cut"), ("j", "parsed")];
    for opt in [Opt::Size, Opt::Speed] {
        let (image, mut seen) = (build(FAILING, opt, false)?, BTreeSet::new());
        for (ways, function) in functions {
            for way in ways.chars() {
                let (address, name) = failure(&image, &way.to_string());
                assert_eq!(name, format!("program::{function}"), "{way}, {opt:?}");
                assert!(seen.insert(address), "{way}, {opt:?}");
            }
        }
        assert_eq!(simulate(&image.com, "k").0, 44, "overflow wraps");
    }
    Ok(())
}

#[test]
fn more_checks_than_a_short_jump_can_pass_are_told_apart() -> Result {
    const CHECKS: usize = 150;
    // Runs of all lengths lie between the gaps that the early returns leave.
    let step = |check: usize| {
        let exit = format!("if black_box(sum) == 255 {{ return {check}; }}");
        let exit = if check.count_ones() == 2 { &exit } else { "" };
        format!("{exit} sum ^= bytes[black_box(usize::from(failing == {check}) << 3)];\n")
    };
    let steps: String = (0..CHECKS).map(step).collect();
    let items = format!(
        "use core::hint::black_box;
        fn run() -> u8 {{
            let failing = pilota::base::parse::number(pilota::dos::command_tail().trim_ascii()).unwrap_or(999_u16);
            let (bytes, mut sum) = (black_box([1_u8; 4]), 0);
            {steps}
            sum
        }}"
    );
    let program = Program::new("", &items);
    for opt in [Opt::Size, Opt::Speed] {
        let image = Toolchain::find()?.build(&Job { opt, ..program.job()? })?;
        let addresses = (0..CHECKS).map(|check| failure(&image, &check.to_string()).0);
        assert_eq!(addresses.collect::<BTreeSet<_>>().len(), CHECKS, "{opt:?}");
        assert_eq!(simulate(&image.com, "").0, 0);
    }
    Ok(())
}

#[test]
fn a_debug_build_prints_the_message_and_the_line() -> Result {
    let source = fs::read_to_string(test_path(FAILING))?;
    let place = |code: &str| {
        format!("failing.rs:{}:", 1 + source.lines().position(|line| line.contains(code)).unwrap())
    };
    for opt in [Opt::Size, Opt::Speed] {
        let image = build(FAILING, opt, true)?;
        for (way, code, message) in [
            ("a", "black_box(9)", "the len is 4 but the index is 9"),
            ("b", "config missing", "config missing"),
            ("c", "1 / black_box", "attempt to divide by zero"),
            ("d", "black_box(5)", "range end index 5"),
            ("h", "unreachable!", "entered unreachable code"),
            ("i", "text[at..]", "not a char boundary"),
            ("j", "parse().unwrap()", "InvalidDigit"),
            ("k", "a + b", "attempt to add with overflow"),
            ("o", "b'o' =>", "while printing that message"),
        ] {
            let (exit_code, machine) = simulate(&image.com, way);
            assert_says(&machine.dos.text(), &[&place(code), message]);
            assert_eq!(exit_code, 255);
        }
        for way in ["m", "n"] {
            let (exit_code, machine) = simulate(&image.com, way);
            assert_eq!((exit_code, machine.dos.text().trim()), (255, "Panic: stack overflow"));
            assert!(machine.stack_bytes() <= 16 * 1024, "the data below the stack is damaged");
        }
        assert_eq!(simulate(&image.com, "l").0, (1..=70).fold(0, |sum, depth| sum ^ depth));
    }
    Ok(())
}

#[test]
fn a_debug_build_puts_the_screen_back_before_it_speaks() -> Result {
    let drive = Drive::new()?;
    drive.write("FAILING.COM", build(FAILING, Opt::Size, true)?.com)?;
    for profile in [Profile::XtCga, Profile::XtHercules] {
        let mut pc = drive.start(profile)?;
        for (command, message) in [("FAILING /f", "erroné"), ("FAILING /m", "stack overflow")] {
            pc.run(command)?;
            assert_eq!(pc.wait_exit()?, 255);
            // The path is long enough to wrap.
            assert_says(&pc.screen().text().replace('\n', ""), &[command, message]);
        }
    }
    Ok(())
}

#[test]
fn a_debug_build_can_run_a_child() -> Result {
    let drive = Drive::new()?;
    drive.write("TIMED.COM", build("../examples/timed.rs", Opt::Size, true)?.com)?;
    drive.write("CHILD.COM", pilota_tests::exits_with(7))?;
    let output = drive.start(Profile::XtCga)?.pipe("TIMED CHILD", "")?;
    assert!(
        output.text.starts_with("Exit code 7 after ") && output.exit_code == 7,
        "{}",
        output.text
    );
    Ok(())
}
