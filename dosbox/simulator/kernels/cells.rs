//! Fill, frame, save and restore boxes on an 80x25 page of text cells.
//! A cell holds a character in its low byte and a colour in its high byte.
#![no_std]

const COLS: usize = 80;
const ROWS: usize = 25;
const BOXES: usize = 12;

type Page = [u16; COLS * ROWS];

fn fill(page: &mut Page, x: usize, y: usize, w: usize, h: usize, cell: u16) {
    for row in y..y + h {
        page[row * COLS + x..][..w].fill(cell);
    }
}

fn copy(to: &mut [u16], from: &[u16], w: usize, h: usize) {
    for row in 0..h {
        to[row * COLS..][..w].copy_from_slice(&from[row * COLS..][..w]);
    }
}

fn print(page: &mut Page, x: usize, y: usize, text: &[u8], colour: u16) {
    for (cell, &character) in page[y * COLS + x..].iter_mut().zip(text) {
        *cell = colour | u16::from(character);
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn kernel(mut seed: u16) -> u16 {
    let mut page: Page = [0x07B0; _];
    let mut saved: Page = [0; _];
    for i in 0..BOXES {
        seed = seed.wrapping_mul(25173).wrapping_add(13849);
        let x = usize::from((seed >> 11) & 31);
        let y = usize::from((seed >> 8) & 7);
        let w = usize::from(24 + ((seed >> 4) & 15));
        let h = usize::from(10 + (seed & 7));
        let colour = seed & 0x7F00;
        copy(&mut saved, &page[y * COLS + x..], w, h);
        fill(&mut page, x, y, w, h, colour | u16::from(b'#'));
        fill(&mut page, x + 1, y + 1, w - 2, h - 2, colour | u16::from(b' '));
        print(&mut page, x + 2, y + 1, b"Press any key", colour);
        if i & 1 != 0 {
            copy(&mut page[y * COLS + x + 3..], &saved, w, h);
        }
    }
    page.iter().fold(0, |sum, &cell| sum.wrapping_mul(3).wrapping_add(cell))
}
