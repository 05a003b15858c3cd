//! Principal variation search, with null move, late move reductions and pruning near the leaves.

use super::entry::{Entry, LOWER, UPPER};
use super::weights::TEMPO;
use super::*;

/// The clock is asked after this many moves.
const NODES_PER_LOOK: u16 = 12;
/// To this depth a score far from the window is trusted.
const SHALLOW: i8 = 3;
/// By depth, how far above beta a side must stand to be spared the search.
const SAFE_MARGINS: [i16; 4] = [0, 80, 170, 300];
/// By depth, how far below alpha a quiet move must leave the score to be sifted out.
const SIFT_MARGINS: [i16; 4] = [0, 0, 80, 140];
/// By depth, the moves after which only captures and checks are searched.
const MOVE_LIMITS: [u8; 4] = [0, 7, 11, 18];
/// Killers are not tried where a quiet move would have to gain this much.
const KILLER_GAIN: i16 = 40;
const HISTORY_LIMIT: i16 = 1500;

/// A position that is being searched.
struct Node<'a, 'b> {
    clock: ClockRef<'a, 'b>,
    before: State,
    alpha: i16,
    beta: i16,
    depth: i8,
    /// The legal moves tried.
    tried: u8,
    score: i16,
    best: Move,
    /// The moves tried before any was generated: the table's and the two killers.
    early: [Move; 3],
    /// For each enemy slot, the square from which its capture was tried, inverted.
    captors: [u8; SLOTS as usize],
    /// The last promotion that was tried with the captures.
    promoted: Move,
}

impl Engine {
    pub(super) fn search_root(&mut self, clock: ClockRef, alpha: i16, beta: i16) -> i16 {
        self.search(clock, alpha, beta, self.depth as i8, -MATE)
    }

    /// The score of the move just made, for its maker, with `depth` plies left after it.
    #[inline(never)]
    pub(super) fn score_move(&mut self, clock: ClockRef, alpha: i16, beta: i16, depth: i8) -> i16 {
        self.unreported = self.unreported.wrapping_add(1);
        let standing = evaluate(&self.board);
        if depth <= SHALLOW
            && !self.board.is_check()
            && standing - SAFE_MARGINS[depth as usize % 4] >= -alpha
            && (depth == 0 || alpha + 1 == beta)
        {
            return -standing;
        }
        self.descend(clock, -beta, -alpha, depth, standing)
    }

    #[inline(always)]
    fn descend(&mut self, clock: ClockRef, alpha: i16, beta: i16, depth: i8, standing: i16) -> i16 {
        self.ply += 1;
        let score = if self.board.is_check() {
            self.search(clock, alpha, beta, depth + 1, -MATE)
        } else if depth == 0 {
            self.quiesce(alpha, beta, standing)
        } else {
            self.search(clock, alpha, beta, depth, standing)
        };
        self.ply -= 1;
        -score
    }

    /// Searches all moves. `standing` is the static score, or `-MATE` in check and at the root.
    #[inline(never)]
    fn search(
        &mut self,
        mut clock: ClockRef,
        alpha: i16,
        beta: i16,
        depth: i8,
        standing: i16,
    ) -> i16 {
        if self.unreported >= NODES_PER_LOOK
            && let Some(clock) = &mut clock
        {
            self.report_nodes(**clock);
        }
        if !self.has_room() {
            return evaluate(&self.board);
        }
        let mut hinted = self.best;
        let is_narrow = alpha + 1 == beta;
        if self.ply > 0 {
            if self.board.remember() > 0 || self.is_drawn_by_fifty_moves() {
                return 0;
            }
            hinted = Move::NONE;
            if let Some(entry) = Entry::find(&self.table, self.board.key()) {
                let score = shift_mate(entry.score, -i16::from(self.ply));
                let bound = if score >= beta { LOWER } else { UPPER };
                if is_narrow && entry.depth >= depth && entry.bounds & bound != 0 {
                    return score;
                }
                hinted = entry.best;
            }
        }
        let mut node = Node {
            clock,
            before: self.board.state,
            alpha,
            beta,
            depth,
            tried: 0,
            score: -MATE + i16::from(self.ply),
            best: hinted,
            early: [Move::NONE; _],
            captors: [0; _],
            promoted: Move::NONE,
        };
        if !(is_narrow && standing >= beta && depth > 1 && self.passing_suffices(&mut node)) {
            self.try_moves(&mut node, standing);
        }
        if self.is_stopped {
            return 0;
        }
        let Node { score, best, .. } = node;
        let bounds = if score > alpha { LOWER } else { 0 } | if score < beta { UPPER } else { 0 };
        let entry = Entry { best, score: shift_mate(score, self.ply.into()), depth, bounds };
        entry.store(&mut self.table, self.board.key());
        score
    }

    fn is_drawn_by_fifty_moves(&mut self) -> bool {
        self.board.state.quiet_plies >= 100 && self.board.can_move()
    }

