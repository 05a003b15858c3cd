//! Who plays each seat. Most games have the two of their sides; a rules file may have one, or more.

use super::{PERSON, Rules, Shell};

/// The level at which dice are thrown. The game knows that they are dice.
const CHANCE: u8 = 1;

impl Shell<'_> {
    /// Who plays a seat: [`PERSON`] or a level.
    #[inline(always)]
    pub fn player<G: Rules>(&mut self, seat: u8) -> &mut u8 {
        match usize::from(seat) {
            further @ 2.. if G::MOST_SEATS > 2 => &mut self.further_players[further - 2],
            seat => &mut self.players[seat % 2],
        }
    }

    /// The same, to be read.
    #[inline(always)]
    pub fn player_at<G: Rules>(&self, seat: u8) -> u8 {
        match usize::from(seat) {
            further @ 2.. if G::MOST_SEATS > 2 => self.further_players[further - 2],
            seat => self.players[seat % 2],
        }
    }

    /// Who is to move.
    #[inline(always)]
    pub fn mover<G: Rules>(&self, game: &G) -> u8 {
        game.seat().map_or(CHANCE, |seat| self.player_at::<G>(seat))
    }

    /// Whether a person has any seat.
    #[inline(always)]
    pub fn has_person<G: Rules>(&self, game: &G) -> bool {
        (0..game.seats()).any(|seat| self.player_at::<G>(seat) == PERSON)
    }

    /// Changes who plays each seat that a game of this program may have.
    #[inline(always)]
    pub fn reseat<G: Rules>(&mut self, change: impl Fn(u8) -> u8) {
        self.players = self.players.map(&change);
        if G::MOST_SEATS > 2 {
            self.further_players.iter_mut().for_each(|player| *player = change(*player));
        }
    }
}
