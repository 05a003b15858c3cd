//! Principal variation search, with null move, late move reductions and pruning near the leaves.

use super::board::*;
use super::entry::{Entry, LOWER, UPPER};
use super::generate::KEEP_ALL;
use super::margins::*;
use super::node::Node;
use super::searcher::*;
use super::trail::PASS;
use super::weights::TEMPO;
use crate::games::chess::rules::*;

/// The clock is asked after this many moves.
const NODES_PER_LOOK: u16 = 16;

impl Engine {
    /// Searches the position that the last move has made.
    #[inline(never)]
    pub(super) fn search(&mut self, call: &mut Call) -> i16 {
        let mut hint = Move::NONE;
        if self.board.height == ROOT {
            hint = self.best;
        } else if !self.has_room() {
            return self.board.evaluate();
        } else if call.depth > 0 {
            if self.board.enter() {
                return 0;
            }
            if let Some(entry) = Entry::find(&self.table, self.board.key()) {
                if entry.depth >= call.depth && call.alpha + 1 == call.beta {
                    let score = self.shift_mate(entry.score, -1);
                    if entry.bounds & if score >= call.beta { LOWER } else { UPPER } != 0 {
                        return score;
                    }
                }
                hint = entry.best;
            }
        }
        let (alpha, beta, depth) = (call.alpha, call.beta, call.depth);
        let mut node = Node::new(&self.board, call, hint);
        if self.board.is_check() {
            self.try_evasions(&mut node);
        } else {
            self.try_moves(&mut node);
        }
        self.board.top = node.first;
        let Node { score, best, tried, .. } = node;
        // The root is the last to get here.
        self.tried = tried;
        if depth > 0 && !self.is_stopped {
            let bounds = if score >= beta {
                LOWER
            } else if score > alpha {
                LOWER | UPPER
            } else {
                UPPER
            };
            let entry = Entry { best, score: self.shift_mate(score, 1), depth, bounds };
            entry.store(&mut self.table, self.board.key());
        }
        score
    }

    /// The table counts a mate from its own position, and the search from the root.
    #[inline(always)]
    fn shift_mate(&self, score: i16, direction: i16) -> i16 {
        if (-MATE_BOUND..=MATE_BOUND).contains(&score) {
            return score;
        }
        let plies = i16::from(self.board.height - ROOT) * direction;
        if score > 0 { score + plies } else { score - plies }
    }

    /// Whether the side to move reaches beta even if it passes.
    #[inline(never)]
    fn passing_suffices(&mut self, node: &mut Node) -> bool {
        node.aim(PASS_REDUCTION + node.depth / PASS_DEPTHS);
        self.board.pass(0);
        (self.board.last, self.board.taken) = (PASS, 0);
        let score = self.score_move(node);
        self.board.pass(0);
        node.aim(0);
        if score >= node.beta {
            node.score = score.min(MATE_BOUND - 1);
        }
        score >= node.beta
    }

    #[inline(never)]
    fn try_evasions(&mut self, node: &mut Node) {
        if self.try_hint(node) {
            return;
        }
        let reply = self.board.reply(self.board.square(node.before.checker), KEEP_ALL);
        if reply != Move::NONE && self.try_once(node, reply) {
            return;
        }
        let first = self.board.generate(node.last, KEEP_ALL);
        self.try_listed(node, first, u8::MAX, false);
    }

