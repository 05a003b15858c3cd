//! Count games of three in a row, four plies deep, on a 32-bit board.
//! Each of the six columns has four bits and a spare one on top.
#![no_std]

const COLUMNS: usize = 6;

fn has_three(stones: u32) -> bool {
    let line = |step: u32| {
        let pairs = stones & (stones >> step);
        pairs & (pairs >> step) != 0
    };
    line(1) || line(4) || line(5) || line(6)
}

fn count(mine: u32, all: u32, depth: u8) -> u16 {
    let mut games = 0;
    let mut bottom = 1;
    for _ in 0..COLUMNS {
        let stone = (all + bottom) & !all;
        if stone != bottom << 4 {
            games += if has_three(mine | stone) {
                7
            } else if depth == 1 {
                1
            } else {
                count(mine ^ all, all | stone, depth - 1)
            };
        }
        bottom <<= 5;
    }
    games
}

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    let mine = 1 << ((seed & 3) * 5);
    seed.wrapping_add(count(mine, mine | 3 << 20, 4))
}
