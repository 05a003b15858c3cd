//! A rules file's own bitmaps and sound clauses, under DOS.

use pilota_tests::{Drive, Profile, Result, disk};

use crate::files::shipped;

const GREEN: [u8; 3] = [0, 255, 0];

/// A square of 24 bits whose pixels are blue, green and red.
fn bitmap(side: u32, pixel: impl Fn(u32, u32) -> [u8; 3]) -> Vec<u8> {
    let words = [54 + 3 * side * side, 0, 54, 40, side, side, 1 | 24 << 16, 0, 0, 0, 0, 0, 0];
    let pixels = (0..side * side).flat_map(|at| pixel(at % side, at / side));
    b"BM"
        .iter()
        .copied()
        .chain(words.into_iter().flat_map(u32::to_le_bytes))
        .chain(pixels)
        .collect()
}

/// Noughts and crosses on a white board, where X is a black block in a green margin.
fn pictured() -> Result<Drive> {
    let drive = disk()?;
    let text = shipped("NOUGHTS")
        .replace("(board\n", "(board (image \"art\\Board.bmp\")\n")
        .replace("(name Mark)", "(name Mark) (image X \"elsewhere/X.bmp\" O \"O.bmp\")");
    drive.write("G.ZRF", text)?;
    drive.write("ART/BOARD.BMP", bitmap(120, |_, _| [255; 3]))?;
    let is_inside = |at| (10..30).contains(&at);
    drive.write(
        "X.BMP",
        bitmap(40, |x, y| if is_inside(x) && is_inside(y) { [0; 3] } else { GREEN }),
    )?;
    Ok(drive)
}

/// The light dots on the board's part of the screen: at the start, after X has moved, and after O has.
fn light_dots(drive: &Drive, profile: Profile) -> Result<[usize; 3]> {
    let mut pc = drive.machine(profile).timeout(300.0).start()?;
    pc.run("ZRF G")?;
    pc.wait_for("F1 Help")?;
    pc.wait_idle()?;
    let mut counts = [0; 3];
    for (count, line) in counts.iter_mut().zip(["force\n", "c1\n", "a1\n"]) {
        pc.type_text(line)?;
        pc.wait_idle()?;
        let picture = pc.picture()?;
        let dots = (0..picture.height() * 9 / 10)
            .flat_map(|y| (0..picture.width() * 2 / 3).map(move |x| (x, y)));
        *count =
            dots.filter(|&(x, y)| picture.pixel(x, y).is_some_and(|dot| dot & 0x8000 != 0)).count();
    }
    Ok(counts)
}

#[test]
fn bitmaps_are_drawn_with_green_left_out_and_the_stock_for_the_rest() -> Result {
    for profile in [Profile::XtCga, Profile::XtHercules, Profile::AtVga] {
        let drive = pictured()?;
        let [empty, crossed, both] = light_dots(&drive, profile)?;
        // The block is a quarter of one square in nine.
        let share = 36 * 100 * (empty - crossed) / empty;
        assert!(
            (80..125).contains(&share) && both < crossed,
            "{profile:?} {empty} {crossed} {both}"
        );
        assert_eq!(light_dots(&drive, profile)?, [empty, crossed, both], "from the copy");
    }
    Ok(())
}

#[test]
fn unreadable_bitmaps_leave_the_stock_board() -> Result {
    let (plain, drive) = (disk()?, pictured()?);
    plain.write("G.ZRF", shipped("NOUGHTS"))?;
    assert_ne!(light_dots(&drive, Profile::XtCga)?, light_dots(&plain, Profile::XtCga)?);
    drive.write("ART/BOARD.BMP", &bitmap(120, |_, _| GREEN)[..500])?;
    drive.write("X.BMP", "GIF89a")?;
    assert_eq!(light_dots(&drive, Profile::XtCga)?, light_dots(&plain, Profile::XtCga)?);
    Ok(())
}

#[test]
fn a_sound_clause_sounds_unless_it_is_empty() -> Result {
    for (file, is_heard) in [("Audio\\\\Put.wav", true), ("", false)] {
        let drive = disk()?;
        let clause = format!("(drop-sound \"{file}\") (players");
        drive.write("G.ZRF", shipped("NOUGHTS").replace("(players", &clause))?;
        let mut pc = drive.machine(Profile::XtMda).speaker(true).start()?;
        pc.run("ZRF G")?;
        pc.wait_for("Your move")?;
        pc.type_text("sound on\nforce\n")?;
        pc.wait_idle()?;
        pc.tones()?;
        pc.type_text("b2\n")?;
        pc.wait_idle()?;
        assert_eq!(!pc.tones()?.is_empty(), is_heard, "{file}");
    }
    Ok(())
}
