//! Files that unpack themselves.

use pilota_pack::{memory_needed, pack};
use pilota_simulator::sim::{CLOCKS_PER_SECOND, Dos, Machine};
use pilota_tests::floppy::files_in;
use pilota_tests::release::PACKED;
use pilota_tests::{Drive, Profile, Result, disk_folder, exits_with};

/// A program that prints its registers, the top of its stack, its PSP, itself and `data`.
fn witness(data: &[u8]) -> Result<Vec<u8>> {
    let mut image = crate::drive_with(&["witness"])?.read("WITNESS.COM")?;
    image.extend(data);
    let end = u16::try_from(0x100 + image.len()).expect("it fits a segment");
    image[2..4].copy_from_slice(&end.to_le_bytes());
    Ok(image)
}

fn run(image: &[u8]) -> Machine {
    let mut machine = Machine::program(image, Dos::new("one two", ""));
    assert_eq!(machine.run(100 * CLOCKS_PER_SECOND), Ok(0));
    machine
}

/// Noise, runs, calls and copies from near and far, some of them very long.
fn seeded_data(seed: u64, size: usize) -> Vec<u8> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut data = vec![0; size / 4 + 1];
    while data.len() < size {
        let longest = [2, 4, 12, 700][random.usize(..4)];
        let (length, reach) = (random.usize(1..=longest), 2 << random.usize(..16));
        let distance = random.usize(1..=data.len().min(reach));
        match random.u8(..4) {
            0 => data.extend((0..length).map(|_| random.u8(..))),
            1 => data.extend([0xE8, random.u8(0xE7..=0xE8), random.u8(..)]),
            _ => (0..length).for_each(|_| data.push(data[data.len() - distance])),
        }
    }
    data.truncate(size);
    if seed.is_multiple_of(2) {
        data.reverse();
    }
    data
}

#[test]
fn a_packed_program_finds_itself_and_its_registers_as_they_were() -> Result {
    let sizes = (0..24).map(|step| 3000 + step * 701).chain([63_000, 64_500, 64_700, 65_000]);
    for (seed, size) in (0..).zip(sizes) {
        let image = witness(&seeded_data(seed, size))?;
        let packed = pack(&image).unwrap_or_else(|| panic!("seed {seed} is not packed"));
        let expected = run(&image).dos.output;
        assert!(expected.ends_with(&image) && run(&packed).dos.output == expected, "seed {seed}");
    }
    Ok(())
}

#[test]
fn every_shipped_program_comes_back_whole_and_is_packed_the_same_each_time() -> Result {
    let mut programs = files_in(&disk_folder())?;
    programs.retain(|(name, _)| PACKED.contains(&name.as_str()));
    assert!(!programs.is_empty());
    for (name, program) in programs {
        let size = pack(&program).unwrap_or_else(|| panic!("{name} is not packed")).len();
        let image = witness(&program[..program.len().min(65_000)])?;
        let packed = pack(&image).expect("code can be packed");
        let (plain, unpacked) = (run(&image), run(&packed));
        assert!(plain.dos.output == unpacked.dos.output && pack(&image) == Some(packed), "{name}");
        let seconds = (unpacked.clocks() - plain.clocks()) as f64 / CLOCKS_PER_SECOND as f64;
        println!("{name}: {} to {size} bytes, unpacked in {seconds:.2} s", program.len());
    }
    Ok(())
}

#[test]
fn what_cannot_gain_is_left_alone() {
    let mut random = fastrand::Rng::with_seed(1);
    let noise = (0..9000).map(|_| random.u8(..)).collect();
    for image in [vec![], exits_with(1), noise, vec![0; 65_278], b"MZ".repeat(999)] {
        assert_eq!(pack(&image), None);
    }
}

#[test]
fn the_stub_keeps_within_its_memory_and_says_when_that_is_short() -> Result {
    let mut image = exits_with(5);
    image.resize(20_000, 0);
    let needed = memory_needed(image.len());
    assert!(needed <= 0x100 + image.len() + 640);
    let drive = crate::drive_with(&["cramp"])?;
    let outcome = |drive: &Drive, bytes: usize| {
        let packed = pack(&image).expect("zeros can be packed");
        drive.write("IMAGE", [&(bytes as u16 / 16).to_le_bytes(), packed.as_slice()].concat())?;
        drive.start(Profile::XtCga)?.pipe("CRAMP", "")
    };
    let (enough, short) = (outcome(&drive, needed)?, outcome(&drive, needed - 16)?);
    assert_eq!((enough.exit_code, enough.text.as_str()), (5, ""));
    assert_eq!((short.exit_code, short.text.as_str()), (8, "Not enough memory\n"));
    Ok(())
}
