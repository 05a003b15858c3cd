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
        // With no move to try first, it was never worth a search before.
        let is_new = hint == Move::NONE && depth >= NEW_DEPTH;
        let mut node = Node::new(&self.board, call, hint, is_new.into());
        self.try_moves(&mut node);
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
        (self.board.last, self.board.taken, node.next.threatened) = (PASS, 0, 0);
        let score = self.descend(&mut node.next, self.board.evaluate());
        self.unreported += 1;
        self.board.pass(0);
        node.aim(0);
        if score >= node.beta {
            node.score = score.min(MATE_BOUND - 1);
        }
        score >= node.beta
    }

    /// Tries moves in order of promise until one reaches beta, generating no more than it must.
    #[inline(always)]
    fn try_moves(&mut self, node: &mut Node) {
        let (standing, is_test) = (self.board.evaluate(), node.is_test());
        let is_check = self.board.is_check();
        // With pawns alone a side may be in zugzwang or stalemate, which must not be missed.
        let may_prune = !is_check
            && (is_test || node.depth <= SHALLOW_LINE && self.board.height > ROOT)
            && self.board.has_pieces(self.board.side);
        let may_pass = may_prune && is_test && node.depth >= REDUCING_DEPTH && node.threatened == 0;
        if may_pass && standing >= node.beta && self.passing_suffices(node) {
            return;
        }
        // After a quiet move the other side has the tempo.
        let needed = node.alpha - standing + 2 * TEMPO + 1;
        let least_capture = if may_prune && node.depth == 1 { needed } else { KEEP_ALL };
        if self.try_hint(node) || self.try_reply(node, least_capture) {
            return;
        }
        let is_sifted = may_prune
            && node.depth <= SHALLOW
            && node.before.flags & PAWNLESS == 0
            && node.alpha > -MATE_BOUND;
        let mut least_gain =
            if is_sifted { needed - SIFT_MARGIN * i16::from(node.depth - 1) } else { KEEP_ALL };
        let has_hope = least_gain < HOPELESS_GAIN;
        if !is_check
            && (self.try_captures(node, least_capture)
                || has_hope && (self.try_flights(node, least_gain) || self.try_killer(node))
                || self.try_checks(node, is_test && needed < SACRIFICE))
        {
            return;
        }
        let mut most = u8::MAX;
        if is_sifted {
            node.score = node.score.max(node.alpha);
            if !has_hope || node.threatened != 0 {
                return;
            }
            (least_gain, most) =
                (least_gain.max(GAIN_FLOOR), MOVES + MOVES_PER_PLY * node.depth as u8);
        }
        let first = self.board.generate(node.last, least_gain);
        self.try_listed(node, first, most, is_sifted && node.depth <= SOUND_MOVE_DEPTH);
        if node.tried == 0 && !is_sifted && !is_check {
            node.score = 0;
        }
    }

    /// Tries the move that was best here before. Like all that follow, returns whether that
    /// settles the node.
    #[inline(always)]
    fn try_hint(&mut self, node: &mut Node) -> bool {
        let mv = node.hint;
        mv != Move::NONE
            && (self.board.height == ROOT || self.board.is_plausible(mv))
            && self.try_early(node, mv)
    }

    /// Tries to take the man who gives check, or else the one who moved last.
    #[inline(always)]
    fn try_reply(&mut self, node: &mut Node, needed: i16) -> bool {
        let checker = node.before.checker;
        let to = if checker == 0 { node.last.plain_to() } else { self.board.square(checker) };
        let reply = self.board.reply(to, needed);
        reply != Move::NONE && reply != node.hint && self.try_early(node, reply)
    }

    #[inline(always)]
    fn try_captures(&mut self, node: &mut Node, needed: i16) -> bool {
        let last = node.last.plain_to();
        let first = self.board.top;
        self.board.generate_captures(last, needed);
        // They stay on the stack as tried, but for those that are left for later.
        for index in (first..self.board.top).rev() {
            let mv = self.board.listed(index);
            if mv == node.hint || !self.board.is_promising(mv, needed) {
                self.board.moves[usize::from(index) % LIST_SIZE] = Move::NONE;
            } else if self.try_move(node, mv) {
                return true;
            }
        }
        false
    }

    /// Tries the best few safe moves of a threatened piece.
    #[inline(always)]
    fn try_flights(&mut self, node: &mut Node, least_gain: i16) -> bool {
        node.threatened != 0 && {
            let first = self.board.top;
            self.board.piece_moves(node.threatened, least_gain - FLIGHT_MARGIN);
            let is_settled = self.try_listed(node, first, FLIGHTS, true);
            self.board.top = first;
            is_settled
        }
    }

    #[inline(always)]
    fn try_killer(&mut self, node: &mut Node) -> bool {
        let mv = self.killers[usize::from(self.board.height % 64)];
        self.board.at(mv.plain_to()) == 0
            && self.board.is_plausible(mv)
            && !self.is_spared(node, self.board.top, mv, false)
            && self.try_early(node, mv)
    }

    #[inline(never)]
    fn try_checks(&mut self, node: &mut Node, may_reduce: bool) -> bool {
        let first = self.board.generate_checks();
        node.aim_check(may_reduce);
        for index in (first..self.board.top).rev() {
            let mv = self.board.listed(index);
            if !self.is_spared(node, first, mv, false) && self.try_move(node, mv) {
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
        tried.contains(&mv)
            || must_be_sound
                && mv.is_plain()
                && board.loses_material(board.at(mv.from()), board.at(to), to)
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
    fn try_listed(
        &mut self,
        node: &mut Node,
        first: u16,
        mut most: u8,
        must_be_sound: bool,
    ) -> bool {
        let mut sorted = node.depth as u8 * SORTED_PER_PLY;
        while self.board.top > first && most > 0 {
            if sorted > 0 {
                self.board.raise_best(first);
                sorted -= 1;
            }
            let (mv, rank) = self.board.pop_ranked();
            if self.is_spared(node, first, mv, must_be_sound) {
                continue;
            }
            most -= 1;
            if node.depth >= REDUCING_DEPTH && node.before.checker == 0 {
                node.aim_late(rank);
            }
            if self.try_move(node, mv) {
                return true;
            }
        }
        false
    }

    /// The score of the move just made, for its maker.
    #[inline(always)]
    fn score_move(&mut self, node: &mut Node) -> i16 {
        self.unreported += 1;
        let standing = self.board.evaluate();
        if !self.board.is_check() {
            if standing >= node.safe {
                return -standing;
            }
            if node.next.depth > 0 {
                node.next.threatened = self.board.threatened();
                if node.next.threatened == 0
                    && standing >= node.calm
                    && self.board.state.flags & pawn_bit(self.board.side ^ COLOURS) == 0
                    && self.board.has_pieces(self.board.side)
                {
                    return -standing;
                }
            }
        }
        self.descend(&mut node.next, standing)
    }

    /// The same by a search.
    #[inline(always)]
    fn descend(&mut self, call: &mut Call, standing: i16) -> i16 {
        self.board.height += 1;
        let score = if call.depth > 0 || self.board.is_check() {
            self.search(call)
        } else {
            self.quiesce(call.alpha, call.beta, standing)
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
        if victim == 0 && node.depth > 1 && mv.is_plain() {
            self.board.blame(mv);
        }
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
            self.killers[usize::from(self.board.height % 64)] = mv;
            self.board.praise(mv, node.depth as u8);
        }
        score >= node.beta || {
            node.aim(0);
            false
        }
    }
}
