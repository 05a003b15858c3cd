//! Takes a game's messages, one after the other.

use super::board::Board;
use super::cells::Cells;
use super::easel::{BOARD_CELLS, Easel, Keepsake};
use super::ink::Ink;
use super::mouse::Mouse;
use super::sheet::{Sheet, numbers};
use super::skin::Skin;
use crate::games::shell::graphics::order;
use crate::games::shell::scene::Spot;
use pilota::base::Key;
use pilota::dos::relay::{self, Message, kind};
use pilota::dos::{self, Once};
use pilota::ui::pixels::{Area, Canvas};

/// All that the painter remembers.
pub struct Studio {
    cells: Cells,
    sheet: Sheet,
    board: Board,
    stamp: Keepsake,
}

impl Studio {
    /// All zero bytes, for a static.
    pub const NEW: Self =
        Self { cells: Cells::NEW, sheet: Sheet::NEW, board: Board::NEW, stamp: [0; _] };
}

/// A painter with the screen in its mode.
pub struct Server<'a, S: Skin> {
    easel: Easel<'a, S>,
    mouse: Mouse<S>,
    cells: &'a mut Cells,
    sheet: &'a mut Sheet,
    board: &'a mut Board,
}

impl<'a, S: Skin> Server<'a, S> {
    /// The first answer of a painter that has the screen.
    pub const GREETING: u32 = order::GREETING as u32;

    /// Sets the mode.
    pub fn open(Studio { cells, sheet, board, stamp }: &'a mut Studio) -> dos::Result<Self> {
        let easel = Easel::new(Canvas::open()?, stamp);
        Ok(Self { mouse: Mouse::start(&easel), easel, cells, sheet, board })
    }

    /// Where a spot of the last scene lies.
    pub fn area(&self, spot: Spot) -> Area {
        self.board.area(spot)
    }

    /// Obeys any message but the last, and returns the answer.
    pub fn answer(&mut self, message: &Message) -> u32 {
        let Self { easel, mouse, cells, sheet, board } = self;
        let (index, [first, second, third, fourth]) = (message.index, message.value);
        let (low, high) =
            (u16::from_le_bytes([first, second]), u16::from_le_bytes([third, fourth]));
        if message.kind == kind::MOUSE {
            return u32::from_le_bytes(mouse.serve(easel, index, first));
        }
        mouse.lift(easel);
        match message.kind {
            kind::CELLS => cells.write(easel, message.value, index, message.bytes()),
            kind::CURSOR => cells.move_caret(easel, [first, second]),
            kind::NOTICE => cells.show_notice(easel, first, second),
            kind::END_NOTICE => cells.end_notice(easel),
            order::OPEN => {
                easel.prepare(index != 0);
                return easel.is_two_tone().into();
            }
            order::CLEAR if index != 0 => {
                easel.fill(&Easel::<S>::board_above(BOARD_CELLS.1), Ink::Ground)
            }
            order::CLEAR => cells.clear(easel),
            order::PAINT => {
                board.paint(easel, cells, sheet, index != 0, message.value);
                sheet.has_other_words = false;
            }
            order::SPOT_CURSOR => board.show_cursor(easel, sheet, low, index != 0),
            order::NEIGHBOUR => {
                return board.neighbour::<S>(sheet, low, Key(high)).into();
            }
            order::SPOT_CLICKED => {
                return board.spot_at::<S>(sheet, mouse.clicked).unwrap_or(order::NO_SPOT).into();
            }
            order::MEASURE => return measure(easel, index),
            order::PIXELS => {
                let line =
                    Area::new(8 * i16::from(first), high.cast_signed(), 8 * i16::from(second), 1);
                easel.canvas.restore(line, message.bytes());
            }
            order::AREA => {
                let mut area = [0; 4];
                numbers(message.bytes(), &mut area);
                let [x, y, width, height] = area.map(u16::cast_signed);
                board.expose(low, Area::new(x, y, width, height));
            }
            _ => sheet.take(message),
        }
        0
    }
}

/// The answer to `MEASURE`.
fn measure<S: Skin>(easel: &Easel<S>, what: u8) -> u32 {
    let Area { width, height, .. } = Easel::<S>::board_above(BOARD_CELLS.1);
    let planes = if Easel::<S>::HAS_COLOURS { 4 } else { 1 };
    match what {
        order::SIZE => u32::from(height.cast_unsigned()) << 16 | u32::from(width.cast_unsigned()),
        order::GRAIN => u32::from_le_bytes([
            S::LARGE.width as u8,
            S::LARGE.height as u8,
            planes,
            easel.is_two_tone().into(),
        ]),
        ink => S::PALETTE.map_or(0, |palette| palette.inks[usize::from(ink % 16)]),
    }
}

/// All of a painter's program. The game frees its memory, so it never returns.
pub fn serve<S: Skin>() -> ! {
    static STUDIO: Once<Studio> = Once::new(Studio::NEW);
    relay::begin_serving();
    let mut message = Message::EMPTY;
    let last_answer = match Server::<S>::open(STUDIO.take()) {
        Err(error) => error.0.into(),
        Ok(mut server) => {
            let mut answer = Server::<S>::GREETING;
            loop {
                relay::receive(answer, &mut message);
                if message.kind == kind::CLOSE {
                    break 0;
                }
                answer = server.answer(&message);
            }
        }
    };
    loop {
        relay::receive(last_answer, &mut message);
    }
}
