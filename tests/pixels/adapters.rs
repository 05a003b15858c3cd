//! Which adapter has which modes, and their palettes.

use pilota::dos::Error;
use pilota::dos::host::{self, Card};
use pilota::ui::pixels::*;

/// Whether the mode opens. It must say the same beforehand, and leave text behind.
fn opens<M: Mode>() -> bool {
    let (is_available, canvas) = (M::is_available(), Canvas::<M>::open());
    assert_eq!(canvas.as_ref().err(), (!is_available).then_some(&Error::NO_SUCH_MODE));
    assert_eq!(host::picture().is_some(), is_available);
    drop(canvas);
    assert!(host::picture().is_none());
    is_available
}

#[test]
fn each_adapter_has_its_own_modes() {
    let modes: [(_, fn() -> _); 7] = [
        ("Cga320", opens::<Cga320>),
        ("Cga640", opens::<Cga640>),
        ("Hercules", opens::<Hercules>),
        ("Ega200", opens::<Ega200>),
        ("Ega350", opens::<Ega350>),
        ("Vga480", opens::<Vga480>),
        ("Vga256", opens::<Vga256>),
    ];
    for (card, expected) in [
        (Card::Mda, ""),
        (Card::Hercules, "Hercules"),
        (Card::Cga, "Cga320 Cga640"),
        (Card::Ega64K, "Cga320 Cga640 Ega200"),
        (Card::EgaOnCgaMonitor, "Cga320 Cga640 Ega200"),
        (Card::EgaOnMonoMonitor, ""),
        (Card::Ega, "Cga320 Cga640 Ega200 Ega350"),
        (Card::Mcga, "Cga320 Cga640 Vga256"),
        (Card::Vga, "Cga320 Cga640 Ega200 Ega350 Vga480 Vga256"),
    ] {
        host::install(card);
        let found: Vec<_> = modes.iter().filter(|(_, opens)| opens()).map(|mode| mode.0).collect();
        assert_eq!(found.join(" "), expected, "{card:?}");
    }
}

#[test]
#[should_panic(expected = "open already")]
fn a_second_canvas_is_refused() {
    let _both = (Canvas::<Cga320>::open(), Canvas::<Vga256>::open());
}

/// How colours 5 to 7 look after colour 6 was set.
fn adjusted<M: Adjustable>(rgb: u32) -> Vec<u32> {
    let mut canvas = Canvas::<M>::open().unwrap();
    (0..3).for_each(|x| canvas.plot(x, 0, 5 + x as u8));
    canvas.set_color(6, Rgb(rgb));
    host::picture().unwrap().pixels[..3].to_vec()
}

#[test]
fn a_colour_comes_as_near_as_the_mode_allows() {
    assert_eq!(adjusted::<Ega200>(0xC06010), [0xAA00AA, 0xAA5500, 0xAAAAAA]);
    assert_eq!(adjusted::<Ega200>(0x60F060), [0xAA00AA, 0x55FF55, 0xAAAAAA]);
    assert_eq!(adjusted::<Ega350>(0xF0A040), [0xAA00AA, 0xFFAA55, 0xAAAAAA]);
    assert_eq!(adjusted::<Vga480>(0xF0A010), [0xAA00AA, 0xF3A210, 0xAAAAAA]);
    assert_eq!(adjusted::<Vga256>(0xF0A010), [0xAA00AA, 0xF3A210, 0xAAAAAA]);
}

#[test]
fn the_cga_has_four_palettes_and_a_foreground() {
    host::install(Card::Cga);
    let mut canvas = Canvas::<Cga320>::open().unwrap();
    (0..4).for_each(|x| canvas.plot(x, 0, x as u8));
    for (palette, colors) in [
        (CgaPalette::GreenRedBrown, [0x5555FF, 0x00AA00, 0xAA0000, 0xAA5500]),
        (CgaPalette::CyanMagentaGray, [0x5555FF, 0x00AAAA, 0xAA00AA, 0xAAAAAA]),
        (CgaPalette::BrightGreenRedYellow, [0x5555FF, 0x55FF55, 0xFF5555, 0xFFFF55]),
        (CgaPalette::BrightCyanMagentaWhite, [0x5555FF, 0x55FFFF, 0xFF55FF, 0xFFFFFF]),
    ] {
        canvas.set_palette(palette, 9);
        assert_eq!(host::picture().unwrap().pixels[..4], colors);
        assert_eq!(palette.colors(9), colors.map(Rgb));
    }
    drop(canvas);
    for card in [Card::Cga, Card::Ega] {
        host::install(card);
        let mut canvas = Canvas::<Cga640>::open().unwrap();
        canvas.plot(1, 0, 1);
        canvas.set_foreground(14);
        assert_eq!(host::picture().unwrap().pixels[..2], [0, 0xFFFF55]);
    }
}