    /// Tries moves in order of promise until one reaches beta, generating no more than it must.
    #[inline(always)]
    fn try_moves(&mut self, node: &mut Node) {
        let standing = self.board.evaluate();
        // With pawns alone a side may be in zugzwang or stalemate, which must not be missed.
        let may_prune = node.alpha + 1 == node.beta || node.depth == 1 && self.board.height > ROOT;
        let may_prune = may_prune && self.board.has_pieces(self.board.side);
        if may_prune && standing >= node.beta && node.depth > 1 && self.passing_suffices(node) {
            return;
        }
        // After a quiet move the other side has the tempo.
        let needed = node.alpha - standing + 2 * TEMPO + 1;
        let least_capture = if may_prune && node.depth == 1 { needed } else { KEEP_ALL };
        if self.try_hint(node) || self.try_captures(node, least_capture) {
            return;
        }
        if may_prune
            && node.depth <= SHALLOW
            && node.before.flags & PAWNLESS == 0
            && node.alpha > -MATE_BOUND
        {
            self.try_promising(node, needed - SIFT_MARGIN * i16::from(node.depth - 1));
            node.score = node.score.max(node.alpha);
        } else if !self.try_killers(node) && !self.try_checks(node) {
            let first = self.board.generate(node.last, KEEP_ALL);
            self.try_listed(node, first, u8::MAX, false);
            if node.tried == 0 {
                node.score = 0;
            }
        }
    }

    /// Near the leaves, tries only checks, and a few quiet moves that may make the `least_gain`.
    #[inline(always)]
    fn try_promising(&mut self, node: &mut Node, least_gain: i16) {
        let has_hope = least_gain < HOPELESS_GAIN;
        if has_hope && self.try_killers(node) || least_gain < CHECK_GAIN && self.try_checks(node) {
            return;
        }
        if has_hope {
            let floor = -GAIN_FLOOR * i16::from(node.depth);
            let first = self.board.generate(node.last, least_gain.max(floor));
            let most = MOVES + MOVES_PER_PLY * node.depth as u8;
            self.try_listed(node, first, most, node.depth <= SOUND_MOVE_DEPTH);
        }
    }

    /// Tries the move that was best here before. Like all that follow, returns whether that
    /// settles the node.
    #[inline(always)]
    fn try_hint(&mut self, node: &mut Node) -> bool {
        let mv = node.best;
        mv != Move::NONE
            && (self.board.height == ROOT || self.board.is_plausible(mv))
            && self.try_early(node, mv)
    }

    #[inline(always)]
    fn try_captures(&mut self, node: &mut Node, needed: i16) -> bool {
        let (hint, last) = (node.best, node.last.plain_to());
        let reply = self.board.reply(last, needed);
        if reply != Move::NONE && reply != hint && self.try_early(node, reply) {
            return true;
        }
        let first = self.board.top;
        self.board.generate_captures(last, needed);
        // They stay on the stack as tried, but for those that are left for later.
        for index in (first..self.board.top).rev() {
            let mv = self.board.listed(index);
            if mv == hint || !self.board.is_promising(mv, needed) {
                self.board.moves[usize::from(index) % LIST_SIZE] = Move::NONE;
            } else if self.try_move(node, mv) {
                return true;
            }
        }
        false
    }

    #[inline(never)]
    fn try_killers(&mut self, node: &mut Node) -> bool {
        self.killers[usize::from(self.board.height % 64)].into_iter().any(|mv| {
            self.board.at(mv.plain_to()) == 0
                && self.board.is_plausible(mv)
                && self.try_once(node, mv)
        })
    }

    #[inline(never)]
    fn try_checks(&mut self, node: &mut Node) -> bool {
        let first = self.board.generate_checks();
        for index in (first..self.board.top).rev() {
            let mv = self.board.listed(index);
            if !self.is_spared(node, first, mv, node.depth <= SOUND_CHECK_DEPTH)
                && self.try_move(node, mv)
            {
                return true;
            }
        }
        false
    }

    /// Whether a move is among those tried before index `end`, or `must_be_sound` and is not.
    #[inline(never)]
    fn is_spared(&mut self, node: &Node, end: u16, mv: Move, must_be_sound: bool) -> bool {
        let (board, to) = (&mut self.board, mv.plain_to());
        let tried = board.moves.get(node.first.into()..end.into()).unwrap_or_default();
        tried.iter().any(|&other| other == mv)
            || must_be_sound
                && mv.is_plain()
                && board.loses_material(board.at(mv.from()), board.at(to), to)
    }

    #[inline(always)]
    fn try_once(&mut self, node: &mut Node, mv: Move) -> bool {
        !self.is_spared(node, self.board.top, mv, false) && self.try_early(node, mv)
    }

