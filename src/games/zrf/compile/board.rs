//! Compiles the board: squares, links, zones and symmetry.

use super::{Compiler, KILLED};
use crate::games::zrf::fault::Problem;
use crate::games::zrf::read::{Kind, word};
use crate::games::zrf::ruleset::{MAP_BYTES, Ruleset, SECOND};

/// The longest name of a square, which keeps a turn within a line of the move list.
const MAX_NAME: usize = 12;

impl Compiler<'_> {
    /// `(board clause...)`, in four passes: what is killed, squares, links, and what changes links.
    pub(super) fn board(&mut self, rules: &mut Ruleset) {
        if rules.squares != 0 {
            return self.fault(Problem::Twice);
        }
        for pass in 0..4 {
            self.reader.restart_list();
            while self.reader.next_list() {
                match (self.reader.token, pass) {
                    (word::KILL_POSITIONS, 0) => self.kill_positions(),
                    (word::GRID, 1) => self.grid(rules),
                    (word::POSITIONS | word::DUMMY, 1) => self.positions(rules),
                    (word::LINKS, 2) => self.links(rules),
                    (word::ZONE, 2) => self.zone(rules),
                    (word::UNLINK, 3) => self.unlink(rules),
                    (word::SYMMETRY, 3) => self.symmetry(rules),
                    (word::GRID | word::POSITIONS..=word::ZONE, _) => {}
                    _ => self.reader.skip_cosmetic(),
                }
                self.reader.leave();
            }
        }
    }

    fn kill_positions(&mut self) {
        while self.reader.next() {
            self.reader.set_meaning(Kind::Square, KILLED);
        }
    }

    /// `(positions (name left top right bottom)...)`, or `(dummy name...)` for squares with no place.
    fn positions(&mut self, rules: &mut Ruleset) {
        while self.reader.next() {
            let is_list = self.open_if_list();
            let square = self.new_square(rules);
            let centre = if is_list { self.rectangle() } else { [i16::MAX; 2] };
            self.centres.set(square, centre);
            self.close_if(is_list);
        }
    }

    /// The centre of the rectangle that the next four numbers give.
    #[inline(never)]
    pub(super) fn rectangle(&mut self) -> [i16; 2] {
        let mut centre = [0; 2];
        for axis in 0..4 {
            centre[axis % 2] += self.reader.number() / 2;
        }
        centre
    }

    /// Declares the square that the item in hand names. Returns 0 if it is killed.
    #[inline(never)]
    pub(super) fn new_square(&mut self, rules: &mut Ruleset) -> u8 {
        let square = self.declare(rules, Kind::Square);
        if square == KILLED {
            return 0;
        } else if square > rules.squares {
            rules.squares = square;
            let names = &mut rules.names;
            let start = names.squares.len();
            self.reader.spell(&mut names.squares);
            names.square_ends[usize::from(square)] = names.squares.len() as u16;
            if names.squares.overflowed() || names.squares.len() - start > MAX_NAME {
                self.fault(Problem::LongName);
            }
        }
        square
    }

    /// The square in hand, or 0 if it is killed: links and zones may still name such.
    #[inline(never)]
    fn square_or_killed(&mut self) -> u8 {
        if self.reader.meaning(Kind::Square) == KILLED { 0 } else { self.known(Kind::Square) }
    }

    /// The two squares of a list whose first is in hand.
    fn pair(&mut self) -> (u8, u8) {
        let from = self.square_or_killed();
        self.reader.next();
        let to = self.square_or_killed();
        self.reader.close();
        (from, to)
    }

    /// `(links direction (from to)...)`
    fn links(&mut self, rules: &mut Ruleset) {
        self.reader.item();
        let direction = self.declare(rules, Kind::Direction);
        while self.reader.next_list() {
            if let (from @ 1.., to) = self.pair() {
                *rules.entry(direction, from) = to;
            }
        }
    }

    /// `(unlink item...)`, where an item is `(square square)` or a square that loses all links.
    fn unlink(&mut self, rules: &mut Ruleset) {
        while self.reader.next() {
            let is_pair = self.open_if_list();
            let (one, other) = if is_pair { self.pair() } else { (self.square_or_killed(), 0) };
            for index in 0..rules.directions.len() {
                let direction = rules.directions[index];
                for from in 1..rules.squares + 1 {
                    let to = rules.entry(direction, from);
                    let is_cut = |a, b| a == one && (b == other || !is_pair);
                    if is_cut(from, *to) || is_cut(*to, from) {
                        *to = 0;
                    }
                }
            }
        }
    }

    /// `(symmetry player (direction meaning)...)`
    fn symmetry(&mut self, rules: &mut Ruleset) {
        self.reader.item();
        let side = self.side() & SECOND;
        while self.reader.next_list() {
            let direction = self.known(Kind::Direction);
            let meant = self.next_known(Kind::Direction);
            rules.turn(direction | side, meant);
            self.reader.close();
        }
    }

    /// `(zone (name name) (players player...) (positions square...))`
    fn zone(&mut self, rules: &mut Ruleset) {
        let (mut zone, mut sides) = (0, 0);
        for wants_squares in [false, true] {
            self.reader.restart_list();
            while self.reader.next_list() {
                match self.reader.token {
                    word::NAME => {
                        self.reader.item();
                        zone = self.declare(rules, Kind::Zone);
                    }
                    word::PLAYERS => sides = self.sides(),
                    word::POSITIONS => {
                        while wants_squares && self.reader.next() {
                            if let square @ 1.. = self.square_or_killed() {
                                *rules.entry(zone, square) |= sides;
                            }
                        }
                    }
                    word::HELP => {}
                    _ => self.reader.skip_cosmetic(),
                }
                self.reader.leave();
            }
            if zone == 0 || sides == 0 {
                return self.fault(Problem::BareZone);
            }
        }
    }

    /// The direction that undoes `direction`, for each player after symmetry.
    pub(super) fn opposite(&mut self, rules: &mut Ruleset, direction: u8) -> u8 {
        let opposite = self.reverse(rules, direction);
        for side in [0, SECOND] {
            let start = rules.map_starts[usize::from((direction | side) & 0x7F)];
            let meant = self.reverse(rules, (start / MAP_BYTES as u16) as u8);
            rules.turn(opposite | side, meant);
        }
        opposite
    }

    /// A map with the links of `map` reversed.
    #[inline(never)]
    fn reverse(&mut self, rules: &mut Ruleset, map: u8) -> u8 {
        let index = usize::from(map % 64);
        if self.reverses[index] == 0 {
            let reverse = self.allocate(Kind::Direction);
            self.reverses[index] = reverse;
            for from in 1..rules.squares + 1 {
                if let to @ 1.. = *rules.entry(map, from)
                    && !self.reader.failed()
                {
                    *rules.entry(reverse, to) = from;
                }
            }
        }
        self.reverses[index]
    }
}
