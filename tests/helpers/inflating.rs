//! Deflate, against what another packer writes.

use std::io::Write;

use flate2::Compression;
use flate2::write::DeflateEncoder;
use pilota_programs::unpack::crc::Crc;
use pilota_programs::unpack::fault::{Cause, Result};
use pilota_programs::unpack::inflate::{Inflater, Stream, WINDOW};

struct Memory<'a> {
    input: &'a [u8],
    spare_reads: u8,
    output: Vec<u8>,
}

impl Stream for Memory<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<()> {
        self.spare_reads =
            self.spare_reads.checked_sub(self.input.is_empty().into()).ok_or(Cause::Damaged)?;
        _ = std::io::Read::read(&mut self.input, buffer);
        Ok(())
    }

    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.output.extend(bytes);
        Ok(())
    }

    fn recall(&mut self, distance: u16) -> Result<u8> {
        Ok(self.output[self.output.len().checked_sub(distance.into()).ok_or(Cause::Damaged)?])
    }
}

fn inflate(input: &[u8]) -> Result<Vec<u8>> {
    let (mut memory, mut inflater) =
        (Memory { input, spare_reads: 2, output: Vec::new() }, Inflater::ZERO);
    inflater.inflate(&mut [0; WINDOW], &mut memory).map(|()| memory.output)
}

fn deflate(bytes: &[u8], level: u32) -> Vec<u8> {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::new(level));
    encoder.write_all(bytes).and_then(|()| encoder.finish()).unwrap()
}

/// Noise of uneven odds, so that some codes are long, and repeats from near and far.
fn sample(random: &mut fastrand::Rng, length: usize) -> Vec<u8> {
    let mut bytes = vec![0];
    while bytes.len() < length {
        let distance = random.usize(1..=bytes.len().min(1 << random.clone().u8(..16)));
        for _ in 0..if random.bool() { random.usize(..300) } else { 0 } {
            bytes.push(bytes[bytes.len() - distance]);
        }
        bytes.extend(
            (0..random.usize(..200)).map(|_| random.u8(..) >> random.u8(..8) >> random.u8(..4)),
        );
    }
    bytes
}

#[test]
fn every_level_comes_back_whole() {
    for seed in 0..60 {
        let mut random = fastrand::Rng::with_seed(seed);
        let bytes = sample(&mut random, [1, 300, 33_000, 140_000][seed as usize % 4]);
        assert!(
            inflate(&deflate(&bytes, [0, 1, 6][seed as usize % 3])) == Ok(bytes),
            "seed {seed}"
        );
    }
}

#[test]
fn a_match_may_reach_back_all_32768_bytes() {
    let bytes: Vec<u8> = (0..32_768u32).map(|at| (at * 7 % 251) as u8).collect();
    let stored = [&[0, 0, 0x80, 0xFF, 0x7F][..], &bytes].concat();
    // A last block of fixed codes: the length 3, the distance 32768, the end.
    let bits = ["110", "0000001", "11101", "1111111111111", "0000000"].concat();
    let packed =
        bits.as_bytes().chunks(8).map(|byte| byte.iter().rfold(0, |sum, bit| sum * 2 + bit % 2));
    assert!(inflate(&[stored, packed.collect()].concat()) == Ok([&bytes, &bytes[..3]].concat()));
}

#[test]
fn damage_is_refused_or_left_to_the_checksum() {
    let mut random = fastrand::Rng::with_seed(1);
    let bytes = sample(&mut random, 3000);
    let (sound, mut refused) = (deflate(&bytes, 6), 0);
    for _ in 0..3000 {
        let mut damaged = sound.clone();
        damaged[random.usize(..80)] = random.u8(..);
        refused += usize::from(inflate(&damaged).is_err());
    }
    assert!(refused > 1000, "{refused}");
}

#[test]
fn the_checksum_is_zip_s() {
    let mut crc = Crc::NEW;
    crc.add(b"123456789");
    assert_eq!(crc.value(), 0xCBF4_3926);
}
