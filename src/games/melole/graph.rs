//! Every position of both games as a number, and every move as an edge to a lower number.
//!
//! A position of evens is the counters left and the parity of the mover's pile. The total is odd,
//! so that fixes the other pile's parity too, and one numbering serves every count and both seats.

use super::hexapawn;
pub use super::node::{FIRST_HEXAPAWN, HEXAPAWN_START, LOST, MAX_COUNT, Moves, NODES, Node, WON};

/// The position of evens with `left` counters, 1 or more, and the mover's pile of that `parity`.
pub const fn evens(left: u8, parity: u8) -> Node {
    (left - 1) * 2 + parity
}

/// The counters left in a position of evens.
pub const fn counters_left(node: Node) -> u8 {
    node / 2 + 1
}

/// Whether the game has ended.
pub const fn is_over(node: Node) -> bool {
    node >= LOST
}

/// The number of legal moves. In evens, edge `n` takes `n + 1` counters.
#[inline(never)]
pub fn move_count(node: Node) -> u8 {
    match node {
        ..FIRST_HEXAPAWN => counters_left(node).min(3),
        LOST.. => 0,
        _ => hexapawn::position(node).move_count,
    }
}

/// All legal moves.
pub fn legal(node: Node) -> Moves {
    (1 << move_count(node)) - 1
}

/// The matches in a new box: the legal moves, with mirror twins counted once.
#[inline(never)]
pub fn fresh(node: Node) -> Moves {
    match node {
        ..FIRST_HEXAPAWN => legal(node),
        _ => hexapawn::position(node).distinct,
    }
}

/// Where a legal move leads.
#[inline(never)]
pub fn next(node: Node, edge: u8) -> Node {
    if node >= FIRST_HEXAPAWN {
        return hexapawn::position(node).next[usize::from(edge % 4)];
    }
    let left = counters_left(node);
    let other_parity = !(node ^ left) & 1;
    match left - edge - 1 {
        0 if other_parity == 0 => WON,
        0 => LOST,
        rest => evens(rest, other_parity),
    }
}

/// The moves from `node` that lead to a position for which `wanted` holds zero.
#[inline(never)]
pub fn moves_to_zero(node: Node, wanted: &[u8; 256]) -> Moves {
    let mut moves = 0;
    for edge in (0..move_count(node)).rev() {
        moves = moves * 2 + u8::from(wanted[usize::from(next(node, edge))] == 0);
    }
    moves
}

/// Fills `winning` with the moves that keep the win from each position.
pub fn solve(winning: &mut [Moves; 256]) {
    winning[usize::from(WON)] = 1;
    winning[usize::from(LOST)] = 0;
    for node in 0..NODES {
        winning[usize::from(node)] = moves_to_zero(node, winning);
    }
}
