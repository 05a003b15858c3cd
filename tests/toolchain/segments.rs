//! .EXE files: what goes into which segment, and what no segment holds.

use crate::{Program, assert_says, simulate};
use pilota_simulator::sim::{Cause, Dos, Machine};
use pilota_tests::{Drive, Profile, Result, root, test_path};
use pilota_toolchain::{Image, Job, Kind, Opt, Segment, Toolchain, read_segments};
use std::fs;

const HEADER_BYTES: usize = 32;

impl Program {
    /// An .EXE file, with segments that count as full at `segment_bytes`.
    fn build_exe(&self, segment_bytes: Option<u16>) -> Result<Image> {
        Ok(Toolchain::find()?.build(&Job { exe: true, segment_bytes, ..self.job()? })?)
    }

    fn exe_refusal(&self) -> String {
        self.build_exe(None).map(drop).expect_err("the build must fail").to_string()
    }

    fn add_file(&self, name: &str, text: &str) -> Result {
        Ok(fs::write(self.folder.path().join(name), text)?)
    }
}

/// The segments that have a function of this name, by their places.
fn homes(segments: &[Segment], name: &str) -> Vec<usize> {
    let has_it = |&at: &usize| segments[at].symbols.iter().any(|symbol| symbol.name == name);
    (0..segments.len()).filter(has_it).collect()
}

/// Statements that take six bytes each, and have nothing in common to share.
fn filler(first: usize, bytes: usize) -> String {
    (first..first + bytes / 6).map(|value| format!("put!({value});")).collect()
}

const PUT: &str = "static mut CELL: u16 = 0;
    macro_rules! put { ($value:expr) => { unsafe { (&raw mut CELL).write_volatile($value) } } }";

#[test]
fn a_program_that_fits_one_segment_has_the_code_of_its_com_file() -> Result {
    let work = tempfile::tempdir()?;
    let job = Job::new(Kind::Program, test_path("../examples/timed.rs"), root(), work.path());
    let com = Toolchain::find()?.build(&job)?.com;
    let exe = Toolchain::find()?.build(&Job { exe: true, ..job })?.com;
    assert!(exe.starts_with(b"MZ") && exe[HEADER_BYTES..] == com);
    Ok(())
}

#[test]
fn initial_data_does_not_count_against_code() -> Result {
    let items = format!(
        "{PUT} static TABLES: [&[u8; 25_000]; 2] = [&[7; _], &[9; _]];
        fn run() -> u8 {{ {} core::hint::black_box(&TABLES).iter().map(|it| it[24_999]).sum() }}",
        filler(0, 16_000)
    );
    let program = Program::new("//! Stack: 512 bytes.", &items);
    assert_says(&program.refusal(), &["a .COM file holds 65278", "`-o TRIAL.EXE`"]);
    let image = program.build_exe(None)?;
    assert_eq!((read_segments(&image.elf)?.len(), simulate(&image.com, "").0), (1, 16));
    Ok(())
}

/// NASM code of `bytes` that calls an export, which makes a pointer for it to call.
fn with_assembly(bytes: usize) -> Result<Program> {
    let items = format!(
        r#"{PUT} unsafe extern "C" {{ safe fn through_assembly() -> u8; }}
        #[unsafe(no_mangle)]
        extern "C" fn exported() -> extern "C" fn() -> u8 {{ {} pointed }}
        extern "C" fn pointed() -> u8 {{ {} 42 }}
        fn run() -> u8 {{ through_assembly() }}"#,
        filler(0, 3000),
        filler(1000, 3000)
    );
    let program = Program::new("//! Assembly: long.asm.", &items);
    let routine =
        "extern exported\nglobal through_assembly\nthrough_assembly: call exported\njmp ax";
    program.add_file("long.asm", &format!("{routine}\ntimes {bytes} db 0\n"))?;
    Ok(program)
}

#[test]
fn rust_makes_way_for_nasm_code_only_when_the_first_segment_is_full() -> Result {
    for (bytes, home) in [(58_900, 0), (59_300, 1)] {
        let program = with_assembly(bytes)?;
        let image = program.build_exe(None)?;
        let segments = read_segments(&image.elf)?;
        assert_eq!(homes(&segments, "program::pointed"), [home], "{bytes}");
        assert_eq!(segments.len(), home + 1);
        assert_eq!(simulate(&image.com, "").0, 42);
    }
    let refusal = with_assembly(65_300)?.exe_refusal();
    assert_says(&refusal, &["the first code segment overflows", "through_assembly, 653"]);
    Ok(())
}

