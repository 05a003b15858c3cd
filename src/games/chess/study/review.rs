//! The review of a game, which marks its mistakes and blunders.

use crate::games::Reply;
use crate::games::chess::engine::MAX_DEPTH;
use crate::games::chess::game::Chess;
use crate::games::chess::player::write_score;
use crate::games::chess::rules::notation::play_and_write;
use crate::games::chess::rules::{Move, WHITE};
use crate::games::chess::sheet::{NONE, Note, Place};
use crate::games::search::{Clock, seconds};
use crate::games::shell::Shell;
use pilota::base::{Key, Random, Text, TextBuf};
use pilota::ui;

const DEFAULT_TICKS: u16 = seconds(3);
/// The points that a move must lose to be a mistake, and a blunder.
const MISTAKE: i16 = 50;
const BLUNDER: i16 = 110;
/// Beyond this a game is decided, and more or less makes no difference.
const DECIDED: i16 = 300;
/// Begins the comments of a review.
const SIGNATURE: &[u8] = b"{Review: ";

/// The time for one position. It leaves the bottom row to the review, and only Esc ends it.
struct Turn<'a, 'b> {
    shell: &'a mut Shell<'b>,
    started: u16,
    ticks: u16,
    is_interrupted: bool,
}

impl Clock for Turn<'_, '_> {
    fn must_stop(&mut self, nodes: u16) -> bool {
        self.is_interrupted |= self.shell.has_keyboard() && ui::poll_key() == Some(Key::ESCAPE);
        self.shell.after(nodes).wrapping_sub(self.started) >= self.ticks || self.is_interrupted
    }

    fn percent_used(&mut self) -> u8 {
        0
    }
}

impl Chess {
    /// Searches each position of the main line, and gives its bad moves a glyph and a comment.
    #[inline(never)]
    pub(super) fn review(&mut self, shell: &mut Shell, time: &[u8]) -> Reply {
        let ticks = if time.is_empty() { DEFAULT_TICKS } else { Shell::parse_seconds(time)? };
        let (home, home_position) =
            ((self.sheet.node, self.sheet.plies), self.sheet.position.clone());
        let (mut report, mut turn) =
            (Text::<2000>::new(), Turn { shell, started: 0, ticks, is_interrupted: false });
        self.sheet.rewind();
        let reply = self.mark_line(&mut turn, &mut report);
        ((self.sheet.node, self.sheet.plies), self.sheet.position) = (home, home_position);
        let is_interrupted = turn.is_interrupted;
        shell.follow(self);
        if !report.is_empty() {
            shell.note_change();
            shell.page(&report);
        }
        shell.say(match report.as_bytes() {
            _ if is_interrupted => "review stopped",
            [] => "review: no mistakes found",
            _ => "review done",
        });
        reply
    }

    fn mark_line(&mut self, turn: &mut Turn, report: &mut TextBuf) -> Reply {
        loop {
            let next = self.sheet.tree.next(self.sheet.node);
            let (played, mut before) = (self.sheet.tree.mv(next), self.sheet.position.clone());
            if next == NONE || played == Move::NONE || turn.is_interrupted {
                return Ok(());
            }
            let scores = self.appraise(played, turn);
            self.sheet.enter(next);
            let Some([best, actual]) = scores else { continue };
            let loss = best.clamp(-DECIDED, DECIDED) - actual.clamp(-DECIDED, DECIDED);
            if loss >= MISTAKE {
                let sign = if before.side == WHITE { 1 } else { -1 };
                let mut comment = Text::<80>::new();
                write_score(sign * best, comment.add(SIGNATURE));
                write_score(sign * actual, comment.add(" to "));
                play_and_write(&mut before, self.engine.best, comment.add("; better "));
                self.mark_move(loss >= BLUNDER, comment.push(b'}'))?;
                self.sheet.write_last_move(report);
                report.add(if loss >= BLUNDER { "??  " } else { "?  " });
                report.add(&comment[SIGNATURE.len()..comment.len() - 1]).push(b'\n');
            }
        }
    }

    /// The scores of the best move in this position and of the one `played`, if that is another.
    /// Only scores from one search can be compared, since each has tables of its own.
    #[inline(never)]
    fn appraise(&mut self, played: Move, turn: &mut Turn) -> Option<[i16; 2]> {
        let mut status = Text::<60>::new();
        status.add("Reviewing move ").number(self.sheet.position.move_number).add("; Esc stops");
        turn.shell.show_status(&status);
        turn.started = turn.shell.now();
        self.search(MAX_DEPTH, 0, turn, &mut Random::new(0));
        let best = (self.engine.best != played).then_some(self.engine.score)?;
        turn.started = turn.shell.now();
        Some([best, self.engine.score_of(played, turn)?])
    }

    /// A move keeps the glyph that it has, and what an earlier review has said.
    #[inline(never)]
    fn mark_move(&mut self, is_blunder: bool, comment: &[u8]) -> Reply {
        self.make_room();
        let (tree, node) = (&mut self.sheet.tree, self.sheet.node);
        let (mut id, mut note, mut signs) = (node, Note::new(0), Text::<8>::new());
        while tree.read_note(&mut id, &mut note).is_some() {
            if note.starts_with(SIGNATURE) {
                return Ok(());
            }
        }
        tree.write_notes(node, false, &mut signs);
        if signs.is_empty() {
            tree.add_note(node, Place::After, if is_blunder { b"$4" } else { b"$2" })?;
        }
        tree.add_note(node, Place::After, comment)
    }
}