    /// Whether the side to move reaches beta even if it passes. With pawns alone it may not ask.
    #[inline(never)]
    fn passing_suffices(&mut self, node: &mut Node) -> bool {
        let force = node.before.force[usize::from(node.before.side == BLACK)];
        if force == 0 || node.beta.abs() >= MATE_BOUND {
            return false;
        }
        self.board.pass();
        let depth = (node.depth - 3 - i8::from(node.depth > 4)).max(1);
        let score = self.score_move(node.clock.as_deref_mut(), node.beta - 1, node.beta, depth);
        self.board.state = node.before;
        if score >= node.beta {
            node.score = score.min(MATE_BOUND - 1);
        }
        score >= node.beta
    }

    /// Tries moves in order of promise until one reaches beta, generating no more than it must.
    #[inline(always)]
    fn try_moves(&mut self, node: &mut Node, standing: i16) {
        if node.best != Move::NONE && self.try_early(node, 0, node.best) {
            return;
        }
        let mut least_gain = KEEP_ALL;
        if !self.board.is_check() {
            if self.may_sift(node) {
                // After a quiet move the other side has the tempo.
                least_gain =
                    node.alpha - standing + 2 * TEMPO + 1 - SIFT_MARGINS[node.depth as usize % 4];
            }
            if self.try_captures(node, if node.depth == 1 { least_gain } else { 0 })
                || least_gain < KILLER_GAIN && self.try_killers(node)
            {
                return;
            }
        }
        let first = self.board.generate(least_gain);
        self.try_listed(node, first, least_gain);
        if node.score < node.alpha && least_gain != KEEP_ALL {
            node.score = node.alpha;
        } else if node.tried == 0 && least_gain == KEEP_ALL && !self.board.is_check() {
            node.score = 0;
        }
    }

    /// Whether a quiet move's score will do in place of its search. A side with only pawns might
    /// be stalemated, which must not be missed.
    #[inline(always)]
    fn may_sift(&self, node: &Node) -> bool {
        node.depth <= SHALLOW
            && self.ply > 0
            && (node.depth == 1 || node.alpha + 1 == node.beta)
            && node.alpha > -MATE_BOUND
            && is_plain_sum(&self.board)
            && node.before.force[usize::from(node.before.side == BLACK)] != 0
    }

    #[inline(always)]
    fn try_killers(&mut self, node: &mut Node) -> bool {
        let ply = usize::from(self.ply % 64);
        self.try_early(node, 1, self.killers[0][ply])
            || self.try_early(node, 2, self.killers[1][ply])
    }

    /// Tries a move that was good elsewhere, if it is one here. Returns whether that settles it.
    #[inline(never)]
    fn try_early(&mut self, node: &mut Node, index: u8, mv: Move) -> bool {
        let (from, to) = (mv.from(), mv.plain_to());
        let is_usable = if self.ply == 0 && index == 0 {
            true
        } else {
            mv.is_plain()
                && self.board.is_plausible(mv)
                && !(is_end_rank(to) && self.board.kind_at(from) == PAWN)
                && (index == 0 || mv != node.early[0] && self.board.at(to) == 0)
        };
        if is_usable {
            node.early[usize::from(index)] = mv;
        }
        is_usable && self.try_move(node, mv, false)
    }

    #[inline(always)]
    fn try_captures(&mut self, node: &mut Node, needed: i16) -> bool {
        let (mut captures, mut mv) = self.first_capture(needed);
        while mv != Move::NONE {
            let victim = self.board.at(mv.plain_to());
            if victim & COLOURS != 0 {
                node.captors[usize::from(victim % SLOTS)] = !mv.from();
            } else {
                node.promoted = mv;
            }
            if mv != node.early[0] && self.try_move(node, mv, false) {
                self.board.top = captures.first;
                return true;
            }
            mv = self.next_capture(&mut captures, needed);
        }
        false
    }

    /// Tries the moves from index `first`, the best few in order, and drops them.
    #[inline(never)]
    fn try_listed(&mut self, node: &mut Node, first: u16, least_gain: i16) {
        if node.depth > 1 {
            self.add_history(first);
        }
        let mut sorted = 3 + node.depth as u8 * 2;
        let may_prune =
            node.depth <= SHALLOW && node.alpha + 1 == node.beta && !self.board.is_check();
        let limit = if may_prune { MOVE_LIMITS[node.depth as usize % 4] } else { u8::MAX };
        let is_near_leaves = node.depth <= 2 && least_gain != KEEP_ALL;
        while self.board.top > first {
            self.board.top -= 1;
            if sorted > 0 {
                self.bring_best_to_top(first);
                sorted -= 1;
            }
            let (mv, rank) = (self.board.listed(self.board.top), self.board.rank(self.board.top));
            let is_forcing = rank >= FORCING / 2;
            if !is_forcing && node.tried >= limit && node.score > -MATE_BOUND
                || was_tried(&self.board, node, mv)
                || !is_forcing && is_near_leaves && self.is_losing_capture(mv)
            {
                continue;
            }
            if self.try_move(node, mv, true) {
                break;
            }
        }
        self.board.top = first;
    }