#[test]
fn a_function_that_overflows_a_segment_is_named() {
    let items = format!(
        "{PUT} #[inline(never)] fn huge() {{ {} }} fn run() -> u8 {{ huge(); 0 }}",
        filler(0, 66_000)
    );
    let refusal = Program::new("", &items).exe_refusal();
    assert_says(&refusal, &["`program::huge` overflows its segment: its 6600", "65536"]);
}

#[test]
fn code_can_fill_the_memory_but_no_more() -> Result {
    let with_functions = |count: usize| {
        let function = |n| format!("#[inline(never)] fn f{n}() {{ {} }}\n", filler(n * 7, 6000));
        let (functions, calls): (String, String) =
            (0..count).map(|n| (function(n), format!("f{n}();"))).unzip();
        let last = "unsafe { (&raw const CELL).read_volatile() as u8 }";
        let items = format!("{PUT} {functions} fn run() -> u8 {{ {calls} {last} }}");
        Program::new("//! Stack: 512 bytes.\n//! Fast: program.", &items)
    };
    let file = with_functions(100).build_exe(None)?.com;
    assert!(file.len() > 600_000);
    assert_eq!(simulate(&file, "").0, (99 * 7 + 999) % 256);
    let drive = Drive::new()?;
    drive.write("FULL.EXE", file)?;
    assert_eq!(drive.start(Profile::XtCga)?.pipe("FULL", "")?.exit_code, (99 * 7 + 999_u16) as u8);
    assert_says(&with_functions(110).exe_refusal(), &["overflows the memory: 66", "640 KB"]);
    Ok(())
}

#[test]
fn busy_calls_stay_within_a_segment() -> Result {
    // A segment holds two of these. Each busy pair has a rival that calls its callee more, by count.
    let mut items = format!("use core::hint::black_box; {PUT}");
    let rivals = |callee: &str| format!("{callee}(1);").repeat(3);
    let functions = [
        ("looping", "for n in 0..n { in_loop(n) }".into()),
        ("in_loop", "put!(n); leaf(n);".into()),
        ("loop_rival", rivals("in_loop")),
        ("ping", "if n > 0 { pong(n - 1) }".into()),
        ("pong", "if n > 0 { ping(n - 1) } leaf(n);".into()),
        ("recursion_rival", rivals("pong")),
        ("hurried", "in_hurry(n);".into()),
        ("in_hurry", "put!((black_box(700_000_u32) / black_box(70_000)) as u16); leaf(n);".into()),
        ("fast_rival", format!("for _ in 0..n {{ {} }}", rivals("in_hurry"))),
    ];
    let mut calls = String::new();
    for (number, (name, body)) in functions.iter().enumerate() {
        let filler = filler(100 * number, 600);
        items += &format!("#[inline(never)] fn {name}(n: u16) {{ {body} {filler} }}\n");
        calls += &format!("{name}(black_box(3));");
    }
    items += "#[inline(never)] fn leaf(n: u16) { put!(n * n) }";
    items += &format!("fn run() -> u8 {{ {calls} 7 }}");
    let program = Program::new("//! Fast: hurried.\n//! Recursion: 4 levels.", &items);
    let image = program.build_exe(Some(1700))?;
    assert_eq!(simulate(&image.com, "").0, 7);
    let segments = read_segments(&image.elf)?;
    let home = |name: &str| homes(&segments, &format!("program::{name}"));
    for [caller, callee] in [["looping", "in_loop"], ["ping", "pong"], ["hurried", "in_hurry"]] {
        assert_eq!(home(caller), home(callee), "{callee}");
        assert!(home("leaf").contains(&home(callee)[0]), "{callee}");
    }
    assert_ne!(home("looping"), home("loop_rival"));
    assert_eq!(homes(&segments, "__divide32"), home("in_hurry"));
    Ok(())
}

#[test]
fn a_call_to_another_segment_has_its_price() -> Result {
    let items = format!(
        "{PUT} #[inline(never)] fn callee() {{ {} }}
        fn run() -> u8 {{
            for _ in 0..pilota::dos::command_tail().len() {{ callee(); {} }}
            0
        }}",
        filler(0, 300),
        filler(100, 300)
    );
    let program = Program::new("", &items);
    let clocks_a_round = |segment_bytes| -> Result<u64> {
        let file = program.build_exe(segment_bytes)?.com;
        let [fewer, more] = ["a", "ab"].map(|tail| simulate(&file, tail).1.clocks());
        Ok(more - fewer)
    };
    let price = clocks_a_round(Some(400))? - clocks_a_round(None)?;
    assert!((300..=365).contains(&price), "{price} clocks");
    Ok(())
}

