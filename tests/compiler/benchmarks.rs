//! The benchmark kernels give their checksums within their ceilings, and the tables are complete.

use crate::harness::{OPTS, TOOLCHAIN, root, work};
use pilota_simulator::kernels::{self, BCC, COMPARED};

/// Bytes of code and clocks, for size and then for speed: 1% above the exact counts, since
/// LLVM's output varies with its version. Lower them when the generator improves.
const CEILINGS: [(&str, [(u32, u64); 2]); 17] = [
    ("sieve", [(58, 2_112_000), (68, 1_766_000)]),
    ("crc16", [(60, 958_000), (284, 572_000)]),
    ("queens", [(148, 2_517_000), (657, 1_816_000)]),
    ("mailbox", [(458, 3_902_000), (1035, 2_226_000)]),
    ("lcg32", [(301, 872_000), (671, 717_000)]),
    ("cells", [(347, 749_000), (424, 624_000)]),
    ("sort", [(255, 1_501_000), (252, 1_062_000)]),
    ("search", [(230, 1_661_000), (239, 1_566_000)]),
    ("matrix", [(214, 1_552_000), (668, 818_000)]),
    ("bitboard", [(449, 1_890_000), (2947, 1_319_000)]),
    ("machine", [(241, 1_332_000), (265, 1_107_000)]),
    ("merge", [(387, 3_066_000), (428, 2_544_000)]),
    ("strings", [(667, 2_036_000), (845, 1_875_000)]),
    ("hash", [(303, 3_280_000), (488, 2_306_000)]),
    ("parse", [(590, 1_201_000), (2092, 1_067_000)]),
    ("tree", [(745, 4_423_000), (869, 3_020_000)]),
    ("inflate", [(985, 2_271_000), (1783, 1_369_000)]),
];

#[test]
fn no_kernel_passes_its_ceilings() {
    assert!(kernels::all().map(|kernel| kernel.name).eq(CEILINGS.map(|(name, _)| name)));
    let mut over = Vec::new();
    for (kernel, (name, ceilings)) in kernels::all().zip(CEILINGS) {
        for (opt, ceiling) in OPTS.into_iter().zip(ceilings) {
            let image = kernel.build(&TOOLCHAIN, opt, root(), &work("ceilings")).unwrap();
            let taken = (image.code_bytes, kernel.clocks(&image.com).unwrap());
            if taken.0 > ceiling.0 || taken.1 > ceiling.1 {
                over.push(format!("{name} for {opt:?}: {taken:?} is over {ceiling:?}"));
            }
        }
    }
    assert!(over.is_empty(), "{}", over.join("\n"));
}

#[test]
fn the_report_measures_every_kernel_at_both_settings() {
    let mut text = Vec::new();
    // A wrong checksum is an error.
    pilota_simulator::report(&TOOLCHAIN, root(), &mut text).unwrap();
    let text = String::from_utf8(text).unwrap();
    for kernel in kernels::all() {
        assert!(text.contains(kernel.name), "{text}");
    }
    let ours = text.lines().filter(|line| line.starts_with("| Pilota --opt"));
    let figures: Vec<usize> = ours.map(|line| line.matches('/').count()).collect();
    assert_eq!(figures, [6, 6, 5, 5, 6, 6], "{text}");
    let against_best = text.lines().filter(|line| line.starts_with("| Bytes, --opt size"));
    let ratios = |line: &str| -> Vec<f64> {
        line.split('|').filter_map(|cell| cell.trim().parse().ok()).collect()
    };
    let rows: Vec<Vec<f64>> = against_best.map(ratios).collect();
    assert!(rows.iter().map(Vec::len).eq([8, 7, 8]), "{text}");
    for row in &rows {
        let [each @ .., mean, worst] = &row[..] else { unreachable!() };
        let logarithm = each.iter().map(|ratio| ratio.ln()).sum::<f64>() / each.len() as f64;
        assert!((logarithm.exp() - mean).abs() < 0.002, "{text}");
        assert!(each.contains(worst) && each.iter().all(|ratio| ratio <= worst), "{text}");
    }
}

#[test]
fn the_clock_model_agrees_with_a_clock_accurate_core_on_bccs_code() {
    for (kernel, measured) in COMPARED.iter().zip(BCC.kiloclocks) {
        let image = kernel.build_with_bcc(&work("bcc")).unwrap();
        let image = image.expect("bcc is missing: run dosbox/setup --tests");
        let ratio = kernel.clocks(&image).unwrap() as f64 / (measured * 1000) as f64;
        println!("{}: {ratio:.3}", kernel.name);
        assert!((0.97..=1.08).contains(&ratio), "{}: {ratio:.3}", kernel.name);
    }
}
