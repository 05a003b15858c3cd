//! A rules file as a game of the shell.

use super::compile::Compiler;
use super::engine::Engine;
use super::fault::Fault;
use super::request::Request;
use super::ruleset::{BOTH, FIRST, SECOND, seat};
use super::search::{Effort, Search};
use crate::games::search::{Clock, Level, seconds};
use crate::games::shell::{MoveText, Player, Rules};
use crate::games::{Outcome, Reply, Side};
use pilota::base::{Random, Text, TextBuf, parse};

/// How hard each level tries.
const EFFORTS: [Effort; 5] = [
    Effort { depth: 1, noise: 255 },
    Effort { depth: 2, noise: 63 },
    Effort { depth: 30, noise: 0 },
    Effort { depth: 30, noise: 0 },
    Effort { depth: 30, noise: 0 },
];

const RULES_FAIL: &str = "the rules file has a fault, which show points at";

/// The game that a rules file describes. Before it is loaded it is all zero bytes.
pub struct Zrf {
    /// The last fault that stopped a move, until it is shown.
    pub fault: Fault,
    /// The number of the game within its file, from 0.
    pub(super) variant: u16,
    pub(super) request: Request,
    search: Search,
    pub(super) engine: Engine,
}

impl Zrf {
    /// No game.
    pub const EMPTY: Self = Self {
        fault: Fault::NONE,
        variant: 0,
        request: Request::EMPTY,
        search: Search::EMPTY,
        engine: Engine::EMPTY,
    };

    /// Compiles a file's game or variant `number`, from 0. If that fails, its reader has the error.
    #[inline(never)]
    pub fn load_rules(&mut self, compiler: &mut Compiler, number: u16) -> bool {
        self.variant = number;
        let is_sound = compiler.compile(number, &mut self.engine);
        if is_sound {
            self.search.evaluation.study(&mut self.engine);
        }
        is_sound
    }

    /// Plays a turn of random parts, and appends it to `text`. The game must not be over.
    /// Returns `false` if the rules go wrong, and then [`fault`](Self::fault) says how.
    #[inline(never)]
    pub fn play_at_random(&mut self, random: &mut Random, text: &mut TextBuf) -> bool {
        let engine = &mut self.engine;
        engine.tidy();
        let root = engine.trail.len();
        loop {
            let mut at = engine.state.list;
            for _ in 0..random.below(engine.parts().count() as u16) {
                at = engine.after(at);
            }
            if !engine.play_and_write(at, text) {
                engine.commit(root);
                return self.check_rules().is_ok();
            }
        }
    }

    /// The side that has this owner bit. The shell's first side is the one that opens.
    pub(super) fn side_of(&self, owner: u8) -> Side {
        if owner == self.opener() { Side::First } else { Side::Second }
    }

    fn opener(&self) -> u8 {
        self.engine.rules.turns.first().map_or(FIRST, |turn| turn.side)
    }

    /// The letter of a piece: a capital for the first player. With one type it is the player's.
    #[inline(never)]
    pub(super) fn letter(&self, cell: u8) -> u8 {
        let names = &self.engine.rules.names;
        let initial = |side| *names.players[seat(side)].first().unwrap_or(&0);
        if self.engine.rules.pieces == 1 && initial(FIRST) != initial(SECOND) {
            initial(cell & BOTH).to_ascii_uppercase()
        } else {
            names.letter(cell) | if cell & FIRST == 0 { 0x20 } else { 0 }
        }
    }

    /// Appends the pieces that a player has off the board, such as `in hand: P 3, N 1`.
    #[inline(never)]
    pub(super) fn write_reserve(&self, side: u8, out: &mut TextBuf) {
        let mut lead = "in hand: ";
        for cell in side + 1..side + 1 + self.engine.rules.pieces {
            if let count @ 1.. = self.engine.reserves[usize::from(cell)] {
                out.add(core::mem::replace(&mut lead, ", "))
                    .push(self.letter(cell))
                    .push(b' ')
                    .number(count);
            }
        }
    }

