//! Crates that others wrote give their published results as 8086 code.

use crate::harness::{CLOCK_LIMIT, OPTS, build, job, output, root, work};
use pilota_simulator::sim::Machine;
use pilota_toolchain::{Crate, Job, Kind};
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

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
fn check(kernel: &str, crates: &[Crate], cases: &[(&[u8], &str, u16)]) {
    let source = root().join("tests/compiler/crates").join(Path::new(kernel).with_extension("rs"));
    for opt in OPTS {
        let job = Job { crates: crates.into(), ..job(Kind::Kernel, &source, opt, &work(kernel)) };
        let image = build(&job).unwrap_or_else(|error| panic!("{opt:?}: {error}"));
        for &(input, output, result) in cases {
            let mut machine = Machine::kernel(&image.com);
            machine.dos.input.extend((input.len() as u16).to_le_bytes().iter().chain(input));
            let ended = machine.run(CLOCK_LIMIT);
            assert_eq!((ended, &*machine.dos.text()), (Ok(result), output), "{opt:?}");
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
fn heatshrink_unpacks_the_c_librarys_output_and_its_own() {
    // The pair of texts is the crate's own test of compatibility.
    let packed = "90d4b2b549a408057c003e0100c9811b7ca05f1817c002da5f04025f0005";
    let zeros = |bytes| "00".repeat(bytes);
    let plain = format!(
        "215295543402{}9302{}f202f102f002{}2f04{}",
        zeros(34),
        zeros(6),
        zeros(6),
        zeros(22)
    );
    let byte = |at| u8::from_str_radix(&packed[at..at + 2], 16).unwrap();
    let packed: Vec<u8> = (0..packed.len()).step_by(2).map(byte).collect();
    check("shrink", &[published("heatshrink", "2021")], &[(&packed, &plain, 0)]);
}
