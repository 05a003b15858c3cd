//! The benchmark kernels give their checksums within their ceilings, and the tables are complete.

use crate::harness::{OPTS, TOOLCHAIN, root, work};
use pilota_simulator::kernels::{self, BCC, COMPARED};

/// Bytes of code and clocks, for size and then for speed: 1% above the exact counts, since
/// LLVM's output varies with its version. Lower them when the generator improves.
const CEILINGS: [(&str, [(u32, u64); 2]); 17] = [
    ("sieve", [(58, 2_271_000), (96, 1_225_000)]),
    ("crc16", [(60, 958_000), (452, 534_000)]),
    ("queens", [(142, 2_757_000), (606, 1_593_000)]),
    ("mailbox", [(445, 3_413_000), (1158, 2_044_000)]),
    ("lcg32", [(302, 908_000), (671, 530_000)]),
    ("cells", [(340, 747_000), (532, 550_000)]),
    ("sort", [(258, 1_268_000), (321, 887_000)]),
    ("search", [(233, 1_735_000), (305, 1_313_000)]),
    ("matrix", [(210, 1_580_000), (699, 814_000)]),
    ("bitboard", [(444, 1_857_000), (2945, 1_198_000)]),
    ("machine", [(244, 1_357_000), (340, 956_000)]),
    ("merge", [(383, 3_131_000), (548, 2_530_000)]),
    ("strings", [(638, 1_959_000), (901, 1_359_000)]),
    ("hash", [(314, 3_277_000), (621, 2_187_000)]),
    ("parse", [(569, 1_298_000), (2146, 990_000)]),
    ("tree", [(729, 4_017_000), (877, 2_280_000)]),
    ("inflate", [(962, 2_310_000), (1723, 1_407_000)]),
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
