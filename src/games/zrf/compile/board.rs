//! Compiles the board: squares, links, zones and symmetry.

use super::Compiler;
use super::names::KILLED;
use crate::games::zrf::code::JUMP;
use crate::games::zrf::engine::Engine;
use crate::games::zrf::fault::Problem;
use crate::games::zrf::papers::{Site, Tag};
use crate::games::zrf::read::{Kind, word};
use crate::games::zrf::ruleset::{MAPS, MAX_SQUARES, MAX_WORD, Ruleset, Square};
use pilota::base::Text;

/// Left, top, right and bottom.
pub type Rectangle = [i16; 4];

/// That of a square which is not drawn.
pub const NOWHERE: Rectangle = [i16::MAX; 4];

impl Compiler {
    /// `(board clause...)`, in passes: what is killed, squares, the links of grids, other links, and
    /// what changes links.
    pub(super) fn board(&mut self, engine: &mut Engine) {
        if engine.rules.squares != 0 {
            return self.fault(Problem::Twice);
        }
        for pass in 0..4 {
            // A grid's squares are noted in one pass, and read in the next.
            self.making.noted = 0;
            self.reader.restart_list();
            while self.reader.next_list() {
                let rules = &mut engine.rules;
                match (self.reader.token, pass) {
                    (word::KILL_POSITIONS, 0) => self.kill_positions(),
                    (word::GRID, 1) => self.grid_squares(engine),
                    (word::POSITIONS | word::DUMMY, 1) => self.positions(rules),
                    (word::GRID, 2) => self.grid_links(engine),
                    (word::LINKS, 3) => self.links(rules),
                    (word::ZONE, 2) => self.zone(rules),
                    (word::IMAGE, 2) if self.reader.next() => self.picture(rules, 0),
                    (word::IMAGE | word::GRID | word::POSITIONS..=word::ZONE, _) => {}
                    _ => self.reader.skip_cosmetic(),
                }
                self.reader.leave();
            }
        }
        self.reader.restart_list();
        while self.reader.next_list() {
            match self.reader.token {
                word::UNLINK => self.unlink(&mut engine.rules),
                word::SYMMETRY => self.symmetry(&mut engine.rules),
                _ => {}
            }
            self.reader.leave();
        }
    }

    fn kill_positions(&mut self) {
        while self.reader.next() {
            self.reader.set_square(KILLED);
        }
    }

    /// `(positions (name left top right bottom)...)`, or `(dummy name...)` for squares with no place.
    fn positions(&mut self, rules: &mut Ruleset) {
        while self.reader.next() {
            let is_list = self.open_if_list();
            let square = self.new_square(rules);
            let rectangle = if is_list { self.rectangle() } else { NOWHERE };
            self.place_square(rules, square, &rectangle);
            self.close_if(is_list);
        }
    }

    /// The next four numbers.
    #[inline(never)]
    pub(super) fn rectangle(&mut self) -> Rectangle {
        let mut rectangle = [0; 4];
        for side in &mut rectangle {
            *side = self.reader.number();
        }
        rectangle
    }

    /// Declares the square that the item in hand names. Returns 0 if it is killed.
    #[inline(never)]
    pub(super) fn new_square(&mut self, rules: &mut Ruleset) -> Square {
        match self.reader.square() {
            0 if rules.squares == MAX_SQUARES => self.fault(Problem::ManySquares),
            0 => {
                let mut paper = Text::<{ Site::BYTES as usize + MAX_WORD }>::new();
                self.reader.spell(paper.add(&[0; Site::BYTES as usize]));
                let entry = self.file(rules, Tag::Square, 0, &paper);
                // The pool holds nothing else yet.
                self.emit_word(rules, entry);
                rules.squares += 1;
                self.reader.set_square(rules.squares);
                return rules.squares;
            }
            KILLED => {}
            square => return square,
        }
        0
    }

    #[inline(never)]
    pub(super) fn place_square(&mut self, rules: &mut Ruleset, square: Square, at: &Rectangle) {
        if square != 0 && !self.reader.failed() {
            let sides = at.map(i16::to_le_bytes);
            rules.papers.replace(rules.paper(square) + Site::RECTANGLE, sides.as_flattened());
        }
    }

    /// The map of the direction or zone in hand, which is new if the name is.
    #[inline(never)]
    pub(super) fn declare_map(&mut self, rules: &mut Ruleset, kind: Kind) -> u16 {
        let is_new = self.reader.meaning(kind) == 0;
        let number = self.declare(kind);
        if is_new {
            let map = self.allocate(rules, rules.squares + 1);
            rules.maps.iter_mut().skip(number.into()).step_by(MAPS).for_each(|own| *own = map);
            let free = rules.directions.iter_mut().find(|direction| **direction == 0);
            if let (Kind::Direction, Some(free)) = (kind, free) {
                *free = number;
            }
        }
        rules.plain_map(number)
    }

