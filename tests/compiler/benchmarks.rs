//! The benchmark kernels give their checksums, and the tables are complete.

use crate::harness::{TOOLCHAIN, root, work};
use pilota_bench::kernels::{self, BCC, COMPARED};

#[test]
fn the_report_measures_every_kernel_at_both_settings() {
    let mut text = Vec::new();
    // A wrong checksum is an error.
    pilota_bench::report(&TOOLCHAIN, root(), &mut text).unwrap();
    let text = String::from_utf8(text).unwrap();
    for kernel in kernels::all() {
        assert!(text.contains(kernel.name), "{text}");
    }
    let ours = text.lines().filter(|line| line.starts_with("| Pilota --opt"));
    let figures: Vec<usize> = ours.map(|line| line.matches('/').count()).collect();
    assert_eq!(figures, [6, 6, 5, 5], "{text}");
}

#[test]
fn the_clock_model_agrees_with_a_clock_accurate_core_on_bccs_code() {
    for (kernel, measured) in COMPARED.iter().zip(BCC.kiloclocks) {
        let Some(image) = kernel.build_with_bcc(&work("bcc")).unwrap() else {
            return eprintln!("skipped: bcc is not installed");
        };
        let ratio = kernel.clocks(&image).unwrap() as f64 / (measured * 1000) as f64;
        println!("{}: {ratio:.3}", kernel.name);
        assert!((0.97..=1.08).contains(&ratio), "{}: {ratio:.3}", kernel.name);
    }
}
