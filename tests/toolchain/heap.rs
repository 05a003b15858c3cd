//! `alloc`, the allocator beneath it, and programs that bring their own runtime.

use crate::{Program, simulate};
use pilota_tests::{Drive, Profile, Result, add_child, root};
use pilota_toolchain::{Job, Kind, Opt, Toolchain};

fn run(header: &str, items: &str, arguments: &str) -> (u16, String) {
    let (code, machine) = simulate(&Program::new(header, items).build().unwrap().com, arguments);
    (code, machine.dos.text())
}

#[test]
fn collections_work_and_random_blocks_keep_their_contents_and_merge_again() {
    let work = tempfile::tempdir().unwrap();
    let source = root().join("tests/toolchain/children/churn.rs");
    for opt in [Opt::Size, Opt::Speed] {
        let job = Job { opt, ..Job::new(Kind::Program, &source, root(), work.path()) };
        let image = Toolchain::find().unwrap().build(&job).unwrap();
        for seed in ["1", "2", "1987"] {
            let (code, machine) = simulate(&image.com, seed);
            let said = "[(\"goat\", 1), (\"wolf\", 2)] 4950 boxed 7\nall is free again\n";
            assert_eq!((code, &*machine.dos.text()), (0, said), "{opt:?}, seed {seed}");
        }
    }
}

const GREEDY: &str = r#"
    extern crate alloc;
    use alloc::{boxed::Box, vec::Vec};
    use core::hint::black_box;

    fn run() -> u8 {
        let mut bytes = Vec::<u8>::new();
        match pilota::dos::command_tail().last() {
            Some(b'1') => loop { black_box(Box::leak(Box::new([1u8; 100]))); },
            Some(b'2') => loop { black_box(&mut bytes).push(1) },
            _ => {
                bytes.reserve(30_000);
                black_box(&bytes);
                let mut more = Vec::<u8>::new();
                let refused = more.try_reserve(30_000).is_err();
                black_box(&more);
                u8::from(refused)
            }
        }
    }"#;

#[test]
fn running_out_says_so_unless_the_program_asks() {
    let com = Program::new("", GREEDY).build().unwrap().com;
    for (case, code, text) in
        [("1", 255, "Out of memory\n"), ("2", 255, "Out of memory\n"), ("3", 1, "")]
    {
        let (ended, machine) = simulate(&com, case);
        assert_eq!((ended, &*machine.dos.text()), (code, text), "case {case}");
    }
    assert_eq!(run("//! Stack: 1024", GREEDY, "3"), (0, String::new()));
}

#[test]
fn naming_alloc_without_using_it_costs_nothing() {
    let com = |items| Program::new("", items).build().unwrap().com;
    assert!(com("fn run() -> u8 { 0 }") == com("extern crate alloc;\nfn run() -> u8 { 0 }"));
}

#[test]
fn the_heap_outlasts_far_blocks_and_a_swapped_spawn() -> Result {
    let drive = Drive::new()?;
    add_child(&drive, "toolchain/children/keeper.rs")?;
    add_child(&drive, "spawn/zoo/wipe.asm")?;
    let output = drive.start(Profile::XtCga)?.pipe("KEEPER", "")?;
    assert_eq!((output.text.as_str(), output.exit_code), ("kept\n", 0));
    Ok(())
}

const OWN_HANDLER: &str = r#"
    #[panic_handler]
    fn panic(info: &core::panic::PanicInfo) -> ! {
        use core::fmt::Write;
        let _ = writeln!(pilota::dos::console::Stdout, "Oh: {}", info.message());
        pilota::dos::exit(9)
    }"#;

const OWN_ALLOCATOR: &str = r#"
    use core::alloc::{GlobalAlloc, Layout};

    struct Single;

    #[global_allocator]
    static SINGLE: Single = Single;

    unsafe impl GlobalAlloc for Single {
        unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
            static mut ROOM: [u16; 8] = [0; 8];
            pilota::dos::console::println("mine");
            if layout.size() <= 16 { (&raw mut ROOM).cast() } else { core::ptr::null_mut() }
        }

        unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
    }"#;

#[test]
fn a_program_may_bring_its_own_panic_handler_and_allocator() {
    let body = "extern crate alloc;
        fn run() -> u8 {
            let length = pilota::dos::command_tail().len();
            core::hint::black_box(alloc::vec![1u8; length + 3])[20]
        }";
    let oh = "Oh: index out of bounds: the len is 3 but the index is 20\n";
    assert_eq!(run("", &format!("{body}{OWN_HANDLER}"), ""), (9, oh.into()));
    let both = format!("{body}{OWN_HANDLER}{OWN_ALLOCATOR}");
    assert_eq!(run("", &both, ""), (9, format!("mine\n{oh}")));
    let refused = run("", &format!("{body}{OWN_ALLOCATOR}"), "a long command line");
    assert_eq!(refused, (255, "mine\nOut of memory\n".into()));
}
