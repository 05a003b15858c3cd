//! What a piece looks like, and drawing it as large as its place allows.

use super::easel::{Easel, inset, middle};
use super::ink::Ink;
use super::sheet::Sheet;
use super::skin::{Art, Skin};
use crate::games::Side;
use crate::games::shell::graphics::order::Kind;
use crate::games::shell::scene::{Colour, Look, Piece};
use pilota::ui::pixels::{Area, Stencil};

/// The frames of a skin's art, in order. The last two are its animals.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
    Man,
    Crowned,
    Stone,
    Cross,
    Ring,
    Goat,
    Wolf,
}

const CHESS_SET: [Shape; 6] =
    [Shape::Pawn, Shape::Knight, Shape::Bishop, Shape::Rook, Shape::Queen, Shape::King];

/// A piece as it is drawn.
#[derive(Clone, Copy)]
pub struct Token {
    pub shape: Shape,
    pub colour: Colour,
    /// Where there are no colours, a piece is black unless this says otherwise.
    pub is_light: bool,
    /// For a stone that nothing else tells apart, and for any piece where there is little room.
    pub letter: u8,
    pub is_lettered: bool,
    /// If not 0, it takes the place of the letter where there are no colours.
    pub badge: u8,
}

impl Token {
    pub const fn plain(shape: Shape, colour: Colour) -> Self {
        let is_light = matches!(colour, Colour::White | Colour::Yellow);
        Self { shape, colour, is_light, letter: b' ', is_lettered: false, badge: 0 }
    }

    #[inline(never)]
    pub fn of(sheet: &Sheet, piece: Piece) -> Option<Self> {
        if sheet.kind == Kind::Grid {
            let look = &sheet.looks[piece.number()];
            return (piece != Piece::NONE && !look.has(Look::PICTURED))
                .then(|| Self::on_grid(look));
        }
        let side = piece.owner()?;
        let by_side = |first, second| if side == Side::First { first } else { second };
        let kind = usize::from(piece.kind());
        let shape = match sheet.kind {
            Kind::Rack => {
                return Some(Self::plain(Shape::Stone, by_side(Colour::Red, Colour::Yellow)));
            }
            Kind::Field | Kind::Grid => Shape::Stone,
            Kind::Chessboard => CHESS_SET[kind - 1],
            Kind::Pasture if side == Side::First => Shape::Goat,
            Kind::Pasture => Shape::Wolf,
            Kind::Matchboxes => Shape::Pawn,
        };
        Some(Self::plain(shape, by_side(Colour::White, Colour::Black)))
    }

    fn on_grid(look: &Look) -> Self {
        use Shape::*;
        const SHAPES: [Shape; 14] = [
            Stone, Pawn, Knight, Bishop, Rook, Queen, King, Man, Crowned, Stone, Cross, Ring, Goat,
            Wolf,
        ];
        let shape = SHAPES[look.figure as usize];
        Self {
            shape,
            colour: look.colour,
            is_light: look.has(Look::LIGHT),
            letter: if look.has(Look::ALONE) { b' ' } else { look.letter.to_ascii_uppercase() },
            is_lettered: shape == Stone,
            badge: look.badge,
        }
    }

    /// The inks of body, detail, shade and highlight.
    fn inks(self, is_two_tone: bool) -> [Ink; 4] {
        use Ink::*;
        match self.colour {
            _ if is_two_tone && self.is_light => [White, Black, White, White],
            _ if is_two_tone => [Black, White, Black, Black],
            Colour::White => [Ivory, Black, Stone, White],
            Colour::Black => [Ebony, Stone, Black, Grey],
            Colour::Red => [Red, Ivory, Frame, Ivory],
            Colour::Yellow => [Yellow, Black, Trace, White],
            Colour::Green => [Green, Ivory, Ebony, Ivory],
            Colour::Blue => [Blue, Ivory, Ebony, Accent],
            Colour::Cyan => [Accent, Black, Blue, White],
        }
    }

    /// Draws it in the middle of `area`, and nowhere outside.
    #[inline(never)]
    pub fn draw<S: Skin>(mut self, easel: &mut Easel<S>, area: &Area) {
        if self.badge != 0 && easel.is_two_tone() {
            (self.letter, self.is_lettered) = (self.badge, true);
        }
        // A black disc would look like one of the rack's holes.
        let is_red_disc = (self.shape, self.colour) == (Shape::Stone, Colour::Red);
        if is_red_disc && easel.is_two_tone() && !self.is_lettered {
            (self.shape, self.is_light) = (Shape::Ring, false);
        }
        let fits = |art: &&Art| art.width <= area.width && art.height <= area.height;
        let (art, frame) = match (self.shape as usize).checked_sub(Shape::Goat as usize) {
            Some(animal) => (Some(const { &S::ANIMALS }).filter(fits), animal),
            None => (
                [const { &S::LARGE }, const { &S::SMALL }].into_iter().find(fits),
                self.shape as usize,
            ),
        };
        let [body, detail, ..] = self.inks(easel.is_two_tone());
        if let Some(art) = art {
            self.paint_coats(easel, &middle(area, art.width, art.height), art, frame);
        } else {
            let is_light_rim = easel.is_two_tone() || body == Ink::Ebony;
            let disc = inset(area, 1, 0);
            easel.disc(&disc, if is_light_rim { detail } else { Ink::Black });
            easel.disc(&inset(&disc, 2, 1), body);
            if self.shape == Shape::Ring {
                easel.disc(&inset(&disc, disc.width / 3, disc.height / 3), detail);
            }
        }
        if (art.is_none() || self.is_lettered) && self.letter != b' ' && area.height >= S::LINE {
            let Area { x, y, .. } = middle(area, 8, S::LINE);
            easel.stencil(x, y, Stencil::new(8, S::LINE, S::glyph(self.letter)), detail);
        }
    }

    /// Its white and its black, if there are no colours and it is just as large as `area`.
    pub fn two_coats<S: Skin>(self, area: &Area) -> Option<[Stencil<'static>; 2]> {
        let (art, frame) = (const { &S::LARGE }, self.shape as usize);
        let is_simple = frame < Shape::Goat as usize && !self.is_lettered && self.badge == 0;
        let fills = (art.width, art.height) == (area.width, area.height);
        (!Easel::<S>::HAS_COLOURS && is_simple && fills).then(|| {
            [art.coats[0].frame(frame), art.coats[2 - usize::from(self.is_light)].frame(frame)]
        })
    }

    fn paint_coats<S: Skin>(self, easel: &mut Easel<S>, area: &Area, art: &Art, frame: usize) {
        let is_two_tone = easel.is_two_tone();
        let mut coat =
            |index: usize, ink| easel.stencil(area.x, area.y, art.coats[index].frame(frame), ink);
        if !Easel::<S>::HAS_COLOURS {
            coat(0, Ink::White);
            return coat(if self.is_light { 1 } else { 2 }, Ink::Black);
        }
        if is_two_tone {
            coat(0, Ink::White);
        }
        coat(1, Ink::Black);
        for (index, ink) in (2..).zip(self.inks(is_two_tone)) {
            coat(index, ink);
        }
    }
}
