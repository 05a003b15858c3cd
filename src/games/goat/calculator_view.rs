//! `/CLASSIC` on the screen: the calculator's display, and the board that stood beside it.

use super::classic::{Classic, KEYS};
use super::position::{GOAT, WOLVES};
use super::view::{describe_empty_board, spot_of};
use crate::games::shell::scene::{Piece, Scene};
use crate::games::shell::text::Painter;
use crate::games::shell::text::look::{
    BOARD_HEIGHT, BOARD_WIDTH, BRIGHT, PANEL, PANEL_BRIGHT, PLAIN,
};
use crate::games::shell::type_into;
use pilota::base::{Key, Text};
use pilota::cp437;
use pilota::dos::video;
use pilota::ui::{self, Color, Mono, Rect, Style};

const LEFT: u8 = BOARD_WIDTH + 2;
const GOAT_REGISTER: u8 = 4;
const GLOW: Style = Style::new(Color::LightGreen, Color::Black, Mono::Bright);
const NUMBER: Style = Style::new(Color::White, Color::Black, Mono::Reverse);

const LEGEND: &[u8] = cp437!(
    "It shows:\n64     the goat's move\n0      refused; resigns\n-4     a wolf went back\n\
     EΓΓOΓ  off the board"
);

/// The display can show each of these characters with seven segments.
const SYMBOLS: &[u8] = cp437!("0123456789-EΓO");
/// From bit 0: top, upper left, middle, upper right, lower left, bottom, lower right.
const SEGMENTS: [u8; 14] =
    [0x7B, 0x48, 0x3D, 0x6D, 0x4E, 0x67, 0x77, 0x49, 0x7F, 0x6F, 0x04, 0x37, 0x13, 0x7B];
/// For each half-row of a digit, from the top, the segments that light its three columns.
const HALF_ROWS: [[u8; 3]; 6] = [
    [0x03, 0x01, 0x09],
    [0x02, 0x00, 0x08],
    [0x16, 0x04, 0x4C],
    [0x10, 0x00, 0x40],
    [0x30, 0x20, 0x60],
    [0x00, 0x00, 0x00],
];

impl Classic {
    pub(super) fn play_on_screen(&mut self) {
        ui::fill(&Rect::new(0, 0, 80, ui::rows()), b' ', PLAIN);
        ui::fill(&Rect::new(BOARD_WIDTH, 0, 80 - BOARD_WIDTH, BOARD_HEIGHT), b' ', PANEL);
        ui::put(LEFT, 1, PANEL_BRIGHT, "Pobeditel on the B3-34");
        ui::paragraph(&Rect::new(LEFT, 10, 24, 4), PANEL, KEYS.as_bytes());
        ui::paragraph(&Rect::new(LEFT, 16, 24, 5), PANEL, LEGEND);
        let (mut typed, mut refusal) = (Text::<20>::new(), "");
        self.draw();
        loop {
            ui::field(0, BOARD_HEIGHT, 80, BRIGHT, ">");
            let shown = if typed.is_empty() { refusal.as_bytes() } else { &typed };
            ui::put(2, BOARD_HEIGHT, BRIGHT, shown);
            video::show_cursor(2 + typed.len() as u8, BOARD_HEIGHT);
            match ui::wait_key() {
                Key::ESCAPE | Key::CTRL_C => return,
                Key::ENTER => {
                    refusal = match self.obey(if typed.is_empty() { b"go" } else { &typed }) {
                        Ok(false) => return,
                        reply => reply.err().unwrap_or_default(),
                    };
                    typed.clear();
                    self.draw();
                }
                key => _ = type_into(&mut typed, key),
            }
        }
    }

    fn draw(&self) {
        let mut text = Text::<8>::new();
        self.write_display(&mut text);
        ui::fill(&Rect::new(LEFT, 3, 22, 5), b' ', GLOW);
        for (place, character) in (0..5).zip(text.iter()) {
            let index = SYMBOLS.iter().position(|symbol| symbol == character);
            draw_digit(LEFT + 2 + 4 * place, SEGMENTS[index.unwrap_or(0)]);
        }
        ui::field(LEFT, 8, 22, PANEL_BRIGHT, &text);
        self.draw_board();
    }

    /// Each piece bears the number of its register.
    fn draw_board(&self) {
        let (mut scene, mut painter) = (Scene::default(), Painter::NEW);
        describe_empty_board(&mut scene);
        for register in 0..5 {
            if let Some(spot) = self.spot_in(register) {
                let side = if register == GOAT_REGISTER { GOAT } else { WOLVES };
                scene.places[usize::from(spot)].piece = Piece::new(side, 0);
            }
        }
        painter.paint(&scene, true, false);
        for register in 0..5 {
            if let Some(spot) = self.spot_in(register) {
                let area = painter.area(spot.into());
                ui::cell(area.x, area.y, b'1' + register, NUMBER);
            }
        }
    }

    /// Where the piece in a register stands, unless that is off the board.
    #[inline(never)]
    fn spot_in(&self, register: u8) -> Option<u8> {
        let square = u8::try_from(self.calculator.pieces[usize::from(register)]).ok()?;
        (matches!(square, 11..=99) && square % 10 != 0).then(|| spot_of(square))
    }
}

fn draw_digit(left: u8, segments: u8) {
    for (y, [upper, lower]) in (4..).zip(HALF_ROWS.as_chunks().0) {
        for (x, (upper, lower)) in (left..).zip(upper.iter().zip(lower)) {
            let halves =
                usize::from(segments & upper != 0) + 2 * usize::from(segments & lower != 0);
            ui::cell(x, y, cp437!(" ▀▄█")[halves], GLOW);
        }
    }
}