#[test]
fn the_stack_report_counts_calls_between_segments() -> Result {
    let down = |name: &str, other: &str, first| {
        let filler = filler(first, 300);
        format!("#[inline(never)] fn {name}(n: u8) {{ if n > 0 {{ {other}(n - 1) }} {filler} }}")
    };
    let (ping, pong) = (down("ping", "pong", 0), down("pong", "ping", 100));
    let run = "fn run() -> u8 { ping(core::hint::black_box(199)); 0 }";
    let program = Program::new("//! Fast: program.", &format!("{PUT} {ping} {pong} {run}"));
    let [near, far] = [None, Some(400)].map(|segment_bytes| {
        let image = program.build_exe(segment_bytes).unwrap();
        let words = image.stack_report.split(' ');
        let a_level: u16 = words.filter_map(|word| word.parse().ok()).nth(1).unwrap();
        let used = simulate(&image.com, "").1.stack_bytes();
        assert!((100 * a_level..100 * a_level + 32).contains(&used), "{a_level}, {used}");
        a_level
    });
    assert_eq!(far, near + 4);
    Ok(())
}

#[test]
fn failures_in_further_segments_are_reported_as_in_the_first() -> Result {
    let (source, work) = (test_path("toolchain/children/failing.rs"), tempfile::tempdir()?);
    let job = Job::new(Kind::Program, source, root(), work.path());
    for opt in [Opt::Size, Opt::Speed] {
        let job = Job { opt, exe: true, segment_bytes: Some(60), ..job.clone() };
        let image = Toolchain::find()?.build(&job)?;
        let segments = read_segments(&image.elf)?;
        let functions =
            [("abcdef", "several"), ("gh", "either_way"), ("i", "cut"), ("j", "parsed")];
        for (way, function) in functions.iter().flat_map(|it| it.0.chars().map(|way| (way, it.1))) {
            let (code, machine) = simulate(&image.com, &way.to_string());
            let digits = machine.dos.text().trim().replace("Panic at ", "");
            let address = u32::from_str_radix(&digits, 16).expect(&digits);
            let Segment { start, symbols, .. } =
                segments.iter().rfind(|segment| segment.start <= address).unwrap();
            let holder = symbols.iter().rfind(|it| start + u32::from(it.address) <= address);
            let expected = (255, 5, format!("program::{function}"));
            assert_eq!((code, digits.len(), holder.unwrap().name.clone()), expected, "{way}");
        }

        let debug =
            Toolchain::find()?.build(&Job { debug: true, segment_bytes: Some(300), ..job })?;
        for (way, message) in [
            ("a", "failing.rs:13:17: index out of bounds"),
            ("j", "InvalidDigit"),
            ("m", "Panic: stack overflow"),
            ("n", "Panic: stack overflow"),
        ] {
            let (code, machine) = simulate(&debug.com, way);
            assert_says(&machine.dos.text(), &[message]);
            assert!(code == 255 && machine.stack_bytes() <= job.stack, "{way}");
        }
    }
    Ok(())
}

#[test]
fn the_simulator_refuses_a_file_that_dos_could_not_load() -> Result {
    let file = Program::new("", "fn run() -> u8 { 0 }").build_exe(None)?.com;
    let cause =
        |file: &[u8]| Machine::program(file, Dos::default()).run(1 << 20).map_err(|it| it.cause);
    assert_eq!(cause(&file), Ok(0));
    assert!((2..file.len()).all(|length| cause(&file[..length]) == Err(Cause::BadHeader)));
    let greedy = [&file[..10], &[0, 0xA0], &file[12..]].concat();
    assert_eq!(cause(&greedy), Err(Cause::TooLarge));
    Ok(())
}

#[test]
fn the_simulator_relocates_other_linkers_files() -> Result {
    let program = Program::new("", "");
    // Exits with the distance from the PSP to a segment that the file gives as 3.
    let source = "db 'MZ'\ndw end, 1, 1, 2, 16, 16, 0, 256, 0, 0, 0, 28, 0, 1, 0
        mov ax, 3\nmov bx, ds\nsub ax, bx\nmov ah, 4Ch\nint 21h\nend:";
    program.add_file("other.asm", source)?;
    let [source, file] = ["other.asm", "other.exe"].map(|name| program.folder.path().join(name));
    Toolchain::find()?.assemble(&source, &file)?;
    assert_eq!(simulate(&fs::read(file)?, "").0, 0x13);
    Ok(())
}
