//! What every pass leaves to be done: folding, sharing, and removing dead code and empty blocks.

use super::{dead_code, simplify, tidy};
use crate::ir::Function;

pub fn clean(f: &mut Function) {
    tidy::run(f);
    loop {
        let simplified = simplify::run(f) | dead_code::run(f);
        if !tidy::run(f) && !simplified {
            break;
        }
    }
    f.check_after("cleaning");
}
