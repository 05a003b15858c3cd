//! `/CHECK`: compiles and tries every game of a file, or the one asked for.

use super::compile::Compiler;
use super::fault::{Fault, Problem};
use super::game::Zrf;
use super::request::NO_VARIANT;
use crate::games::Reply;
use crate::games::shell::{Rules, Shell};
use pilota::base::{Random, Text};

/// This many random turns of each game are played, to meet faults that only play shows.
const TRIAL_TURNS: u8 = 20;

impl Zrf {
    #[inline(never)]
    pub(super) fn check(&mut self, shell: &mut Shell, compiler: &mut Compiler) -> Reply {
        let (mut last_error, wanted) = (Fault::NONE, self.request.variant);
        if wanted > self.contents.games {
            return Err(NO_VARIANT);
        }
        for number in (0..self.contents.games).filter(|&number| wanted == 0 || wanted == number + 1)
        {
            self.try_game(compiler, number);
            compiler.reader.progress.end();
            // Variants repeat the faults of their main game.
            let error = compiler.reader.error;
            if error.is_error() && error != last_error {
                last_error = error;
                self.show_faults(shell, &[error]);
            }
            if error.problem == Problem::Stopped {
                break;
            }
        }
        self.show_faults(shell, &compiler.reader.contents.warnings);
        if !last_error.is_error() {
            self.show_faults(shell, &compiler.doubts);
            shell.line.add(&self.request.name);
            shell.say(if compiler.doubts.is_empty() {
                ": ok"
            } else {
                ": it loads, but is no whole game"
            });
        }
        shell.quit(last_error.is_error().into());
        Ok(())
    }

    /// Loads a game and plays it a little. The compiler then has the error, and the doubts.
    #[inline(never)]
    pub fn try_game(&mut self, compiler: &mut Compiler, number: u16) {
        if !self.load_rules(compiler, number) {
            return;
        }
        let start = self.engine.state;
        if self.engine.rules.conditions == 0 {
            compiler.doubt(Problem::Endless);
        }
        if self.engine.verdict != 0 || self.engine.judge(false) != 0 {
            compiler.doubt(Problem::OverAtOnce);
        }
        self.engine.state = start;
        let (mut random, reader) = (Random::ZERO, &mut compiler.reader);
        for _ in 0..TRIAL_TURNS {
            if !reader.progress.goes_on("Trying game ", number + 1, "") {
                reader.error.raise(Problem::Stopped, Fault::NOWHERE);
            }
            if !reader.failed() && self.outcome().is_none() {
                self.play_at_random(&mut random, &mut Text::<0>::new());
                reader.error = core::mem::replace(&mut self.fault, Fault::NONE);
            }
        }
    }
}
