//! Walks Perfect's play against every defence, with the XT's own code, table and allowance of work.

use crate::judge::Stones;
use pilota_programs::games::connect4::standard::{Book, Page, Position, Proof, Value};
use pilota_programs::games::search::NodeBudget;
use std::collections::HashSet;

pub fn book_path() -> Vec<u8> {
    let path = pilota_tests::root().join("src/disk/CONNECT4.BK");
    path.into_os_string().into_encoded_bytes()
}

/// What a walk has seen.
#[derive(Debug, Default)]
pub struct Counts {
    pub entries: u64,
    /// Positions at which a game leaves the book, and the XT makes its proof.
    pub exits: u64,
    /// Positions after those in which Perfect moved.
    pub moves: u64,
    /// The most positions that a proof took, and the game that led to it.
    pub longest: (u32, String),
}

pub struct Walk {
    book: Book,
    side: usize,
    proof: Proof,
    /// Of each position one reply in so many is followed, by chance; at least one always is.
    thinning: u8,
    rng: fastrand::Rng,
    in_book: HashSet<u64>,
    exits: HashSet<(u64, Value)>,
    in_proof: HashSet<u64>,
    /// Positions from which Perfect needs no proof, and so plays alike whatever came before. A later
    /// one may take an earlier one's place, which is then walked again.
    plain: Vec<u64>,
    pub counts: Counts,
}

impl Walk {
    pub fn new(side: usize, thinning: u8) -> Self {
        Self {
            book: Book::open(&book_path()).unwrap(),
            side,
            proof: Proof::NONE,
            thinning,
            rng: fastrand::Rng::with_seed(22),
            in_book: HashSet::new(),
            exits: HashSet::new(),
            in_proof: HashSet::new(),
            plain: vec![0; if thinning == 1 { 1 << 27 } else { 1 << 16 }],
            counts: Counts::default(),
        }
    }

    fn replies(&mut self, stones: Stones) -> impl Iterator<Item = u8> + use<> {
        let mut open = stones.open_columns();
        if self.thinning > 1 {
            let mut thinned = 0;
            while thinned == 0 && open != 0 {
                thinned = (0..7)
                    .map(|bit| u8::from(self.rng.u8(..self.thinning) == 0) << bit)
                    .sum::<u8>()
                    & open;
            }
            open = thinned;
        }
        (0..7).filter(move |column| open >> column & 1 != 0)
    }

    /// Goes on from the game of `columns`, in which Perfect is to move and sure of `promised`.
    pub fn visit(&mut self, columns: &mut Vec<u8>, promised: Value) {
        let (stones, game) = (Stones::after(columns), crate::judge::digits(columns));
        let page = self.book.look_up(columns, self.side).unwrap();
        let Some(Page { column, result, .. }) =
            page.filter(|page| usize::from(page.stones) == columns.len())
        else {
            if promised >= 0 && self.exits.insert((stones.key_with_mirror(), promised)) {
                let page = page.expect("the game has followed the book");
                assert_eq!(
                    (usize::from(page.stones) + 2, page.result),
                    (columns.len(), promised),
                    "{game}"
                );
                assert!(page.is_followed_by(columns), "{game}");
                self.leave_book(columns, promised);
            }
            return;
        };
        assert!(result >= promised, "{game}");
        if !self.in_book.insert(stones.key_with_mirror()) {
            return;
        }
        self.counts.entries += 1;
        let after = stones.with(column);
        for reply in self.replies(after) {
            assert!(!after.with(reply).has_four(), "{game}");
            columns.extend([column, reply]);
            self.visit(columns, result);
            columns.truncate(columns.len() - 2);
        }
    }

    fn leave_book(&mut self, columns: &[u8], goal: Value) {
        let is_mirrored = Position::after(columns.iter().copied()).is_proved_in_mirror();
        let upright = Vec::from_iter(columns.iter().map(|&x| if is_mirrored { 6 - x } else { x }));
        let (position, game) =
            (Position::after(upright.iter().copied()), crate::judge::digits(columns));
        let mut clock = NodeBudget::new(u32::MAX);
        assert!(self.proof.make(&position, goal, &mut clock), "{game}");
        self.counts.exits += 1;
        if clock.used > self.counts.longest.0 {
            self.counts.longest = (clock.used, game.clone());
        }
        self.in_proof.clear();
        assert!(self.play_out(&position, Stones::after(&upright), goal), "{game}");
    }

    /// Whether Perfect reaches `goal` whatever the other side does.
    fn play_out(&mut self, position: &Position, stones: Stones, goal: Value) -> bool {
        let key = stones.key() << 1 | goal as u64;
        let slot = (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32) as usize % self.plain.len();
        if self.plain[slot] == key {
            return true;
        }
        if position.plain_move().least >= goal {
            self.plain[slot] = key;
        } else if !self.in_proof.insert(key) {
            return true;
        }
        self.counts.moves += 1;
        let Some(mut bounds) = self.proof.next_move(position, goal) else { return false };
        if goal > 0 {
            position.look_for_quick_win(&mut bounds, &mut NodeBudget::new(u32::MAX));
        }
        let after = stones.with(bounds.column);
        if after.has_four() || after.is_full() {
            return after.has_four() || goal == 0;
        }
        let position = position.with(bounds.column);
        self.replies(after).all(|reply| match after.with(reply) {
            next if next.has_four() => false,
            next if next.is_full() => goal == 0,
            next => self.play_out(&position.with(reply), next, goal),
        })
    }
}

fn walk(side: usize, thinning: u8, rounds: usize) -> Counts {
    let mut walk = Walk::new(side, thinning);
    for _ in 0..rounds {
        walk.in_book.clear();
        match side {
            0 => walk.visit(&mut Vec::new(), 1),
            // What the first stone allows yellow.
            _ => (0..7)
                .zip([1, 1, 0, -1, 0, 1, 1])
                .for_each(|(x, result)| walk.visit(&mut vec![x], result)),
        }
    }
    println!("{:?}", walk.counts);
    walk.counts
}

#[test]
fn a_sample_of_defences_finds_every_promise_kept() {
    for side in [0, 1] {
        let counts = walk(side, 3, 12);
        assert!(counts.entries > 100 && counts.exits > 100 && counts.moves > 5000, "{counts:?}");
    }
}

#[test]
#[ignore = "takes a minute and 1 GB"]
fn the_whole_tree_for_red_has_no_loss_or_draw() {
    assert!(walk(0, 1, 1).entries > 1000);
}

#[test]
#[ignore = "takes minutes and 1 GB"]
fn the_whole_tree_for_yellow_keeps_each_win_and_draw() {
    assert!(walk(1, 1, 1).entries > 1000);
}
