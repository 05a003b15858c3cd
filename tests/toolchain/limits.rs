//! Code and data have a segment each, and overflowing either is an error with the sizes.

use crate::{Program, assert_says, simulate};

/// Three statics of `size` bytes of `fill`; the exit code is the last byte of the last, plus one.
fn with_tables(stack: u16, size: u16, fill: u8) -> Program {
    let table = |name| format!("static {name}: Once<[u8; {size}]> = Once::new([{fill}; _]);\n");
    let items = format!(
        "use {{core::hint::black_box, pilota::dos::Once}};
        {}
        fn run() -> u8 {{
            let [a, b, c] = black_box([A.take(), B.take(), C.take()]);
            a.fill(5);
            b.fill(6);
            black_box(c)[{size} - 1] + 1
        }}",
        ["A", "B", "C"].map(table).concat()
    );
    Program::new(&format!("//! Stack: {stack} bytes."), &items)
}

#[test]
fn data_can_fill_a_segment_of_its_own_without_filling_the_file() {
    let image = with_tables(512, 21_600, 0).build().unwrap();
    assert!(image.com.len() < 1000 && image.data_bytes >= 64_800);
    assert!(0x100 + image.com.len() as u32 + image.data_bytes + 512 > 0x1_0000);
    assert_eq!(simulate(&image.com, "").0, 1);
}

#[test]
fn data_and_stack_that_overflow_their_segment() {
    let refusal = with_tables(8000, 20_000, 0).refusal();
    assert_says(
        &refusal,
        &["trial.rs", "the data segment overflows: 60", "8000 of stack", "65536", "  program::"],
    );
}

#[test]
fn a_file_that_overflows_its_segment() {
    let refusal = with_tables(64, 21_750, 7).refusal();
    assert_says(&refusal, &["the code segment overflows", "bytes of code and 652", "65278"]);
}
