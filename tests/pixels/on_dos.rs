//! The 8086 draws what the host draws, on each emulated adapter.

use std::fs;

use pilota::dos::host::{self, Card};
use pilota::ui::pixels::*;
use pilota_tests::{Drive, Profile, Result, add_child, test_path};

use crate::scene::{self, Stage};

/// A drive with SCENE.COM, which draws the scene in one mode and waits for a key.
fn drive_for<M: Stage>() -> Result<Drive> {
    let mode = std::any::type_name::<M>().rsplit("::").next().unwrap_or_default();
    let (drive, scene) = (Drive::new()?, test_path("pixels/scene.rs"));
    let source = format!(
        "#![no_std]
        #[allow(dead_code)]
        #[path = {scene:?}]
        mod scene;
        use pilota::ui::pixels::*;
        pilota::entry!(run);
        fn run() -> u8 {{
            let Ok(mut canvas) = Canvas::<{mode}>::open() else {{ return 1 }};
            scene::draw(&mut canvas);
            pilota::dos::keyboard::read();
            0
        }}"
    );
    fs::write(drive.file("scene.rs"), source)?;
    add_child(&drive, &drive.file("scene.rs").to_string_lossy())?;
    Ok(drive)
}

/// Emulators differ in how bright they show a colour, but not in which pixels are alike.
fn likeness(pixels: impl Iterator<Item = u32>) -> Vec<usize> {
    let mut seen = Vec::new();
    let mut number = |pixel| {
        seen.iter().position(|&it| it == pixel).unwrap_or_else(|| {
            seen.push(pixel);
            seen.len() - 1
        })
    };
    pixels.map(&mut number).collect()
}

fn draws_as_the_host<M: Stage>(card: Card, has_it: Profile, lacks_it: Profile) -> Result {
    host::install(card);
    let mut canvas = Canvas::<M>::open().unwrap();
    scene::draw(&mut canvas);
    let expected = host::picture().unwrap();

    let drive = drive_for::<M>()?;
    let mut pc = drive.machine(has_it).cycles(20_000).start()?;
    let mode = pc.screen().mode;
    pc.run("SCENE")?;
    pc.wait_for("Large letters")?;
    assert!(pc.wait_idle()?.contains("Small letters"));
    let (picture, width) = (pc.picture()?, expected.width);
    assert_eq!((picture.width(), picture.height()), (width, expected.height));
    let places = 0..expected.pixels.len();
    let seen = likeness(places.filter_map(|at| picture.pixel(at % width, at / width)));
    let expected = likeness(expected.pixels.into_iter());
    let wrong = seen.iter().zip(&expected).position(|(seen, expected)| seen != expected);
    assert_eq!(wrong.map(|at| (at % width, at / width)), None);
    pc.press("Space")?;
    assert_eq!((pc.wait_exit()?, pc.screen().mode), (0, mode));

    assert_eq!(drive.start(lacks_it)?.pipe("SCENE", "")?.exit_code, 1);
    Ok(())
}

macro_rules! modes {
    ($($test:ident: $mode:ident, $card:ident, $has_it:ident, $lacks_it:ident;)+) => {$(
        #[test]
        fn $test() -> Result {
            draws_as_the_host::<$mode>(Card::$card, Profile::$has_it, Profile::$lacks_it)
        }
    )+};
}

modes! {
    cga_in_four_colours: Cga320, Cga, XtCga, XtHercules;
    cga_in_two_colours: Cga640, Cga, XtCga, XtMda;
    hercules: Hercules, Hercules, XtHercules, XtMda;
    ega_with_200_lines: Ega200, Ega, AtEga, XtCga;
    ega_with_350_lines: Ega350, Ega, AtEga, XtCga;
    vga_with_480_lines: Vga480, Vga, AtVga, AtEga;
    vga_in_256_colours: Vga256, Vga, AtVga, AtEga;
}