    /// Tries a move before any is generated, and notes that it has been.
    #[inline(always)]
    fn try_early(&mut self, node: &mut Node, mv: Move) -> bool {
        self.try_move(node, mv) || self.note_tried(mv)
    }

    #[inline(never)]
    fn note_tried(&mut self, mv: Move) -> bool {
        self.board.push(mv);
        false
    }

    /// Tries up to `most` of the moves from index `first`, the best few in order.
    #[inline(never)]
    fn try_listed(&mut self, node: &mut Node, first: u16, mut most: u8, must_be_sound: bool) {
        let mut sorted = SORTED + node.depth as u8 * SORTED_PER_PLY;
        while self.board.top > first && most > 0 {
            let mv = if sorted > 0 {
                self.board.pop_best(first)
            } else {
                self.board.pop(first).unwrap_or(Move::NONE)
            };
            sorted = sorted.saturating_sub(1);
            if self.is_spared(node, first, mv, must_be_sound) {
                continue;
            }
            most -= 1;
            if node.depth >= REDUCING_DEPTH && node.tried >= LATE && node.before.checker == 0 {
                node.aim(1 + i8::from(node.depth > REDUCING_DEPTH && node.tried >= VERY_LATE));
            }
            if self.try_move(node, mv) {
                return;
            }
        }
    }

    /// The score of the move just made, for its maker.
    #[inline(always)]
    fn score_move(&mut self, node: &mut Node) -> i16 {
        self.unreported += 1;
        let standing = self.board.evaluate();
        if standing >= node.safe && !self.board.is_check() {
            return -standing;
        }
        self.board.height += 1;
        let score = if node.next.depth > 0 || self.board.is_check() {
            self.search(&mut node.next)
        } else {
            self.quiesce(node.next.alpha, node.next.beta, standing)
        };
        self.board.height -= 1;
        -score
    }

    /// Searches one move as the node is aimed.
    #[inline(never)]
    fn try_move(&mut self, node: &mut Node, mv: Move) -> bool {
        if !self.board.make(mv) {
            return false;
        }
        node.tried += 1;
        let victim = self.board.taken;
        let score = self.score_move(node);
        self.board.unmake(mv, victim, &node.before);
        if score > node.alpha {
            return self.improve(node, mv, score);
        }
        node.score = node.score.max(score);
        if self.unreported >= NODES_PER_LOOK {
            self.report_nodes(&mut node.next.clock);
        }
        self.is_stopped
    }

    /// Takes a move that seems better than alpha: searches it in earnest, if that is still to do.
    #[inline(never)]
    fn improve(&mut self, node: &mut Node, mv: Move, score: i16) -> bool {
        if self.is_stopped {
            return true;
        }
        if node.next.depth + 1 < node.depth || score < node.beta && node.next.alpha != -node.beta {
            node.aim_fully();
            // It counts once.
            (self.made, node.tried) = (self.made.wrapping_sub(1), node.tried - 1);
            let is_settled = self.try_move(node, mv);
            node.aim(0);
            return is_settled;
        }
        (node.alpha, node.score, node.best) = (score, score, mv);
        if self.board.height == ROOT {
            (self.best, self.score) = (mv, score);
        }
        if self.board.at(mv.plain_to()) == 0 && node.before.checker == 0 {
            self.praise(mv, node.depth as u8);
        }
        score >= node.beta || {
            node.aim(0);
            false
        }
    }

    #[inline(always)]
    fn praise(&mut self, mv: Move, depth: u8) {
        let killers = &mut self.killers[usize::from(self.board.height % 64)];
        if killers[0] != mv {
            *killers = [mv, killers[0]];
        }
        let (row, to) = (self.board.row(self.board.at(mv.from())), mv.plain_to());
        let scores = &mut self.board.scores;
        let appeal = scores.appeal(row, to).saturating_add(depth * PRAISE);
        scores.set_appeal(row, to, appeal.min(scores.worth(row, to).saturating_add(MOST_PRAISE)));
    }
}
