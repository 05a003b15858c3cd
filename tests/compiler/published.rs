//! Crates that others wrote give their published results as 8086 code.

use crate::harness::{CLOCK_LIMIT, OPTS, build, job, output, root, work};
use pilota_bench::sim::Machine;
use pilota_toolchain::{Crate, Job, Kind};
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

/// [`song`] as zlib compresses it at level 9, with a Huffman code of its own.
const PACKED_SONG: &str = "\
    78da7594410ec2300c04efbc220f4028b69334790e880a0e5591a012dfe7dced705f39de1d6f2c3ddef3bca6db6b\
    db96f9734ed7f59e2cbdd6b43de7f4bd2ecbe5e4a4297b4d9066ec3505df6a7b512591d7bda8912864d2846bcb4e\
    9d444dcc0d127549c932dacb59648632d76918ba15d9cc82331597c6d10f49cc387c4ddf1a33d26908c0bbee8608\
    c2d5e960e67aab48a12805470aa5e8343efd2ebb3952a82e4e1d29d4497273a4d09482238576988614a6c36e4861\
    3a38e52a686e8114865208a43094697017b29e487019b25e5c701b4c0f382a57554944639dd62b108585b635fa9f\
    eeab5f846155ff92c23f53531c3fd263eb07";

fn song() -> String {
    (1..=40).map(|n| format!("{n} green bottles, and {} on the wall.\n", n * n)).collect()
}

/// Where Cargo keeps a development dependency of `pilota-bench`.
fn published(name: &str, edition: &str) -> Crate {
    static METADATA: LazyLock<String> = LazyLock::new(|| {
        let arguments = ["metadata", "--format-version=1", "--filter-platform=host-tuple"];
        output(Command::new(env!("CARGO")).args(arguments).current_dir(root()))
    });
    let target = format!("\"crate_types\":[\"lib\"],\"name\":\"{name}\",\"src_path\":\"");
    // The last is the newest, should another package use an older version.
    let (_, rest) = METADATA.rsplit_once(&target).unwrap_or_else(|| panic!("no crate {name}"));
    let source = rest.split('"').next().unwrap().replace("\\\\", "\\").into();
    Crate { name: name.into(), source, edition: edition.into(), features: Vec::new() }
}

/// Each case is an input, the output and the kernel's result.
fn check(kernel: &str, crates: &[Crate], cases: &[(&[u8], &str, i16)]) {
    let source = root().join("tests/compiler/crates").join(Path::new(kernel).with_extension("rs"));
    for opt in OPTS {
        let job = Job { crates: crates.into(), ..job(Kind::Kernel, &source, opt, &work(kernel)) };
        let image = build(&job).unwrap_or_else(|error| panic!("{opt:?}: {error}"));
        for &(input, output, result) in cases {
            let mut machine = Machine::kernel(&image.com);
            machine.dos.input.extend((input.len() as u16).to_le_bytes().iter().chain(input));
            let ended = machine.run(CLOCK_LIMIT);
            assert_eq!((ended, &*machine.dos.text()), (Ok(result as u16), output), "{opt:?}");
        }
    }
}

#[test]
fn sha1_smol_gives_the_standards_digests() {
    let two_blocks = b"abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq";
    let cases: [(&[u8], _, _); _] = [
        (b"", "da39a3ee5e6b4b0d3255bfef95601890afd80709", 0),
        (b"abc", "a9993e364706816aba3e25717850c26c9cd0d89d", 0),
        (two_blocks, "84983e441c3bd26ebaae4aa1f95129e5e54670f1", 0),
    ];
    check("sha1", &[published("sha1_smol", "2018")], &cases);
}

#[test]
fn xmlparser_reads_a_document_and_finds_an_error() {
    let document = "<?xml version='1.0'?><!-- 1987 --><game name=\"Козлик\"><wolf at='91'/>\
        a &amp; b<![CDATA[<55>]]></game>";
    let tokens = "version 1.0\nother\nopen game\nname is Козлик\nopen wolf\nat is 91\nclose\n\
        text a &amp; b\ntext <55>\nclose\n";
    let cases: [(&[u8], _, _); _] =
        [(document.as_bytes(), tokens, 0), (b"<a>\n <1/>", "open a\ntext \n \nerror at 2:2\n", 0)];
    check("xml", &[published("xmlparser", "2018")], &cases);
}

#[test]
fn miniz_oxide_inflates_zlibs_output_and_checks_its_sum() {
    const SUM_MISMATCH: i16 = -2;
    let byte = |at| u8::from_str_radix(&PACKED_SONG[at..at + 2], 16).unwrap();
    let packed: Vec<u8> = (0..PACKED_SONG.len()).step_by(2).map(byte).collect();
    let mut damaged = packed.clone();
    *damaged.last_mut().unwrap() ^= 1;
    let crates = [published("adler2", "2021"), published("miniz_oxide", "2021")];
    check("inflate", &crates, &[(&packed, &song(), 0), (&damaged, &song(), SUM_MISMATCH)]);
}
