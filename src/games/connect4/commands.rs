//! The original's commands, and `size` and `solve`.

use super::game::{Connect4, parse_size};
use super::strong::Analysis;
use crate::games::search::{Score, Searcher, Tree, say_winner, stones_at_end};
use crate::games::shell::{Reply, Rules, Shell};
use pilota::base::{Text, parse};

/// In the order of their numbers in [`Connect4::obey`].
const VERBS: &str = "go move g goto show board pos exit end bye set size solve position";

/// The last is how the original's report once spells the second.
const SETTINGS: &str = "win_deep nolose_deep random_factor molose_deep";
const MAX_DEEP: u16 = 20;

impl Connect4 {
    #[inline(never)]
    pub(super) fn obey(&mut self, shell: &mut Shell, line: &[u8]) -> Reply {
        let (verb, value) = parse::word(line);
        let mut spread = Text::<400>::new();
        let common: &[u8] = match parse::keyword(verb, VERBS) {
            Some(0) if value.is_empty() => line,
            Some(verb @ 0..=3) => {
                let (first, rest) = parse::word(value);
                let column = if verb < 2 && parse::same(first, b"to") { rest } else { value };
                parse::number(column).ok_or("give the number of a column")?;
                column
            }
            Some(4) if parse::same(value, b"board") => b"show",
            Some(5..=9) if !value.is_empty() => {
                shell.line.add(verb);
                return Err(" takes no value");
            }
            Some(5 | 6) => b"show",
            Some(7..=9) => b"quit",
            Some(10) => return self.set(shell, value),
            Some(11) => return self.resize(shell, value),
            Some(12) => return self.solve(shell, value),
            Some(13) if self.board.width() <= 9 => {
                // Each digit is a move. No game is long enough to reach what does not fit.
                spread.add(verb);
                for &digit in value.iter().filter(|&&byte| byte > b' ') {
                    spread.push(b' ').push(digit);
                }
                &spread
            }
            _ => line,
        };
        shell.command(self, common)
    }

    fn set(&mut self, shell: &mut Shell, text: &[u8]) -> Reply {
        let (name, value) = parse::word(text);
        let settings = &mut self.settings;
        if !name.is_empty() {
            let setting = parse::keyword(name, SETTINGS)
                .ok_or("the settings are win_deep, nolose_deep and random_factor")?;
            match (setting, parse::number(value)) {
                (2, Some(factor @ 2..)) => settings.random_factor = factor,
                (2, _) => return Err("give a factor from 2 to 65535"),
                (0, Some(depth @ ..=MAX_DEEP)) => settings.win_deep = depth as u8,
                (_, Some(depth @ ..=MAX_DEEP)) => settings.nolose_deep = depth as u8,
                _ => return Err("give a depth from 0 to 20"),
            }
        }
        if name.is_empty() || !shell.is_text() {
            shell.line.add("level Classic: win_deep ").number(settings.win_deep.into());
            shell.line.add(", nolose_deep ").number(settings.nolose_deep.into());
            shell.line.add(", random_factor ").number(settings.random_factor);
            shell.say("");
        }
        Ok(())
    }

    fn resize(&mut self, shell: &mut Shell, text: &[u8]) -> Reply {
        let (width, height) = parse_size(text)?;
        shell.confirm_loss(self)?;
        self.board.reset(width, height);
        shell.begin_game(self);
        Ok(())
    }

    #[inline(never)]
    fn solve(&mut self, shell: &mut Shell, time: &[u8]) -> Reply {
        let ticks = Shell::parse_seconds(time)?;
        if self.outcome().is_some() {
            return Err("the game is over");
        }
        let mut analysis = Analysis::new(&self.board, &mut shell.random);
        analysis.solve(&mut self.board, &mut Searcher::new(&mut self.table, shell.timer(ticks)));
        let Some(score) = analysis.solved() else {
            shell.say("unsolved");
            return Ok(());
        };
        shell.line.add("score ").signed(self.points(score));
        if shell.is_text() {
            shell.say("");
            return Ok(());
        }
        super::board::Board::write_move(analysis.root.best(), shell.line.add(", by column "));
        shell.line.add(". ");
        if score == 0 {
            shell.say("With best play it is a draw.");
        }
        say_winner(shell, self, score, self.board.stones());
        Ok(())
    }

    /// Pascal Pons's scale: a win with one's last stone is 1, and each stone to spare adds 1.
    fn points(&self, score: Score) -> i16 {
        let spare = stones_at_end(score).map_or(0, |end| (self.board.cells() + 2 - end) / 2);
        if score < 0 { -i16::from(spare) } else { spare.into() }
    }
}
