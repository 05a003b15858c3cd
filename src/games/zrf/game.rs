//! A rules file as a game of the shell.

use super::contents::Contents;
use super::engine::{DRAW, Engine, NOBODY};
use super::fault::Fault;
use super::learning::Learner;
use super::pictures::Album;
use super::player::{Effort, Search, Solver};
use super::request::Request;
use super::ruleset::bit;
use crate::games::search::{Clock, Level, seconds};
use crate::games::shell::{MoveText, Player, Rules};
use crate::games::{Outcome, Reply, Side};
use pilota::base::{Random, Text, TextBuf, parse};
use pilota::dos::{self, overlay};

/// How hard each level that searches tries.
const EFFORTS: [Effort; 5] = [
    Effort { depth: 1, noise: 255 },
    Effort { depth: 2, noise: 63 },
    Effort { depth: 30, noise: 0 },
    Effort { depth: 30, noise: 0 },
    Effort { depth: 30, noise: 0 },
];

/// The level that plays from the matchboxes.
pub(super) const LEARNER_LEVEL: u8 = 6;
/// The first level that solves a puzzle.
const SOLVING_LEVEL: u8 = 3;

pub(super) const OVERLAY: &str = "ZRF.OVL";
pub(super) const UNSAVED: &str = "What MELOLE has learnt is not kept. Give it up?";
const RULES_FAIL: &str = "the rules file has a fault, which show points at";

/// The game that a rules file describes. Before it is loaded it is all zero bytes.
pub struct Zrf {
    /// The last fault that stopped a move, until it is shown.
    pub fault: Fault,
    /// The number of the game within its file, from 0.
    pub(super) variant: u16,
    pub(super) request: Request,
    pub(super) contents: Contents,
    search: Search,
    pub(super) solver: Solver,
    pub(super) learner: Learner,
    pub(super) album: Album,
    pub(super) engine: Engine,
}

/// Loads the code for compiling, learning, solving and pictures.
pub(super) fn load_overlay() -> dos::Result<()> {
    overlay::load(OVERLAY.as_bytes())
}

impl Zrf {
    /// No game.
    pub const EMPTY: Self = Self {
        fault: Fault::NONE,
        variant: 0,
        request: Request::EMPTY,
        contents: Contents::NONE,
        search: Search::EMPTY,
        solver: Solver::EMPTY,
        learner: Learner::NEW,
        album: Album::EMPTY,
        engine: Engine::EMPTY,
    };

    /// Lets go of all that belongs to the rules in hand.
    #[inline(never)]
    pub(super) fn forget_rules(&mut self) {
        (self.solver, self.album.block) = (Solver::EMPTY, None);
        self.learner.forget();
        self.engine.forget_game();
    }

    /// Plays a turn of random parts, and appends it to `text`. The game must not be over.
    /// Returns `false` if the rules go wrong, and then [`fault`](Self::fault) says how.
    pub fn play_at_random(&mut self, random: &mut Random, text: &mut TextBuf) -> bool {
        self.engine.play_at_random(random, text);
        self.check_rules().is_ok()
    }

    /// Whether one player moves, and chance has no further say.
    #[inline(never)]
    pub(super) fn is_puzzle(&self) -> bool {
        let rules = &self.engine.rules;
        let ahead = self.engine.state.turn.min(rules.repeat_from).into()..rules.turn_count.into();
        rules.seat_count == 1 && rules.turns[ahead].iter().all(|turn| turn[0] == rules.seats[0])
    }

    /// The player that the second side stands for: the winner or the one to move, unless that is the
    /// first side's; or else any rival.
    #[inline(never)]
    fn second_player(&self) -> Option<u8> {
        let (engine, rules) = (&self.engine, &self.engine.rules);
        let others = (0..rules.players).filter(|&player| player != rules.seats[0]);
        let is_among = |owners: u8| others.clone().find(|&player| owners & bit(player) != 0);
        match engine.verdict {
            NOBODY => None,
            0 => is_among(bit(engine.state.chooser) & !rules.random),
            winner => is_among(winner),
        }
        .or_else(|| {
            (rules.seat_count > 1)
                .then_some(rules.seats[1])
                .or(is_among(rules.rivals))
                .filter(|_| engine.verdict != NOBODY)
        })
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
        self.engine.sift();
        let (mut at, mut count) = (self.engine.state.list, 0u32);
        while at < self.engine.state.top && !clock.must_stop(1) && !self.engine.has_failed() {
            // A last part that cannot go on need not be played.
            let is_played = depth > 1 || self.engine.header(at).then != 0;
            let goes_on = is_played && self.engine.play(at);
            let depth = depth - u8::from(!goes_on);
            if depth == 0 {
                count = count.saturating_add(1);
            } else if goes_on || self.engine.open_turn() == 0 {
                count = count.saturating_add(self.count_turns(depth, clock));
            }
            if is_played {
                self.engine.unplay();
            }
            at = self.engine.after(at);
        }
        count
    }

