//! Analysis, and the search for a mate.

use crate::games::Reply;
use crate::games::chess::engine::{LONGEST_MATE, MAX_DEPTH};
use crate::games::chess::game::Chess;
use crate::games::chess::rules::Move;
use crate::games::chess::rules::notation::play_and_write;
use crate::games::chess::waiting::Wait;
use crate::games::search::{Clock, UNLIMITED, seconds};
use crate::games::shell::{PERSON, Shell};
use pilota::base::{Random, Text, TextBuf, parse};
use pilota::dos::mouse;

/// No key can end the analysis of a redirected dialogue, so this does.
const DEFAULT_TICKS: u16 = seconds(30);

/// The shell's clock, with each depth's line told in full.
struct Teller<'a, 'b>(&'a mut Shell<'b>);

impl Clock for Teller<'_, '_> {
    fn must_stop(&mut self, nodes: u16) -> bool {
        self.0.must_stop(nodes)
    }

    fn percent_used(&mut self) -> u8 {
        0
    }

    fn report(&mut self, depth: u8, line: &[u8], score: &[u8]) {
        let mut text = Text::<110>::new();
        write_analysis(depth, line, score, &mut text);
        self.0.show_status(&text);
        self.0.say(&text);
    }
}

/// The screen's wait, with each depth's line in the bottom row if that is free.
struct Viewer<'a, 'b, 'c>(&'a mut Wait<'b, 'c>, bool);

impl Clock for Viewer<'_, '_, '_> {
    fn must_stop(&mut self, nodes: u16) -> bool {
        self.0.must_stop(nodes)
    }

    fn percent_used(&mut self) -> u8 {
        0
    }

    fn report(&mut self, depth: u8, line: &[u8], score: &[u8]) {
        if self.1 {
            let mut text = Text::<80>::new();
            write_analysis(depth, line, score, &mut text);
            mouse::show(false);
            self.0.shell.show_status(&text);
        }
    }
}

#[inline(never)]
fn write_analysis(depth: u8, line: &[u8], score: &[u8], out: &mut TextBuf) {
    out.add("depth ").number(depth.into()).add("  ").add(score).add("  ").add(line);
}

impl Chess {
    pub(in crate::games::chess) fn analyse_in_wait(&mut self, wait: &mut Wait, has_row: bool) {
        self.mind.tells_line = true;
        self.think_on(Move::NONE, &mut Viewer(wait, has_row));
        self.mind.tells_line = false;
    }

    /// With a time, or in a dialogue, analyses this position. On the screen it otherwise starts or
    /// ends the analysis of whatever position is shown.
    #[inline(never)]
    pub(super) fn analyse(&mut self, shell: &mut Shell, time: &[u8]) -> Reply {
        if time.is_empty() && !shell.is_text() {
            self.mind.is_analysing = !self.mind.is_analysing;
            if self.mind.is_analysing {
                shell.players = [PERSON; 2];
                self.provide_table(true);
            }
            return Ok(());
        }
        shell.record().check_in_play(self)?;
        let ticks = match time {
            [] if shell.has_keyboard() || self.limits.depth != 0 => UNLIMITED,
            [] => DEFAULT_TICKS,
            time => Shell::parse_seconds(time)?,
        };
        shell.timer(ticks);
        self.mind.tells_line = true;
        self.search(MAX_DEPTH, 0, &mut Teller(shell), &mut Random::new(0));
        self.mind.tells_line = false;
        Ok(())
    }

    /// Seeks the shortest mate of up to so many moves. Unlike analysis, it leaves no move out.
    #[inline(never)]
    pub(super) fn seek_mate(&mut self, shell: &mut Shell, value: &[u8]) -> Reply {
        let most = parse::number(value).filter(|moves| (1..=LONGEST_MATE.into()).contains(moves));
        let most = most.ok_or("give 1 to 12 moves")? as u8;
        shell.record().check_in_play(self)?;
        self.mind.is_ready = false;
        let mut line = [Move::NONE; 2 * LONGEST_MATE as usize];
        shell.timer(UNLIMITED);
        for moves in 1..=most {
            let mut status = Text::<60>::new();
            shell.show_status(
                status.add("Seeking a mate in ").number(moves.into()).add("; a key stops"),
            );
            let length = self.engine.find_mate(&self.sheet.position, moves, shell, &mut line);
            if length != 0 {
                let mut position = self.sheet.position.clone();
                shell.line.add("mate in ").number(moves.into()).push(b':');
                for &mv in line.iter().take(length) {
                    play_and_write(&mut position, mv, shell.line.push(b' '));
                }
                shell.say("");
                return Ok(());
            }
            if self.engine.is_stopped {
                shell.line.add("stopped; there is no mate in ").number((moves - 1).into());
                return Err("");
            }
        }
        shell.line.add("no mate in ").number(most.into());
        shell.say("");
        Ok(())
    }
}
