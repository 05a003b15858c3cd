//! The rules and a solver written the plain way, to compare with.

use std::collections::HashMap;

use pilota_programs::games::connect4::board::Board;

/// Columns of stones from the bottom up; 0 is the first player's.
#[derive(Clone)]
pub struct Grid {
    pub columns: Vec<Vec<usize>>,
    pub height: usize,
    pub played: Vec<usize>,
}

impl Grid {
    pub fn new(width: usize, height: usize) -> Self {
        Self { columns: vec![Vec::new(); width], height, played: Vec::new() }
    }

    /// A random game that is not over, with `room` empty cells.
    pub fn random(width: usize, height: usize, room: usize, rng: &mut fastrand::Rng) -> Self {
        let mut grid = Self::new(width, height);
        while grid.played.len() + room < width * height {
            let quiet: Vec<usize> = grid.moves().into_iter().filter(|&x| !grid.wins(x)).collect();
            match rng.choice(quiet) {
                Some(column) => grid.play(column),
                None => grid = Self::new(width, height),
            }
        }
        grid
    }

    /// Gives `board` this size and these moves.
    pub fn copy_to(&self, board: &mut Board) {
        board.reset(self.columns.len() as u8, self.height as u8);
        for &column in &self.played {
            board.play(board.landing(column as u8).unwrap());
        }
    }

    pub fn moves(&self) -> Vec<usize> {
        (0..self.columns.len()).filter(|&x| self.columns[x].len() < self.height).collect()
    }

    pub fn play(&mut self, column: usize) {
        self.columns[column].push(self.played.len() % 2);
        self.played.push(column);
    }

    pub fn undo(&mut self) {
        self.columns[self.played.pop().unwrap()].pop();
    }

    pub fn owner(&self, x: usize, y: usize) -> Option<usize> {
        self.columns.get(x)?.get(y).copied()
    }

    /// Whether a stone of `side` at (x, y) is, or would be, one of four in a line.
    pub fn makes_four(&self, x: usize, y: usize, side: usize) -> bool {
        let run = |dx: isize, dy: isize| {
            let owner =
                |n| self.owner(x.wrapping_add_signed(n * dx), y.wrapping_add_signed(n * dy));
            (1..4).take_while(|&n| owner(n) == Some(side)).count()
        };
        [(1, 0), (0, 1), (1, 1), (1, -1)].iter().any(|&(dx, dy)| run(dx, dy) + run(-dx, -dy) >= 3)
    }

    pub fn wins(&self, column: usize) -> bool {
        self.makes_four(column, self.columns[column].len(), self.played.len() % 2)
    }

    /// The mover's score after each move, on Pascal Pons's scale.
    pub fn scores(&mut self) -> Vec<(usize, i32)> {
        let mut known = HashMap::new();
        self.moves().into_iter().map(|x| (x, self.score_after(x, &mut known))).collect()
    }

    fn score_after(&mut self, column: usize, known: &mut HashMap<Vec<Vec<usize>>, i32>) -> i32 {
        if self.wins(column) {
            return (self.columns.len() * self.height + 1 - self.played.len()) as i32 / 2;
        }
        self.play(column);
        let reply = known.get(&self.columns).copied().unwrap_or_else(|| {
            let best = self.moves().into_iter().map(|x| self.score_after(x, known)).max();
            *known.entry(self.columns.clone()).or_insert(best.unwrap_or(0))
        });
        self.undo();
        -reply
    }

    /// Whether `column` forces four within `moves` of the mover's own.
    pub fn forces(&mut self, column: usize, moves: u8) -> bool {
        if self.wins(column) || moves == 1 {
            return self.wins(column);
        }
        self.play(column);
        let replies = self.moves();
        let is_forced = !replies.is_empty()
            && replies
                .into_iter()
                .all(|reply| !self.wins(reply) && !self.is_safe(reply, moves - 1));
        self.undo();
        is_forced
    }

    /// Whether, after `column`, the opponent cannot force four within `moves`.
    pub fn is_safe(&mut self, column: usize, moves: u8) -> bool {
        self.play(column);
        let is_safe = !self.moves().into_iter().any(|reply| self.forces(reply, moves));
        self.undo();
        is_safe
    }
}
