//! The learner's commands, and what it says.

use super::fault::Fault;
use super::game::{LEARNER_LEVEL, UNSAVED, Zrf};
use super::learning::{School, signature};
use super::progress::Progress;
use crate::games::matchboxes::Lesson;
use crate::games::shell::{FileName, PERSON, Rules, Shell};
use crate::games::{Reply, Tally};
use pilota::base::Text;

crate::keywords! {
    /// The learner's commands.
    pub enum Verb { Train = "train", Curve = "curve", Keep = "keep", Recall = "recall", Forget = "forget" }
}

/// The rows of the learning curve.
const CURVE_ROWS: u8 = 10;

impl Zrf {
    #[inline(never)]
    pub(super) fn obey_learning(&mut self, shell: &mut Shell, verb: Verb, value: &[u8]) -> Reply {
        if matches!(verb, Verb::Recall | Verb::Forget) && self.learner.is_unsaved {
            shell.confirm(UNSAVED.as_bytes())?;
        }
        match verb {
            Verb::Train => self.train(shell, value)?,
            Verb::Curve => self.show_curve(shell),
            Verb::Forget => self.learner.forget(),
            Verb::Keep | Verb::Recall => self.use_boxes_file(shell, value, verb == Verb::Recall)?,
        }
        self.complain(shell);
        Ok(())
    }

    /// Follows a turn of a game that it plays in.
    #[inline(never)]
    pub(super) fn follow_learner(&mut self, shell: &mut Shell) {
        let (learner, engine) = (&mut self.learner, &self.engine);
        learner.follow(engine);
        if engine.verdict != 0 && learner.finish_game(engine.verdict, engine.rules.players) {
            learner.is_unsaved = true;
            if !shell.is_text() {
                shell.say("MELOLE lost, and throws a match away. F4 plays again.");
            }
            self.complain(shell);
        }
    }

    /// Says, once, that the boxes are too few.
    fn complain(&mut self, shell: &mut Shell) {
        if self.learner.boxes.is_full && !core::mem::replace(&mut self.learner.has_complained, true)
        {
            shell.line.add("more positions than boxes: MELOLE goes on with the ");
            shell.line.number(self.learner.boxes.count);
            shell.say(" that memory holds");
        }
    }

    #[inline(never)]
    fn train(&mut self, shell: &mut Shell, value: &[u8]) -> Reply {
        let Lesson { games, is_strict, seat } = Lesson::read(value)?;
        let own = (0..self.seats()).find(|&seat| shell.player_at::<Self>(seat) == LEARNER_LEVEL);
        let seat = seat.map(|side| side as u8).or(own).unwrap_or(1).min(self.seats() - 1);
        shell.confirm_loss(self)?;
        shell.reseat::<Self>(|player| if player == LEARNER_LEVEL { PERSON } else { player });
        *shell.player::<Self>(seat) = LEARNER_LEVEL;
        if !shell.has_person(self) && self.seats() > 1 {
            *shell.player::<Self>((seat + 1) % self.seats()) = PERSON;
        }

        let (player, mut progress) =
            (self.engine.rules.seats[usize::from(seat)], Progress::begin(shell));
        let mut school =
            School { learner: &mut self.learner, engine: &mut self.engine, player, fuel: 0 };
        let (mut played, mut losses) = (0, 0);
        while played < games
            && let Some(is_lost) = school.spar(is_strict, &mut shell.random, || {
                progress.goes_on("Training: game ", played + 1, "")
            })
        {
            (played, losses) = (played + 1, losses + u16::from(is_lost));
        }
        progress.end();
        self.fault = core::mem::replace(&mut school.engine.fault, Fault::NONE);
        let is_unbeatable = school.is_unbeatable();
        self.learner.is_unsaved |= played != 0;
        self.restart();
        shell.begin_game(self);
        if !shell.is_text() {
            self.show_curve(shell);
        }
        shell.line.add("trained: ").number(played).add(" games, ").number(losses).add(" lost; as ");
        shell.line.add(self.seat_name(seat)).add(" MELOLE ");
        shell.say(if is_unbeatable { "is unbeatable" } else { "may still be beaten" });
        Ok(())
    }

    /// The share of games that were not lost, as they went by.
    #[inline(never)]
    fn show_curve(&self, shell: &mut Shell) {
        let (tally, mut text) = (&self.learner.tally, Text::<800>::new());
        text.add("Learning curve: ")
            .number(tally.wins)
            .add(" of ")
            .number(tally.games)
            .add(" games not lost (");
        text.number(Tally::percent(tally.wins, tally.games))
            .add("%), ")
            .number(self.learner.boxes.count)
            .add(" boxes\n");
        for row in (1..=CURVE_ROWS).rev() {
            text.padded(10 * u16::from(row), 3, b' ').add("% |");
            for share in (0..Tally::BARS as u8).map_while(|bar| tally.share(bar, 2 * CURVE_ROWS)) {
                text.push(
                    *b" .#".get(usize::from((share + 2).saturating_sub(2 * row))).unwrap_or(&b'#'),
                );
            }
            text.push(b'\n');
        }
        shell.page(&text);
    }

    #[inline(never)]
    fn use_boxes_file(&mut self, shell: &mut Shell, typed: &[u8], is_recall: bool) -> Reply {
        let (mut name, steps) = (FileName::NONE, self.learner.steps.clone());
        name.read(typed, ".BOX")?;
        let signature = signature(&mut self.engine);
        shell.record().replay(self)?;
        self.learner.steps = steps;
        match is_recall {
            true => self.learner.recall(shell, &name.path, signature)?,
            false => self.learner.keep(shell, &name, signature)?,
        }
        self.learner.is_unsaved = false;
        shell.line.add(if is_recall { "recalled " } else { "kept " });
        shell.say(&name.path);
        Ok(())
    }
}
