//! Placing pieces freely: the position editor, and LaMoSca 0.01, which never checks a move.

use super::Chess;
use super::game::Mode;
use super::rules::*;
use crate::games::Reply;
use crate::games::shell::{PERSON, Shell};
use pilota::base::{Text, parse};
use pilota::dos::console;

crate::keywords! {
    enum EditWord { White = "white", Black = "black", Clear = "#", Colour = "c", Turn = "turn" }
}

crate::keywords! {
    enum ClassicWord { Quit = "quit", New = "new", Diagram = "d", Help = "help" }
}

pub(super) const EDIT_HELP: &str = "Ke1 places, xe1 removes, c swaps colour, # clears, . ends";

impl Chess {
    #[inline(never)]
    pub(super) fn copy_to_draft(&mut self) {
        self.draft.clone_from(&self.sheet.position);
    }

    /// Starts editing the present position, with White's pen.
    #[inline(never)]
    pub(super) fn begin_edit(&mut self, shell: &mut Shell) {
        self.copy_to_draft();
        (self.mode, self.pen) = (Mode::Edit, WHITE | PAWN);
        self.absent_players = core::mem::replace(&mut shell.players, [PERSON; 2]);
    }

    /// Leaves the editor, if it is open, and keeps the game in hand.
    #[inline(never)]
    pub(super) fn drop_edit(&mut self, shell: &mut Shell) {
        if core::mem::replace(&mut self.mode, Mode::Play) == Mode::Edit {
            shell.players = self.absent_players;
        }
    }

    /// Begins a game from the draft, with every castling right that its kings and rooks allow.
    /// If it is illegal, the editor stays open.
    #[inline(never)]
    pub(super) fn finish_edit(&mut self, shell: &mut Shell) -> Reply {
        let mut setup = self.draft.clone();
        (setup.castling, setup.passant, setup.quiet_plies, setup.move_number) = (0x0F, 0, 0, 1);
        self.start_from(&setup)?;
        self.drop_edit(shell);
        shell.begin_game(self);
        Ok(())
    }

    /// Obeys the editor's words in `line`, and returns the rest from the first other word on.
    #[inline(never)]
    pub(super) fn edit<'a>(&mut self, mut line: &'a [u8]) -> &'a [u8] {
        loop {
            let (word, rest) = parse::word(line);
            match (EditWord::find(word), word) {
                (Some(EditWord::Clear), _) => self.draft.clear(),
                (Some(EditWord::Colour), _) => self.pen ^= COLOURS,
                (Some(EditWord::Turn), _) => self.draft.side ^= COLOURS,
                (Some(EditWord::White), _) => self.draft.side = WHITE,
                (Some(EditWord::Black), _) => self.draft.side = BLACK,
                (None, [first, name @ ..]) => match (kind_of(*first), square_named(name)) {
                    (0, Some(square)) if first | 0x20 == b'x' => self.draft.set(square, 0),
                    (kind @ 1.., Some(square)) => self.draft.set(square, self.pen & COLOURS | kind),
                    _ => return line,
                },
                (None, []) => return line,
            }
            line = rest;
        }
    }

    /// Prints the draft.
    #[inline(never)]
    pub(super) fn show_draft(&self, shell: &mut Shell) {
        let mut diagram = Text::<200>::new();
        self.draft.write_diagram(&mut diagram);
        shell.page(&diagram);
    }

    /// LaMoSca 0.01: a prompt, a board, and moves that are stored as they are typed.
    #[inline(never)]
    pub(super) fn play_classic(&mut self, shell: &mut Shell) {
        let mut line = Text::<80>::new();
        self.copy_to_draft();
        self.show_draft(shell);
        loop {
            console::print("LaMoSca> ");
            if !shell.read_line(&mut line) {
                return;
            }
            let text = parse::trim(&line);
            let (from, to) = text.split_at(text.len().min(2));
            match (ClassicWord::find(text), square_named(from), square_named(to)) {
                (Some(ClassicWord::Quit), ..) => return,
                (Some(ClassicWord::New), ..) => self.copy_to_draft(),
                (Some(ClassicWord::Diagram), ..) => {}
                _ if text.is_empty() => continue,
                (None, Some(from), Some(to)) => {
                    let piece = self.draft.at(from);
                    self.draft.set(from, 0);
                    self.draft.set(to, piece);
                }
                (word, ..) => {
                    if word != Some(ClassicWord::Help) {
                        shell.line.add("error: ");
                    }
                    shell.say("type a move such as e2e4, d (the board), new, help or quit");
                    continue;
                }
            }
            self.show_draft(shell);
        }
    }
}
