//! Headers, rebuilds, warnings and panics.

use crate::{Program, assert_says, simulate};
use pilota_tests::{Drive, Profile, Result};
use pilota_toolchain::Toolchain;
use std::fs;

#[test]
fn a_header_declares_stack_recursion_and_fast_functions() {
    let header = "//! A program: it has a colon.\r\n//!\r\n//! Stack: 4096 bytes.\r\n\
        //! Recursion: 7.\r\n//! Fast: `games::a`, b::C::d.\r\n//! Fast: e";
    let job = Program::new(header, "").job().unwrap();
    assert_eq!((job.stack, job.recursion), (4096, Some(7)));
    assert_eq!(job.fast, ["games::a", "b::C::d", "e"]);
    let plain = Program::new("", "").job().unwrap();
    assert_eq!((plain.stack, plain.recursion), (16_384, None));
}

#[test]
fn a_header_with_a_bad_number_is_refused() {
    for value in ["65536 bytes.", "4,096 bytes.", "-1", "4 KB.", "16K", "0x1000", "4_096"] {
        let refusal = Program::new(&format!("//! Stack: {value}"), "").refusal();
        assert_says(&refusal, &["trial.rs", "`Stack:` needs a number", value]);
    }
}

#[test]
fn prose_that_begins_like_a_setting_is_prose() {
    for line in [
        "Stack: holds the operands of the RPN machine.",
        "Stack: 4 levels, as on an HP-35.",
        "Stack: 16-bit cells",
        "Recursion: none, it loops.",
        "Fast: a quick way to sort.",
        "Fast: yes, but not on a floppy.",
        "Assembly: see the notes in timer.asm",
        "Assembly: required.",
    ] {
        let job = Program::new(&format!("//! {line}"), "").job().unwrap();
        assert_eq!((job.stack, job.recursion), (16_384, None), "{line}");
        assert!(job.fast.is_empty() && job.assembly.is_empty(), "{line}");
    }
    for line in ["Stack: 600", "Stack: 600, for the parser", "Stack: 600 will do", "Stack:  600. "]
    {
        let job = Program::new(&format!("\u{FEFF}//! {line}"), "").job().unwrap();
        assert_eq!(job.stack, 600, "{line}");
    }
}

#[test]
fn any_header_gives_settings_or_an_error_that_quotes_it() {
    let pieces =
        ["1", "70000", "-", "0x", "K", ".", ",", " ", "`", "::", "a", "è", ".asm", "bytes"];
    let (mut random, program) = (fastrand::Rng::with_seed(1987), Program::new("", ""));
    let mut refusals = 0;
    for _ in 0..2000 {
        let key = random.choice(["Stack", "Recursion", "Fast", "Assembly"]).unwrap();
        let value: String = (0..random.u8(..5)).map(|_| random.choice(pieces).unwrap()).collect();
        program.write(&format!("//! {key}: {value}"), "");
        match program.job() {
            // An empty part would match every function.
            Ok(job) => {
                assert!(job.fast.iter().all(|part| !part.is_empty() && value.contains(part)))
            }
            Err(error) => {
                assert_says(&error.to_string(), &[key, value.trim()]);
                refusals += 1;
            }
        }
    }
    assert!(refusals > 0);
}

#[test]
fn a_lone_file_may_list_nasm_files() {
    let items = r#"unsafe extern "C" { safe fn six() -> u8; safe fn seven() -> u8; }
        fn run() -> u8 { six() * seven() }"#;
    let program = Program::new("//! Assembly: six.asm, `and seven.asm`.", items);
    for (file, name, value) in [("six.asm", "six", 6), ("and seven.asm", "seven", 7)] {
        let source = format!("global {name}\n{name}: mov al, {value}\nret\n");
        fs::write(program.folder.path().join(file), source).unwrap();
    }
    assert_eq!(simulate(&program.build().unwrap().com, "").0, 42);
}

#[test]
fn a_file_without_no_std_or_an_entry_is_told_so() {
    let program = Program::new("", "");
    let source = program.job().unwrap().source;
    fs::write(&source, "fn main() { println!(); }").unwrap();
    assert_says(&program.refusal(), &["trial.rs needs `std`", "#![no_std]"]);
    fs::write(&source, "#![no_std]").unwrap();
    assert_says(&program.refusal(), &["nothing defines main", "pilota::entry!"]);
}

#[test]
fn a_missing_source_is_named() {
    let program = Program::new("", "");
    fs::remove_file(program.job().unwrap().source).unwrap();
    assert_says(&program.refusal(), &["trial.rs: "]);
}

#[test]
fn a_program_is_built_again_only_when_a_file_that_it_reads_has_changed() {
    let program = Program::new("", "mod part;\nuse part::run;");
    let (toolchain, jobs) = (Toolchain::find().unwrap(), [program.job().unwrap()]);
    let com = jobs[0].output("com");
    let build_with = |code: u8| {
        let part = format!("pub fn run() -> u8 {{ {code} }}");
        fs::write(program.folder.path().join("part.rs"), part).unwrap();
        toolchain.build_all(&jobs).unwrap();
        (simulate(&fs::read(&com).unwrap(), "").0, com.metadata().unwrap().modified().unwrap())
    };
    let first = build_with(1);
    assert_eq!((first.0, build_with(1)), (1, first));
    assert_eq!(build_with(2).0, 2);
}

/// Panics with the screen open, in a function of its own.
const PANICKY: &str = r#"
    use pilota::{dos, ui};

    #[inline(never)]
    fn lookup(at: usize) -> u8 {
        let unused = 0;
        b"abc"[at]
    }

    fn run() -> u8 {
        let _session = ui::Session::open(false);
        ui::put(0, 0, ui::Style::PLAIN, "Full screen");
        lookup(ui::wait_key().0.into()) + lookup(dos::command_tail().len())
    }"#;

#[test]
fn a_panic_restores_the_screen_and_gives_an_address_in_the_function_that_failed() -> Result {
    let (image, drive) = (Program::new("", PANICKY).build()?, Drive::new()?);
    assert_says(&image.warnings, &["warning: unused variable: `unused`", "trial.rs:"]);
    assert!(image.com == Program::new("", PANICKY).build()?.com, "the folder shows in the file");
    drive.write("TRIAL.COM", &image.com)?;
    for profile in [Profile::XtCga, Profile::XtHercules] {
        let mut pc = drive.start(profile)?;
        pc.run("TRIAL")?;
        assert!(!pc.wait_for("Full screen")?.contains(">TRIAL"));
        pc.press("x")?;
        assert_eq!(pc.wait_exit()?, 255);
        let text = pc.screen().text();
        assert!(text.contains(">TRIAL") && !text.contains("Full screen"), "{text}");
        let digits = &text.split_once("Panic at ").expect(&text).1[..4];
        let address = u16::from_str_radix(digits, 16).unwrap();
        let function = image.symbols.iter().rfind(|symbol| symbol.address <= address).unwrap();
        assert_says(&function.name, &["lookup"]);
    }
    Ok(())
}
