//! Find every way to place eight queens, by recursion over the rows.
#![no_std]

const N: usize = 8;

#[derive(Default)]
struct Board {
    file: [bool; N],
    rising: [bool; 2 * N - 1],
    falling: [bool; 2 * N - 1],
    queen: [u8; N],
    sum: u16,
}

impl Board {
    fn place(&mut self, row: usize) {
        if row >= N {
            for &column in &self.queen {
                self.sum = self.sum.wrapping_mul(3).wrapping_add(column.into());
            }
            return;
        }
        for column in 0..N {
            let (rising, falling) = (row + column, row + N - 1 - column);
            if self.file[column] || self.rising[rising] || self.falling[falling] {
                continue;
            }
            self.queen[row] = column as u8;
            self.file[column] = true;
            self.rising[rising] = true;
            self.falling[falling] = true;
            self.place(row + 1);
            self.file[column] = false;
            self.rising[rising] = false;
            self.falling[falling] = false;
        }
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn kernel(seed: u16) -> u16 {
    let mut board = Board { sum: seed, ..Board::default() };
    board.place(0);
    board.sum
}
