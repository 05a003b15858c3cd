//! Reading pictures, and showing them on each adapter.

use pilota_programs::peek::image::Image;
use pilota_tests::{Profile, Result, disk};

/// Black, the CGA's bright cyan and magenta, and white.
const COLOURS: [[u8; 3]; 4] = [[0; 3], [0x55, 0xFF, 0xFF], [0xFF, 0x55, 0xFF], [0xFF; 3]];

/// Each quarter of the picture has one of the colours.
fn colour(x: usize, y: usize, width: usize, height: usize) -> u8 {
    (x * 2 / width + y * 2 / height * 2) as u8
}

/// A row with `bits` of each pixel, from bit `lowest` up, in a multiple of four bytes.
fn row(y: usize, (width, height): (usize, usize), bits: usize, lowest: usize) -> Vec<u8> {
    let mut bytes = vec![0; (width * bits).div_ceil(32) * 4];
    for x in 0..width {
        let value = u16::from(colour(x, y, width, height) >> lowest) & ((1 << bits) - 1);
        bytes[x * bits / 8] |= (value << (8 - bits - x * bits % 8)) as u8;
    }
    bytes
}

fn bmp(size: (usize, usize), bits: usize) -> Vec<u8> {
    let fields = [0, 0, 70, 40, size.0, size.1, 1 | bits << 16, 0, 0, 0, 0, 4, 0];
    let mut file = b"BM".to_vec();
    file.extend(fields.iter().flat_map(|&field| (field as u32).to_le_bytes()));
    file.extend(COLOURS.iter().flat_map(|&[red, green, blue]| [blue, green, red, 0]));
    file.extend((0..size.1).rev().flat_map(|y| row(y, size, bits, 0)));
    file
}

fn pcx(size: (usize, usize), bits: usize, planes: usize) -> Vec<u8> {
    let mut file = vec![0; 128];
    file[..4].copy_from_slice(&[10, 5, 1, bits as u8]);
    for (at, word) in [(8, size.0 - 1), (10, size.1 - 1), (66, row(0, size, bits, 0).len())] {
        file[at..][..2].copy_from_slice(&(word as u16).to_le_bytes());
    }
    file[16..28].copy_from_slice(COLOURS.as_flattened());
    file[65] = planes as u8;
    let bytes: Vec<u8> = (0..size.1 * planes)
        .flat_map(|line| row(line / planes, size, bits, line % planes))
        .collect();
    for run in bytes.chunk_by(|a, b| a == b).flat_map(|run| run.chunks(63)) {
        file.extend([0xC0 + run.len() as u8, run[0]]);
    }
    file.extend([&[12], COLOURS.as_flattened(), &[0; 756]].concat());
    file
}

/// The colours of each row, in the order of the picture.
fn read(file: &[u8]) -> Result<Vec<Vec<[u8; 3]>>> {
    let (saved, mut image) = (tempfile::NamedTempFile::new()?, Image::NONE);
    std::fs::write(&saved, file)?;
    let failure = |cause: &[u8]| pilota_tests::Error::new(String::from_utf8_lossy(cause));
    image.open(saved.path().as_os_str().as_encoded_bytes()).map_err(failure)?;
    let mut rows: Vec<Vec<_>> = Vec::new();
    for _ in 0..image.shape.height {
        image.read_row().map_err(failure)?;
        rows.push(
            image.pixels[..image.shape.width.into()]
                .iter()
                .map(|&pixel| image.shape.palette[usize::from(pixel)])
                .collect(),
        );
    }
    if image.shape.is_upside_down {
        rows.reverse();
    }
    Ok(rows)
}

#[test]
fn every_kind_of_file_gives_the_same_pixels_and_damage_no_panic() -> Result {
    let (size, mut random) = ((37, 6), fastrand::Rng::with_seed(1));
    let expected: Vec<Vec<_>> = (0..6)
        .map(|y| (0..37).map(|x| COLOURS[usize::from(colour(x, y, 37, 6))]).collect())
        .collect();
    for file in [
        bmp(size, 4),
        bmp(size, 8),
        pcx(size, 8, 1),
        pcx(size, 2, 1),
        pcx(size, 1, 4),
        pcx(size, 4, 1),
    ] {
        assert_eq!(read(&file)?, expected);
        assert!(read(&file[..130]).is_err());
        for _ in 0..300 {
            let mut damaged = file.clone();
            damaged[random.usize(..70)] = random.u8(..);
            _ = read(&damaged);
        }
    }
    Ok(())
}

#[test]
fn each_adapter_shows_the_picture_and_gives_the_screen_back() -> Result {
    let drive = disk()?;
    drive.write("A.BMP", bmp((320, 200), 8))?;
    drive.write("A.PCX", pcx((640, 350), 1, 4))?;
    for (profile, name) in [
        (Profile::XtCga, "A.BMP"),
        (Profile::XtHercules, "A.BMP"),
        (Profile::AtEga, "A.PCX"),
        (Profile::AtVga, "A.PCX"),
    ] {
        let mut pc = drive.start(profile)?;
        pc.run(&format!("PEEK {name}"))?;
        pc.run_for(12.0)?;
        let picture = pc.picture()?;
        let seen = [(1, 1), (3, 1), (1, 3), (3, 3)].map(|(x, y)| {
            picture.pixel(picture.width() * x / 4, picture.height() * y / 4).unwrap_or(1)
        });
        if profile == Profile::XtHercules {
            assert!(seen[0] == 0 && seen[3] != 0, "{seen:X?}");
        } else {
            assert_eq!(seen, [0, 0x55FFFF, 0xFF55FF, 0xFFFFFF], "{profile}");
        }
        pc.press("Space")?;
        assert!(pc.wait_exit()? == 0 && pc.screen().contains("PEEK"));
    }
    Ok(())
}
