//! The computer's thinking: the shell is the [`Clock`] of its searches.

use super::timer::Timer;
use super::{Game, Shell};
use crate::games::Reply;
use crate::games::search::Clock;
use pilota::base::{Random, Text, TextBuf};

impl Shell<'_> {
    /// The ticks of the clock, which wraps.
    pub fn now(&mut self) -> u16 {
        self.machine.ticks(0)
    }

    /// The same, once so many more `nodes` have been searched.
    pub fn after(&mut self, nodes: u16) -> u16 {
        self.machine.ticks(nodes)
    }

    /// Starts the clock for a search of the game's own, such as `solve`. A key stops it too.
    pub fn timer(&mut self, ticks: u16) -> &mut dyn Clock {
        self.timer = Timer::new(self.now(), ticks);
        self
    }

    /// Whether the last search was told to stop.
    pub fn timer_stopped(&self) -> bool {
        self.timer.is_stopped
    }

    /// Asks the computer for a move, without playing it.
    #[inline(never)]
    pub(super) fn think(
        &mut self,
        game: &mut impl Game,
        level: u8,
        ticks: u16,
        best: &mut TextBuf,
    ) -> Reply {
        self.record.check_in_play(game)?;
        self.show_status(b"Thinking (a key makes me move)");
        let mut random = Random::new(self.random.word());
        game.choose(level, self.timer(ticks), &mut random, best)
    }
}

impl Clock for Shell<'_> {
    fn must_stop(&mut self, nodes: u16) -> bool {
        let now = self.machine.ticks(nodes);
        if self.timer.has_ticked(now) && !self.timer.is_stopped {
            self.timer.is_stopped = self.timer.is_late(now) || self.is_interrupted();
        }
        self.timer.is_stopped
    }

    fn percent_used(&mut self) -> u8 {
        let now = self.now();
        self.timer.percent_used(now)
    }

    fn ticks(&self) -> u16 {
        self.timer.limit
    }

    fn report(&mut self, depth: u8, best: &[u8], remark: &[u8]) {
        if !self.is_text() {
            let mut text = Text::<80>::new();
            text.add("Thinking (a key makes me move): depth ").number(depth.into());
            self.show_status(text.add(", best ").add(best).add("  ").add(remark));
        }
    }
}
