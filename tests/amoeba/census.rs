//! Counts and leaf checksums. Plain perft is 28^n for a long while, which proves little.

use std::collections::HashMap;

use pilota_programs::games::Side;
use pilota_programs::games::amoeba::board::{Board, entries};
use pilota_programs::games::amoeba::notation::read_position;
use pilota_tests::table;

use crate::new_game;

/// Each side's stones, with a byte for each row.
type Field = [u64; 2];

fn field_of(board: &Board) -> Field {
    let mut field = [0; 2];
    for cell in 0..56 {
        if let Some(side) = board.owner(cell) {
            field[side.index()] |= 1 << cell;
        }
    }
    field
}

fn checksum([white, black]: Field) -> u16 {
    let cells = (0..7).rev().flat_map(|row| 8 * row..8 * row + 7);
    cells.fold(0u16, |sum, cell| {
        sum.wrapping_mul(31).wrapping_add((white >> cell & 1 | (black >> cell & 1) << 1) as u16)
    })
}

fn transposed(mut bits: u64) -> u64 {
    for (shift, mask) in
        [(7, 0x00AA_00AA_00AA_00AA), (14, 0x0000_CCCC_0000_CCCC), (28, 0xF0F0_F0F0)]
    {
        let swapped = (bits ^ bits >> shift) & mask;
        bits ^= swapped | swapped << shift;
    }
    bits
}

/// The field turned and mirrored in all eight ways.
fn images(mut field: Field) -> [Field; 8] {
    std::array::from_fn(|step| {
        field =
            field.map(|bits| if step % 2 == 0 { transposed(bits) } else { bits.swap_bytes() >> 8 });
        field
    })
}

/// Walks the game from the empty field, merging equal and mirrored positions.
fn assert_census(last_depth: usize) {
    let board = &mut new_game(0).engine.board;
    // For each class of positions, the move sequences that lead into it.
    let mut classes = HashMap::<Field, u64>::from([([0, 0], 1)]);
    let mut side = Side::First;
    for row in &table("amoeba-perft.tsv")[..last_depth] {
        let (mut sequences, mut endings) = (0, 0);
        let mut next = HashMap::new();
        for (field, count) in classes {
            board.set_up(&field.map(|bits| bits.to_le_bytes()[..7].try_into().unwrap()), side);
            let (before, is_over) = (board.position.clone(), board.outcome().is_some());
            for entry in entries() {
                if !is_over && board.is_open(entry) {
                    board.push(entry);
                    sequences += count;
                    endings += count * u64::from(board.outcome().is_some());
                    if row[3] != "-" {
                        *next
                            .entry(images(field_of(board)).into_iter().min().unwrap())
                            .or_default() += count;
                    }
                    board.position.clone_from(&before);
                }
            }
        }
        let (mut distinct, mut sum) = (0, 0u16);
        for (&field, &count) in &next {
            let mut members = images(field).to_vec();
            members.sort_unstable();
            members.dedup();
            distinct += members.len() as u64;
            let each = (count / members.len() as u64) as u16;
            for &member in members.iter().filter(|_| row[4] != "-") {
                sum = sum.wrapping_add(checksum(member).wrapping_mul(each));
            }
        }
        for (found, expected) in [sequences, endings, distinct, sum.into()].iter().zip(&row[1..]) {
            assert!(expected == "-" || *expected == found.to_string(), "{found} in {row:?}");
        }
        (classes, side) = (next, side.other());
    }
}

#[test]
fn the_empty_field_matches_to_depth_5() {
    assert_census(5);
}

#[test]
#[ignore = "takes 400 MB, and a minute with --release"]
fn the_empty_field_matches_to_depth_8() {
    assert_census(8);
}

fn leaf_checksum(board: &mut Board, depth: u8) -> u16 {
    if depth == 0 {
        return checksum(field_of(board));
    }
    let (before, is_over) = (board.position.clone(), board.outcome().is_some());
    let mut sum = 0u16;
    for entry in entries() {
        if !is_over && board.is_open(entry) {
            board.push(entry);
            sum = sum.wrapping_add(leaf_checksum(board, depth - 1));
            board.position.clone_from(&before);
        }
    }
    sum
}

#[test]
fn mid_game_counts_and_checksums_match() {
    let board = &mut new_game(0).engine.board;
    for row in table("amoeba-positions.tsv") {
        let said = crate::answers(&format!("position {}\nperft 1\nperft 2\nperft 3", row[0]));
        assert_eq!(said, [1, 2, 3].map(|depth| format!("perft {depth} {}", row[depth])));
        read_position(board, row[0].as_bytes()).unwrap();
        assert_eq!(leaf_checksum(board, 3).to_string(), row[4], "{}", row[0]);
    }
}