    fn is_losing_capture(&mut self, mv: Move) -> bool {
        self.board.at(mv.plain_to()) & COLOURS != 0 && self.board.loses_material(mv)
    }

    #[inline(never)]
    fn add_history(&mut self, first: u16) {
        for index in first..self.board.top {
            let mv = self.board.listed(index);
            let placing = self.board.placing(self.board.at(mv.from()), mv.plain_to());
            self.board.ranks[usize::from(index) % LIST_SIZE] += self.history[placing];
        }
    }

    /// Swaps the move just popped with the best from `first` on.
    #[inline(never)]
    fn bring_best_to_top(&mut self, first: u16) {
        let board = &mut self.board;
        let last = usize::from(board.top) % LIST_SIZE;
        let Some(ranks) = board.ranks.get(first.into()..=last) else { return };
        let (mut best, mut best_rank) = (last, board.ranks[last]);
        let mut rest = ranks.iter();
        while let Some(&rank) = rest.next() {
            if rank > best_rank {
                (best, best_rank) = (last - rest.len(), rank);
            }
        }
        board.moves.swap(best % LIST_SIZE, last);
        board.ranks.swap(best % LIST_SIZE, last);
    }

    /// Searches one move, less deeply at first if it `is_late`. Returns whether that settles it.
    #[inline(never)]
    fn try_move(&mut self, node: &mut Node, mv: Move, is_late: bool) -> bool {
        if !self.board.make(mv) {
            return false;
        }
        node.tried += 1;
        let (alpha, depth) = (node.alpha, node.depth - 1);
        let mut score = MATE;
        if is_late && depth >= 2 && node.tried > 3 && self.is_reducible(node, mv) {
            let reduction = 1 + i8::from(depth > 2 && node.tried > 8);
            score = self.score_move(node.clock.as_deref_mut(), alpha, alpha + 1, depth - reduction);
        }
        if score > alpha && node.tried > 1 && alpha + 1 < node.beta {
            score = self.score_again(node, alpha + 1, score);
        }
        if score > alpha {
            score = self.score_again(node, node.beta, score);
        }
        let is_quiet = self.board.state.taken == 0 && mv.is_plain();
        self.board.unmake(mv, &node.before);
        if self.is_stopped {
            return true;
        }
        if score > node.score {
            node.score = score;
            if score > alpha {
                return self.improve(node, mv, is_quiet);
            }
        }
        false
    }

    /// Searches the move just made to full depth. `earlier` is `MATE` unless it was searched before.
    #[inline(always)]
    fn score_again(&mut self, node: &mut Node, beta: i16, earlier: i16) -> i16 {
        if earlier != MATE {
            // Undo the first search's entry in the history, and count the position only once.
            self.board.forget_since(&node.before);
            self.unreported = self.unreported.wrapping_sub(1);
        }
        self.score_move(node.clock.as_deref_mut(), node.alpha, beta, node.depth - 1)
    }

    fn is_reducible(&self, node: &Node, mv: Move) -> bool {
        node.before.checker == 0 && !self.board.is_check() && mv.is_plain()
    }

    /// Notes a new best move, and returns whether it reaches beta.
    #[inline(never)]
    fn improve(&mut self, node: &mut Node, mv: Move, is_quiet: bool) -> bool {
        (node.alpha, node.best) = (node.score, mv);
        if self.ply == 0 {
            (self.best, self.score) = (mv, node.score);
        }
        if is_quiet && !self.board.is_check() {
            let ply = usize::from(self.ply % 64);
            if self.killers[0][ply] != mv {
                self.killers[1][ply] = core::mem::replace(&mut self.killers[0][ply], mv);
            }
            let placing = self.board.placing(self.board.at(mv.from()), mv.plain_to());
            if self.history[placing] < HISTORY_LIMIT {
                self.history[placing] += i16::from(node.depth) * 16;
            }
        }
        node.score >= node.beta
    }
}

#[inline(always)]
fn was_tried(board: &Board, node: &Node, mv: Move) -> bool {
    let victim = board.at(mv.plain_to());
    mv == node.early[0]
        || mv == node.early[1]
        || mv == node.early[2]
        || mv == node.promoted
        || victim & COLOURS != 0 && node.captors[usize::from(victim % SLOTS)] == !mv.from()
}

/// Counts a mate from `plies` further down the line.
fn shift_mate(score: i16, plies: i16) -> i16 {
    match score {
        MATE_BOUND.. => score + plies,
        _ if score <= -MATE_BOUND => score - plies,
        _ => score,
    }
}
