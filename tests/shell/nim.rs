//! The smallest game that the shell can run: take one or two sticks; taking the last one wins.

use pilota::base::{Random, TextBuf, parse};
use pilota_programs::games::search::{Clock, Level, seconds};
use pilota_programs::games::shell::{Game, Player, Rules};
use pilota_programs::games::{Outcome, Reply, Side};

pub struct Nim {
    start: u16,
    left: u16,
    turn: Side,
}

impl Nim {
    pub fn new(sticks: u16) -> Self {
        Self { start: sticks, left: sticks, turn: Side::First }
    }
}

impl Rules for Nim {
    fn turn(&self) -> Side {
        self.turn
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.left == 0).then_some(Outcome::Win(self.turn.other()))
    }

    fn side_name(&self, side: Side) -> &[u8] {
        if side == Side::First { b"north" } else { b"south" }
    }

    fn play(&mut self, typed: &[u8], listed: &mut TextBuf) -> Reply {
        let take = parse::number(typed).filter(|take| (1..=self.left.min(2)).contains(take));
        let take = take.ok_or("take 1 or 2")?;
        listed.number(take);
        self.left -= take;
        self.turn = self.turn.other();
        Ok(())
    }

    fn restart(&mut self) {
        *self = Self::new(self.start);
    }

    fn write_start(&self, out: &mut TextBuf) {
        out.number(self.start);
    }

    fn read_start(&mut self, text: &[u8]) -> Reply {
        *self = Self::new(parse::number(text).ok_or("give the number of sticks")?);
        Ok(())
    }

    fn perft(&mut self, depth: u8, _: &mut dyn Clock) -> u32 {
        fn count(left: u16, depth: u8) -> u32 {
            if depth == 0 { 1 } else { (1..=left.min(2)).map(|n| count(left - n, depth - 1)).sum() }
        }
        count(self.left, depth)
    }
}

impl Player for Nim {
    const LEVELS: &'static [Level] =
        &[Level { name: "Timid", ticks: 0 }, Level { name: "Patient", ticks: seconds(2) }];
    const FIRST_LEVEL: u8 = 2;

    fn choose(
        &mut self,
        level: u8,
        clock: &mut dyn Clock,
        _: &mut Random,
        best: &mut TextBuf,
    ) -> Reply {
        best.number(if level > 1 { (self.left % 3).max(1) } else { 1 });
        clock.report(1, best, b"");
        // A real game would search deeper here.
        while level > 1 && !clock.must_stop(1) {}
        Ok(())
    }
}

impl Game for Nim {
    const NAME: &'static str = "NIM";

    fn write_help(&self, out: &mut TextBuf) {
        out.add("Take one or two sticks. Taking the last one wins.\n");
    }

    fn write_board(&self, out: &mut TextBuf) {
        out.number(self.left).add(" sticks\n");
    }
}
