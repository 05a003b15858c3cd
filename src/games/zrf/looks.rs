//! What the pieces of a game look like: letters, colours and figures.

use super::ruleset::{Cell, MAX_PLAYERS, Ruleset};
use crate::games::shell::scene::{Colour, Figure, Look};

/// The colours of players whose names say none, as far as they are free.
const STOCK: [Colour; MAX_PLAYERS as usize] = [
    Colour::White,
    Colour::Red,
    Colour::Black,
    Colour::Yellow,
    Colour::Green,
    Colour::Blue,
    Colour::Cyan,
];

impl Ruleset {
    /// Whether there is one type of piece, and the players' initials all differ.
    #[inline(never)]
    fn goes_by_initials(&self) -> bool {
        let is_unique =
            |player| (0..player).all(|earlier| self.initial(earlier) != self.initial(player));
        self.pieces == 1 && self.players > 1 && (0..self.players).all(is_unique)
    }

    fn initial(&self, player: u8) -> u8 {
        let mut letters = self.player_name(player).iter();
        letters.find(|&&letter| letter != b'?').unwrap_or(&b'?').to_ascii_uppercase()
    }

    /// The letter of a piece: a capital for the first player. With one type it is the player's.
    #[inline(never)]
    pub fn letter(&self, cell: Cell) -> u8 {
        let (player, letter) =
            (self.player_of(cell), self.letters[usize::from(self.types[usize::from(cell)])]);
        match player {
            _ if self.goes_by_initials() => self.initial(player),
            0 => letter,
            _ => letter.to_ascii_lowercase(),
        }
    }

    /// The number of a piece's player where its letter cannot tell it; else 0.
    #[inline(never)]
    pub fn badge(&self, cell: Cell) -> u8 {
        let player = self.player_of(cell);
        if player < 2 || self.goes_by_initials() { 0 } else { b'1' + player }
    }

    /// Fills in the look of each cell.
    #[inline(never)]
    pub fn describe_looks(&self, looks: &mut [Look; 256]) {
        let named = |player| Colour::find(self.player_name(player));
        let mut taken = (0..self.players)
            .filter_map(named)
            .fold(0u8, |taken, colour| taken | 1 << colour as u8);
        let light =
            (0..self.players).find(|&player| named(player) == Some(Colour::White)).unwrap_or(0);
        let figures = &self.figures[1..=usize::from(self.pieces)];
        let has_men = figures
            .iter()
            .any(|&figure| figure == Figure::Man as u8 || figure == Figure::Checker as u8);
        let is_noughts = self.players == 2
            && self.pieces == 1
            && matches!(&[self.letter(1), self.letter(2)], b"XO" | b"OX");
        for player in 0..self.players {
            // White is for the first player, or for the last of seven.
            let is_free = |colour: &Colour| taken & 1 << *colour as u8 == 0;
            let stock = STOCK.into_iter().skip((player != 0).into()).find(is_free);
            let colour = named(player).or(stock).unwrap_or(Colour::White);
            taken |= 1 << colour as u8;
            for (piece, &figure) in (1..=u8::MAX).zip(figures) {
                let cell = self.cell(player, piece);
                let (letter, mut badge) = (self.letter(cell), self.badge(cell));
                let figure = match Figure::ALL[usize::from(figure)] {
                    _ if is_noughts && letter == b'X' => Figure::Cross,
                    _ if is_noughts => Figure::Ring,
                    Figure::King if has_men => Figure::Crowned,
                    Figure::Checker => Figure::Man,
                    Figure::Disc | Figure::Disk => Figure::Stone,
                    figure => figure,
                };
                // Two tones tell only the light player from the others.
                if self.players > 2
                    && player != light
                    && self.pieces == 1
                    && badge == 0
                    && self.goes_by_initials()
                {
                    badge = letter;
                }
                let traits = ((piece - 1) % 4)
                    | if player == light { Look::LIGHT } else { 0 }
                    | if self.pieces == 1 { Look::ALONE } else { 0 };
                looks[usize::from(cell)] = Look { letter, badge, figure, colour, traits };
            }
        }
    }
}
