//! A game's side: loading the painter, and sending it scenes.

use super::order::{self, Act, Kind};
use crate::games::shell::scene::{
    Chessboard, Event, Field, Grid, Matchboxes, Pasture, Place, Rack, Scene,
};
use pilota::base::{Key, Text};
use pilota::dos::relay::{MOST_BYTES, Relay, send};
use pilota::dos::{self, Path};
use pilota::ui;
use pilota::ui::pixels::{Cga640, Ega350, Hercules, Mode, Vga480};

/// Far memory that the painter leaves for a search's table, or the goat's.
const SPARE_ROWS: u16 = 26 * 1024 / 16;

type Bytes = Text<MOST_BYTES>;

/// A kind of board that can be drawn in graphics.
pub trait Sent: Sized {
    /// Which it is.
    const KIND: Kind;

    /// Sends what the scene's board says. What never changes goes only to a screen that `is_blank`.
    fn send_board(_scene: &Scene<Self>, _is_blank: bool) {}
}

/// The painter's file for the best mode of the adapter, if it has graphics.
pub fn file_for_adapter() -> Option<&'static [u8]> {
    if Vga480::is_available() {
        Some(b"BOARDS.VGA")
    } else if Ega350::is_available() {
        Some(b"BOARDS.EGA")
    } else if Cga640::is_available() {
        Some(b"BOARDS.CGA")
    } else if Hercules::is_available() {
        Some(b"BOARDS.HGC")
    } else {
        None
    }
}

/// Hands the screen to the painter in this file, which lies beside the program.
pub fn start(name: &[u8]) -> dos::Result<Relay> {
    let mut path = Path::new();
    dos::beside_program(name, &mut path);
    let relay = Relay::start(&path, SPARE_ROWS, order::GREETING)?;
    if tell(order::OPEN, ui::is_mono().into(), 0) != 0 {
        ui::use_mono();
    }
    Ok(relay)
}

/// Blanks the screen, much faster than cells would.
pub fn clear() {
    tell(order::CLEAR, 0, 0);
}

/// Blanks the board, and leaves the panel.
pub fn clear_board() {
    tell(order::CLEAR, 1, 0);
}

/// Brings the board up to date, as the text painter's `paint` does.
pub fn paint<B: Sent>(scene: &Scene<B>, is_blank: bool, is_fresh: bool) {
    let mut bytes = Bytes::new();
    bytes.add(scene.column_labels.as_flattened()).add(scene.row_labels.as_flattened());
    send(order::SCENE, 0, [B::KIND as u8, scene.size[0], scene.size[1], scene.spots], &bytes);
    send_places(&scene.places);
    if is_blank {
        send_words(0, &scene.sides);
    }
    B::send_board(scene, is_blank);
    let act = match scene.event {
        _ if !is_fresh => [Act::Nothing as u8, 0, 0, 0],
        Event::None => [Act::Move as u8, 0, 0, 0],
        Event::Fall => [Act::Fall as u8, 0, 0, 0],
        Event::Push { entry, length } => [Act::Push as u8, entry, length, 0],
        Event::Draw { matchbox } => [Act::Draw as u8, matchbox, 0, 0],
    };
    send(order::PAINT, is_blank.into(), act, &[]);
}

/// Draws the cursor on a spot, or puts back what it hid.
pub fn show_cursor(spot: u8, is_shown: bool) {
    tell(order::SPOT_CURSOR, spot, is_shown.into());
}

/// The nearest spot in an arrow's direction, or `from` if there is none.
pub fn neighbour(from: u8, arrow: Key) -> u8 {
    tell(order::NEIGHBOUR, from, arrow.0)
}

/// The spot where the mouse's button last went down or up.
pub fn spot_clicked() -> Option<u8> {
    Some(tell(order::SPOT_CLICKED, 0, 0)).filter(|&spot| spot != order::NO_SPOT)
}

#[inline(never)]
fn tell(kind: u8, index: u8, value: u16) -> u8 {
    send(kind, index, u32::from(value).to_le_bytes(), &[]) as u8
}

#[inline(never)]
fn send_places(places: &[Place]) {
    let mut bytes = [[0; 4]; MOST_BYTES / 4];
    for part in places.chunks(bytes.len()) {
        for (bytes, place) in bytes.iter_mut().zip(part) {
            *bytes = place.to_bytes();
        }
        send(order::PLACES, 0, [0; 4], bytes[..part.len()].as_flattened());
    }
}

#[inline(never)]
fn send_words(first: u8, words: &[&[u8]; 2]) {
    send(order::WORDS, first, [0; 4], words[0]);
    send(order::WORDS, first + 1, [0; 4], words[1]);
}

#[inline(never)]
fn send_numbers(kind: u8, index: u8, value: [u8; 4], numbers: &[u16]) {
    let mut bytes = Bytes::new();
    for number in numbers {
        bytes.add(&number.to_le_bytes());
    }
    send(kind, index, value, &bytes);
}

impl Sent for Rack {
    const KIND: Kind = Kind::Rack;
}

impl Sent for Field {
    const KIND: Kind = Kind::Field;
}

impl Sent for Chessboard {
    const KIND: Kind = Kind::Chessboard;
}

impl Sent for Pasture {
    const KIND: Kind = Kind::Pasture;

    fn send_board(scene: &Scene<Self>, _is_blank: bool) {
        send_words(order::FIRST_CAPTION, &scene.board.captions);
    }
}

impl Sent for Grid {
    const KIND: Kind = Kind::Grid;

    fn send_board(scene: &Scene<Self>, is_blank: bool) {
        if !is_blank {
            return;
        }
        let (grid, mut bytes) = (&scene.board, Bytes::new());
        bytes.add(grid.letters.as_flattened());
        for figure in grid.figures {
            bytes.push(figure as u8);
        }
        let [first, second] = grid.colours;
        let value = [first as u8, second as u8, grid.light_side as u8, grid.has_labels.into()];
        send(order::GRID, 0, value, &bytes);
        for index in 0..scene.places.len() {
            let [x, y] = grid.sites[index];
            send(order::SITE, index as u8, [x, y, 0, 0], &grid.names[index]);
        }
    }
}

impl Sent for Matchboxes {
    const KIND: Kind = Kind::Matchboxes;

    fn send_board(scene: &Scene<Self>, _is_blank: bool) {
        let Self { counters, boxes, tally } = &scene.board;
        if let Some(it) = counters {
            let winner = it.winner.map_or(0, |side| side as u8 + 1);
            send(order::COUNTERS, 0, [it.count, it.left, it.just_taken, winner], &it.piles);
        }
        for it in boxes.iter() {
            send_numbers(order::MATCHBOX, 0, [it.held, it.thrown, it.drawn, it.left], &it.pawns);
        }
        let value = (u32::from(tally.wins) << 16 | u32::from(tally.games)).to_le_bytes();
        send_numbers(order::TALLY, tally.scale, value, &tally.bars);
    }
}