    /// Turns a fault of the running rules into a refusal.
    #[inline(never)]
    pub(super) fn check_rules(&mut self) -> Reply {
        if !self.engine.has_failed() {
            return Ok(());
        }
        self.fault = core::mem::replace(&mut self.engine.fault, Fault::NONE);
        Err(RULES_FAIL)
    }

    fn count_turns(&mut self, depth: u8, clock: &mut dyn Clock) -> u32 {
        let (mut at, mut count) = (self.engine.state.list, 0u32);
        while at < self.engine.state.top && !clock.must_stop(1) && !self.engine.has_failed() {
            let goes_on = self.engine.play(at);
            let depth = depth - u8::from(!goes_on);
            if depth == 0 {
                count += 1;
            } else if goes_on || self.engine.open_turn() == 0 {
                count = count.wrapping_add(self.count_turns(depth, clock));
            }
            self.engine.unplay();
            at = self.engine.after(at);
        }
        count
    }
}

impl Rules for Zrf {
    fn turn(&self) -> Side {
        self.side_of(self.engine.state.side)
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.engine.verdict {
            0 => None,
            BOTH => Some(Outcome::Draw),
            winner => Some(Outcome::Win(self.side_of(winner))),
        }
    }

    fn side_name(&self, side: Side) -> &[u8] {
        &self.engine.rules.names.players[side.index() ^ seat(self.opener())]
    }

    #[inline(never)]
    fn play(&mut self, typed: &[u8], listed: &mut TextBuf) -> Reply {
        let mut text = MoveText::new();
        self.engine.abandon_turn();
        let played = self.engine.play_typed(typed, &mut text);
        self.check_rules()?;
        played?;
        if text.overflowed() {
            self.engine.take_back();
            return Err("that turn is too long to write down");
        }
        listed.add(&text);
        Ok(())
    }

    fn restart(&mut self) {
        // The shell starts a game before one is loaded.
        if self.engine.rules.squares != 0 {
            self.engine.restart();
        }
    }

    fn take_back(&mut self) -> bool {
        self.engine.take_back()
    }

    fn write_start(&self, out: &mut TextBuf) {
        let start = out.number(self.variant + 1).push(b' ').len();
        // The rest of a title might not survive in a saved game.
        for &letter in self.engine.rules.names.title.iter() {
            if letter.is_ascii_alphanumeric() {
                out.push(letter);
            }
        }
        if out.len() == start {
            out.push(b'-');
        }
    }

    fn read_start(&mut self, text: &[u8]) -> Reply {
        let mut own = Text::<80>::new();
        self.write_start(&mut own);
        if !parse::same(parse::trim(text), &own) {
            return Err("that game has another rules file or variant");
        }
        self.restart();
        Ok(())
    }

    fn perft(&mut self, depth: u8, clock: &mut dyn Clock) -> u32 {
        if depth == 0 { 1 } else { self.count_turns(depth, clock) }
    }

    fn perft_refusal(&mut self) -> Reply {
        self.check_rules()
    }
}

impl Player for Zrf {
    const LEVELS: &'static [Level] = &[
        Level { name: "beginner", ticks: seconds(5) },
        Level { name: "easy", ticks: seconds(5) },
        Level { name: "normal", ticks: seconds(5) },
        Level { name: "strong", ticks: seconds(30) },
        Level { name: "best", ticks: seconds(120) },
    ];
    const ABOUT_LEVELS: &'static str = "Hardly looks ahead; for a first game|\
        Sees your answer|5 seconds a move|30 seconds a move|2 minutes a move";
    const FIRST_LEVEL: u8 = 3;

    fn choose(
        &mut self,
        level: u8,
        clock: &mut dyn Clock,
        random: &mut Random,
        best: &mut TextBuf,
    ) -> Reply {
        let effort = EFFORTS[usize::from(level - 1)];
        self.search.choose(&mut self.engine, effort, random.word(), clock, best);
        Ok(())
    }
}
