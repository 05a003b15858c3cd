//! PIXELS JOB TIMES draws one thing so many times on a CGA.
//!
//! Assembly: plain.asm.
#![no_std]

use core::hint::black_box;

use pilota::base::parse;
use pilota::dos::{self, Once};
use pilota::sprites;
use pilota::ui::pixels::{Area, Canvas, Cga320, Cga640, Colors, Font8, Mode, Sprites};

pilota::entry!(run);

unsafe extern "C" {
    safe fn plain_fill(words: u16);
    safe fn plain_copy(words: u16);
}

const COLORS: Colors = Colors::Nearest(Cga320::PALETTE);
static BALL: Sprites<Cga320> = sprites!(Cga320, "ball.xpm", 24, 24, COLORS);
static SHIFTED: Sprites<Cga320> = sprites!(Cga320, "ball.xpm", 24, 24, COLORS, preshifted);
const LINE: &[u8; 40] = b"Pack my box with five dozen liquor jugs.";
const AREAS: [Area; 3] = [Cga320::SCREEN, Area::new(80, 50, 160, 100), Area::new(80, 50, 32, 32)];

fn run() -> u8 {
    static BUFFER: Once<[u8; 16_000]> = Once::new([0; _]);
    let (job, times) = parse::word(parse::trim(dos::command_tail()));
    let times = parse::number(times).unwrap_or(0);
    if job == b"W" {
        return write_in_two_colours(times);
    }
    let (buffer, Ok(mut canvas)) = (BUFFER.take(), Canvas::<Cga320>::open()) else { return 1 };
    let area = AREAS[job.get(1).map_or(0, |digit| usize::from(digit - b'0'))];
    let words = area.width as u16 / 8 * area.height as u16;
    for _ in 0..times {
        let (x, y, ink, paper) = black_box((80, 51, 3, 0));
        match job[0] {
            b'F' => canvas.fill(area, ink),
            b'S' => plain_fill(words),
            b'C' => canvas.restore(area, buffer),
            b'M' => plain_copy(words),
            b'A' => canvas.sprite(x, y, BALL.frame(0)),
            b'P' => canvas.sprite(x + 1, y, SHIFTED.frame(0)),
            b'U' => canvas.sprite(x + 1, y, BALL.frame(0)),
            b'T' => canvas.text(x - 80, y, Font8::STANDARD, LINE, ink, paper),
            _ => return 2,
        }
    }
    0
}

fn write_in_two_colours(times: u16) -> u8 {
    let Ok(mut canvas) = Canvas::<Cga640>::open() else { return 1 };
    for _ in 0..times {
        let (x, y, ink, paper) = black_box((0, 51, 1, 0));
        canvas.text(x, y, Font8::STANDARD, LINE, ink, paper);
    }
    0
}
