//! Builds, for each cell, the table of its blocks.
//!
//! Most blocks begin with a step and a test, and fail there. The table holds those two, after
//! symmetry, so that the engine seldom has to run any code.

use crate::games::zrf::code::*;
use crate::games::zrf::engine::Engine;
use crate::games::zrf::ruleset::{ANYBODY, EMPTY, FOCUS, Ruleset, Square, bit, role};

/// A block's note is one of these with the piece type, the move type, and the address.
pub const MOVE: u8 = 1;
pub const DROP: u8 = 2;
const NOTE_WORDS: usize = 3;

const END_WORD: u16 = END as u16;
const ADD_WORD: u16 = ADD as u16;

/// From so many words of notes. `None` if there is no room.
#[inline(never)]
pub fn build(engine: &mut Engine, noted: u16) -> Option<()> {
    let rules = &mut engine.rules;
    rules.identity = rules.allocate(rules.squares + 2)?;
    for square in 0..=rules.squares {
        rules.pool.set(rules.identity + square, square);
    }
    rules.pool.set(rules.pool_end - 1, 0);
    rules.focus = rules.allocate_zeros(FOCUS + 1)?;
    for player in 0..rules.players {
        let mut piece = 0;
        for at in (0..noted).step_by(NOTE_WORDS) {
            if let [MOVE, own] = engine.stack.get(at).to_le_bytes() {
                if core::mem::replace(&mut piece, own) != own {
                    // This ends the table before.
                    append(rules, &[0, 0])?;
                    let cell = usize::from(rules.cell(player, piece));
                    rules.move_blocks[cell] = rules.pool_end;
                    rules.roles[cell] |= rules.roles[usize::from(piece)] & role::RISING;
                }
                add_move(rules, player, engine.stack.get(at + 1) as u8, engine.stack.get(at + 2))?;
            }
        }
        let none = rules.pool_end;
        append(rules, &[0, 0])?;
        for piece in 1..=rules.pieces {
            let table = &mut rules.move_blocks[usize::from(player * rules.pieces + piece)];
            *table = if *table == 0 { none } else { *table };
        }
    }
    for player in 0..rules.players {
        build_drops(engine, player, noted)?;
    }
    Some(())
}

fn append(rules: &mut Ruleset, words: &[u16]) -> Option<()> {
    let at = rules.allocate(words.len() as u16)?;
    rules.pool.set_all(at, words);
    Some(())
}

fn add_move(rules: &mut Ruleset, player: u8, move_type: u8, mut code: u16) -> Option<()> {
    let mut map = rules.identity;
    if let [STEP, direction] = rules.pool.get(code).to_le_bytes() {
        (map, code) = (rules.map(player, direction), code + 1);
    }
    let [selector, code] = guard(rules, player, move_type, code);
    append(rules, &[map, selector, code])
}

/// The last two words of an entry, for the code that is left.
#[inline(never)]
fn guard(rules: &Ruleset, player: u8, move_type: u8, mut code: u16) -> [u16; 2] {
    let mut company = ANYBODY | EMPTY;
    if let [REQUIRE, number] = rules.pool.get(code).to_le_bytes() {
        let companies = rules.companies(player);
        if companies[usize::from(number % 8)] != 0 {
            (company, code) = (companies[usize::from(number % 8)], code + 1);
        }
    }
    let is_plain = rules.pool.get(code) == ADD_WORD && rules.pool.get(code + 1) == END_WORD;
    [u16::from_le_bytes([company, move_type]), if is_plain { 0 } else { code }]
}

/// Drops come in the order of the piece types. Their lists of squares lie after the table.
fn build_drops(engine: &mut Engine, player: u8, noted: u16) -> Option<()> {
    let (rules, stack) = (&mut engine.rules, &engine.stack);
    let notes = (0..noted).step_by(NOTE_WORDS).filter(|&at| stack.get(at) as u8 == DROP);
    let count = notes.clone().count() as u16;
    let mut entry = rules.allocate_zeros(4 * count + 2)?;
    rules.drop_blocks[usize::from(player)] = entry;
    for piece in 1..=if count == 0 { 0 } else { rules.pieces } {
        for at in notes.clone().filter(|&at| stack.get(at).to_le_bytes()[1] == piece) {
            let (squares, code) = list_squares(rules, player, stack.get(at + 2))?;
            let [selector, code] = guard(rules, player, stack.get(at + 1) as u8, code);
            rules.pool.set_all(entry, &[squares, selector, code, rules.cell(player, piece).into()]);
            entry += 4;
        }
    }
    Some(())
}

/// The list of the squares that a drop block can succeed on, and the code that is left.
fn list_squares(rules: &mut Ruleset, player: u8, code: u16) -> Option<(u16, u16)> {
    const ZONE_OR_ON: u8 = IN_ZONE | JUMPS;
    let (list, word) = (rules.pool_end, |offset: u16| rules.pool.get(code + offset));
    let (zone, length) = match word(0).to_le_bytes() {
        [IN_ZONE, zone] => (zone, 1),
        [ZONE_OR_ON, zone] if rules.pool.get(word(1)) == END_WORD => (zone, 2),
        [AIM, _] if word(2) == IS_AIM.into() => {
            let square: Square = word(1);
            return append(rules, &[square, 0]).map(|()| (list, code + 3));
        }
        _ => return Some((rules.identity + 1, code)),
    };
    let map = rules.map(0, zone);
    for square in 1..=rules.squares {
        if rules.pool.fetch(map + square) as u8 & bit(player) != 0 {
            append(rules, &[square])?;
        }
    }
    append(rules, &[0]).map(|()| (list, code + length))
}