    /// The two squares of a list whose first is in hand.
    fn pair(&mut self) -> (Square, Square) {
        let from = self.square_or_killed();
        self.reader.next();
        let to = self.square_or_killed();
        self.reader.close();
        (from, to)
    }

    /// `(links direction (from to)...)`
    fn links(&mut self, rules: &mut Ruleset) {
        self.reader.item();
        let map = self.declare_map(rules, Kind::Direction);
        while self.reader.next_list() {
            if let (from @ 1.., to) = self.pair() {
                rules.pool.set(map + from, to);
            }
        }
    }

    /// `(unlink item...)`, where an item is `(square square)` or a square that loses all links.
    fn unlink(&mut self, rules: &mut Ruleset) {
        while self.reader.next() {
            let is_pair = self.open_if_list();
            let (one, other) = if is_pair { self.pair() } else { (self.square_or_killed(), 0) };
            for direction in rules.directions.into_iter().take_while(|&number| number != 0) {
                let map = rules.plain_map(direction);
                let is_cut = |a, b| a == one && (b == other || !is_pair);
                let mut cut = |from: Square| {
                    let to = rules.pool.get(map + from);
                    if is_cut(from, to) || is_cut(to, from) {
                        rules.pool.set(map + from, 0);
                    }
                };
                if is_pair {
                    [one, other].into_iter().for_each(&mut cut);
                } else {
                    (1..=rules.squares).for_each(&mut cut);
                }
            }
        }
    }

    /// `(symmetry player (direction meaning)...)`
    fn symmetry(&mut self, rules: &mut Ruleset) {
        self.reader.item();
        let own = usize::from(self.known_player()) * MAPS;
        while self.reader.next_list() {
            let direction = self.known(Kind::Direction);
            rules.maps[own + usize::from(direction)] =
                rules.plain_map(self.next_known(Kind::Direction));
            self.reader.close();
        }
    }

    /// `(zone (name name) (players player...) (positions square...))`
    fn zone(&mut self, rules: &mut Ruleset) {
        let (mut map, mut owners) = (0, 0);
        for wants_squares in [false, true] {
            self.reader.restart_list();
            while self.reader.next_list() {
                match self.reader.token {
                    word::NAME | word::PLAYERS if wants_squares => {}
                    word::NAME => {
                        self.reader.item();
                        map = self.declare_map(rules, Kind::Zone);
                    }
                    word::PLAYERS => owners = self.owners(),
                    word::POSITIONS => {
                        while wants_squares && self.reader.next() {
                            if let square @ 1.. = self.square_or_killed() {
                                let at = map + square;
                                rules.pool.set(at, rules.pool.get(at) | u16::from(owners));
                            }
                        }
                    }
                    word::HELP => {}
                    _ => self.reader.skip_cosmetic(),
                }
                self.reader.leave();
            }
            if map == 0 || owners == 0 {
                return self.fault(Problem::BareZone);
            }
        }
    }

    /// The direction that undoes `direction`, for each player after symmetry. Its maps lie amid the
    /// code, which jumps over them.
    #[inline(never)]
    pub(super) fn opposite(&mut self, rules: &mut Ruleset, direction: u8) -> u8 {
        let index = usize::from(direction) % MAPS;
        if self.making.reverses[index] != 0 {
            return self.making.reverses[index];
        }
        let opposite = self.new_number(Kind::Direction);
        self.making.reverses[index] = opposite;
        self.emit(rules, JUMP, 0);
        let jump = self.allocate(rules, 1);
        for player in 0..rules.players {
            let map = rules.map(player, direction);
            let twin = (0..player).find(|&earlier| rules.map(earlier, direction) == map);
            let reverse = match twin {
                Some(earlier) => rules.map(earlier, opposite),
                None => self.reverse(rules, map),
            };
            rules.maps[usize::from(player) * MAPS + usize::from(opposite)] = reverse;
        }
        self.land(rules, jump);
        opposite
    }

    /// A map with the links of `map` reversed.
    fn reverse(&mut self, rules: &mut Ruleset, map: u16) -> u16 {
        let reverse = self.allocate(rules, rules.squares + 1);
        for from in 1..if self.reader.failed() { 0 } else { rules.squares + 1 } {
            if let to @ 1.. = rules.pool.get(map + from) {
                rules.pool.set(reverse + to, from);
            }
        }
        reverse
    }
}
