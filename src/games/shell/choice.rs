//! The new-game box: side, opponent, level and the game's own settings.

use super::options::Script;
use super::text::{Row, fill_in};
use super::{Game, PERSON, Shell};
use crate::games::Reply;
use pilota::base::{List, Text, TextBuf};

/// The rows that every game has. Its own settings follow them.
const SIDE: usize = 0;
const OPPONENT: usize = 1;
const LEVEL: usize = 2;
const SETTINGS: usize = 3;

struct Choice(List<Row, { SETTINGS + 2 }>);

impl Choice {
    #[inline(never)]
    fn add(&mut self, label: &'static str, about: &'static str) -> &mut Row {
        let index = self.0.len();
        self.0.push(Row::NONE);
        let row = &mut self.0[index];
        (row.label, row.about) = (label, about);
        row
    }

    /// Makes this the choice that the game in hand is played with.
    #[inline(never)]
    fn read<G: Game>(&mut self, game: &G, shell: &Shell) {
        const { assert!(G::SETTINGS.len() <= 2, "the box has room for two settings") };
        self.0.clear();
        let (side, mut highest) = (self.add("You play", "You move first|You move second"), PERSON);
        for seat in 0..game.seats() {
            side.offer(game.seat_name(seat));
            highest = highest.max(shell.player_at::<G>(seat));
        }
        side.index =
            (0..game.seats()).find(|&seat| shell.player_at::<G>(seat) == PERSON).unwrap_or(0);

        let opponent = self.add("Against", "|Two people take turns at this PC");
        opponent.offer(b"the computer|a person").index = (highest == PERSON).into();

        let row = self.add("Level", G::ABOUT_LEVELS);
        let mut value = Text::<16>::new();
        for (digit, level) in (b'1'..).zip(G::LEVELS) {
            row.offer(value.clear().push(digit).push(b' ').add(level.name));
        }
        row.index = if highest == PERSON { shell.level } else { highest } - 1;

        for setting in G::SETTINGS {
            (setting.write)(game, value.clear());
            self.add(setting.label, setting.about).offer(setting.values.as_bytes()).choose(&value);
        }
    }

    #[inline(never)]
    fn write<G: Game>(&self, game: &G, script: &mut TextBuf) {
        let rows = &self.0;
        for (setting, row) in G::SETTINGS.iter().zip(&rows[SETTINGS..]) {
            script.add(setting.command).push(b' ').add(row.value()).add("\r\n");
        }
        let level = b'1' + rows[LEVEL].index;
        script.add("level ").push(level).add("\r\n");
        for side in 0..game.seats() {
            let is_person = side == rows[SIDE].index || rows[OPPONENT].index != 0;
            script.add("player ").push(b'1' + side).push(b' ');
            script.push(if is_person { b'0' } else { level }).add("\r\n");
        }
    }
}

impl Shell<'_> {
    /// Opens the new-game box, and begins the game that is chosen there.
    #[inline(never)]
    pub(super) fn offer_new_game<G: Game>(&mut self, game: &mut G) -> Reply {
        let mut script = Script::new();
        self.repaint();
        if !self.write_choice(game, true, &mut script) {
            return Ok(());
        }
        game.command(self, b"reset")?;
        self.obey_script(game, &script)?;
        // A setting may have asked a question of its own.
        self.write_choice(game, false, script.clear());
        // Other numbers of seats belong to one rules file, and would not suit the next.
        if game.seats() == 2 {
            self.remember::<G>(&script);
        }
        Ok(())
    }

    /// Appends the commands for the choice in hand, which the user may first change if it `is_asked`.
    /// Returns `false` for Esc.
    #[inline(never)]
    fn write_choice<G: Game>(&self, game: &G, is_asked: bool, script: &mut TextBuf) -> bool {
        let mut choice = Choice(List::new(Row::NONE));
        choice.read(game, self);
        let is_taken = !is_asked || fill_in(b"New game", &mut choice.0);
        choice.write(game, script);
        is_taken
    }
}
