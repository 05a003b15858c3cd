//! A game's side: loading the painter, and sending it scenes.

use super::order::{self, Act, Kind};
use crate::games::shell::scene::{
    Chessboard, Event, Field, Figure, Grid, Look, Matchboxes, Pasture, Place, Rack, Scene, Spot,
};
use pilota::base::{Key, Text};
use pilota::dos::relay::{MOST_BYTES, Relay, send};
use pilota::dos::{self, Path};
use pilota::ui;
use pilota::ui::pixels::{Cga640, Ega350, Hercules, Mode, Vga480};

type Bytes = Text<MOST_BYTES>;

/// A kind of board that can be drawn in graphics.
pub trait Sent: Sized {
    /// Which it is.
    const KIND: Kind;

    /// Far memory that the painter leaves for a search's table, or the goat's.
    const SPARE_ROWS: u16 = 26 * 1024 / 16;

    /// Sends what the scene's board says. What never changes goes only to a screen that `is_blank`.
    fn send_board(_scene: &Scene<Self>, _is_blank: bool) {}
}

/// The painter's file for the best mode of the adapter, if it has graphics.
pub fn file_for_adapter() -> Option<&'static str> {
    if Vga480::is_available() {
        Some("BOARDS.VGA")
    } else if Ega350::is_available() {
        Some("BOARDS.EGA")
    } else if Cga640::is_available() {
        Some("BOARDS.CGA")
    } else if Hercules::is_available() {
        Some("BOARDS.HGC")
    } else {
        None
    }
}

/// Hands the screen to the painter in this file, which lies beside the program.
pub fn start(name: &[u8], spare_rows: u16) -> dos::Result<Relay> {
    let mut path = Path::new();
    dos::beside_program(name, &mut path);
    let relay = Relay::start(&path, spare_rows, order::GREETING)?;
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
    let [low, high] = scene.spots.to_le_bytes();
    send(order::SCENE, B::KIND as u8, [scene.size[0], scene.size[1], low, high], &bytes);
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
pub fn show_cursor(spot: Spot, is_shown: bool) {
    tell(order::SPOT_CURSOR, is_shown.into(), spot);
}

/// The nearest spot in an arrow's direction, or `from` if there is none.
pub fn neighbour(from: Spot, arrow: Key) -> Spot {
    let value = u32::from(arrow.0) << 16 | u32::from(from);
    send(order::NEIGHBOUR, 0, value.to_le_bytes(), &[]) as Spot
}

/// The spot where the mouse's button last went down or up.
pub fn spot_clicked() -> Option<Spot> {
    Some(tell(order::SPOT_CLICKED, 0, 0)).filter(|&spot| spot != order::NO_SPOT)
}

#[inline(never)]
fn tell(kind: u8, index: u8, value: u16) -> u16 {
    send(kind, index, u32::from(value).to_le_bytes(), &[]) as u16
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
    /// The compiler and its file need room too.
    const SPARE_ROWS: u16 = 56 * 1024 / 16;

    fn send_board(scene: &Scene<Self>, is_blank: bool) {
        if !is_blank {
            return;
        }
        let grid = &scene.board;
        let looks = &grid.looks[..=usize::from(grid.last_look)];
        let is_stone = |look: &Look| {
            matches!(look.figure, Figure::Lettered | Figure::Stone | Figure::Cross | Figure::Ring)
        };
        let value =
            [grid.has_labels.into(), grid.is_pictured.into(), looks.iter().all(is_stone).into(), 0];
        for (number, look) in (0..=u8::MAX).zip(looks) {
            let Look { letter, badge, figure, colour, traits } = *look;
            send(order::LOOK, number, value, &[letter, badge, figure as u8, colour as u8, traits]);
        }
        for index in 0..scene.places.len() {
            let ([low, high], [x, y]) = ((index as Spot).to_le_bytes(), grid.sites[index]);
            send(order::SITE, 0, [low, high, x, y], &grid.names[index]);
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
