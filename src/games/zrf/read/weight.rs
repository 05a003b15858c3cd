//! Works out how long a form is with its macros expanded, without expanding them.

use super::lexer::MAX_DEPTH;
use super::store::{CLOSE, Field, OPEN, SYMBOL, Store};
use pilota::base::FarMemory;
use pilota::dos::FarBlock;

/// The most words of one game, with its macros expanded.
const MAX_WEIGHT: u32 = 4_000_000;

/// Whether the list that goes on from `index` is past the limit.
pub fn is_too_heavy(store: &Store, index: u16) -> bool {
    FarBlock::allocate(store.symbols() / 4 + 1)
        .is_ok_and(|mut known| weigh(store, &mut known, index, 0) > MAX_WEIGHT)
}

/// The weight of the tokens from `index` to the end of their list. `known` has one more than the
/// weight of each macro that was met.
fn weigh(store: &Store, known: &mut FarBlock, mut index: u16, calls: u8) -> u32 {
    let (mut weight, mut open, mut is_head) = (0u32, 1u8, false);
    while open != 0 && weight <= MAX_WEIGHT {
        let token = store.token(index);
        let body = if is_head && token <= SYMBOL { store.field(token, Field::Macro) } else { 0 };
        if body != 0 && usize::from(calls) < MAX_DEPTH {
            let mut own =
                u32::from(known.word(2 * token)) << 16 | u32::from(known.word(2 * token + 1));
            if own == 0 {
                // A macro that calls itself is named when it is expanded.
                known.set_word(2 * token + 1, 1);
                own = weigh(store, known, body, calls + 1) + 1;
                known.set_word(2 * token, (own >> 16) as u16);
                known.set_word(2 * token + 1, own as u16);
            }
            weight += own;
        }
        is_head = token & OPEN != 0;
        open = open + u8::from(is_head) - u8::from(token == CLOSE);
        (weight, index) = (weight + 1, index + 1);
    }
    weight.min(MAX_WEIGHT + 1)
}