    fn seat_of_player(&self, player: u8) -> Option<u8> {
        let rules = &self.engine.rules;
        (0..rules.seat_count).find(|&seat| rules.seats[usize::from(seat)] == player)
    }
}

impl Rules for Zrf {
    const MOST_SEATS: u8 = super::ruleset::MAX_PLAYERS;

    fn seats(&self) -> u8 {
        // The shell seats its players before any rules are loaded.
        if self.engine.rules.seat_count == 0 { 2 } else { self.engine.rules.seat_count }
    }

    #[inline(never)]
    fn seat(&self) -> Option<u8> {
        self.seat_of_player(self.engine.state.chooser)
    }

    #[inline(never)]
    fn seat_of(&self, side: Side) -> u8 {
        match side {
            Side::First => 0,
            Side::Second => {
                self.second_player().and_then(|player| self.seat_of_player(player)).unwrap_or(1)
            }
        }
    }

    fn seat_name(&self, seat: u8) -> &[u8] {
        self.engine.rules.player_name(self.engine.rules.seats[usize::from(seat)])
    }

    #[inline(never)]
    fn turn(&self) -> Side {
        if self.seat().unwrap_or(0) == 0 { Side::First } else { Side::Second }
    }

    #[inline(never)]
    fn outcome(&self) -> Option<Outcome> {
        match self.engine.verdict {
            0 => None,
            DRAW => Some(Outcome::Draw),
            winner if winner == bit(self.engine.rules.seats[0]) => Some(Outcome::Win(Side::First)),
            _ => Some(Outcome::Win(Side::Second)),
        }
    }

    #[inline(never)]
    fn side_name(&self, side: Side) -> &[u8] {
        let player = if side == Side::First {
            Some(self.engine.rules.seats[0])
        } else {
            self.second_player()
        };
        player.map_or(b"nobody", |player| self.engine.rules.player_name(player))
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

    #[inline(never)]
    fn restart(&mut self) {
        // The shell starts a game before one is loaded.
        if self.engine.rules.squares != 0 {
            self.engine.restart();
            self.learner.begin_game();
        }
    }

    fn take_back(&mut self) -> bool {
        self.engine.take_back()
    }

    fn write_start(&self, out: &mut TextBuf) {
        let start = out.number(self.variant + 1).push(b' ').len();
        // The rest of a title might not survive in a saved game.
        for &letter in self.engine.rules.title.iter() {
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
        Level { name: "MELOLE", ticks: 0 },
    ];
    const ABOUT_LEVELS: &'static str = "Hardly looks ahead; for a first game|\
        Sees your answer|5 seconds a move|30 seconds a move|2 minutes a move|\
        Learns from each game that it loses";
    const FIRST_LEVEL: u8 = 3;
    const BEST_LEVEL: u8 = 5;

    fn choose(
        &mut self,
        level: u8,
        clock: &mut dyn Clock,
        random: &mut Random,
        best: &mut TextBuf,
    ) -> Reply {
        let is_solving = level >= SOLVING_LEVEL && self.is_puzzle();
        if self.engine.is_chance() {
            self.engine.write_random_turn(random, best);
        } else if level != LEARNER_LEVEL && !is_solving {
            let effort = EFFORTS[usize::from(level - 1)];
            self.search.choose(&mut self.engine, effort, random.word(), clock, best);
        } else if load_overlay().is_err() {
            return Err("that needs ZRF.OVL, beside the program and in memory");
        } else if level == LEARNER_LEVEL {
            self.learner.draw_turn(&mut self.engine, random, best);
        } else {
            self.solver.solve_puzzle(&mut self.engine, clock, best);
        }
        Ok(())
    }
}
