//! The table, the matchboxes and the learning curve as a scene.

use super::Melole;
use super::game::move_on;
use super::graph::{self, Node};
use super::hexapawn::{self, Move};
use crate::games::shell::scene::{
    Counters, Event, Marks, Matchbox, Matchboxes, Piece, Scene, Shortcut, Spot,
};
use crate::games::shell::{Rules, Shell, View};
use crate::games::{Reply, Side};
use pilota::base::{Key, Text};

/// In evens, the boxes of so many numbers of counters are on show.
const COUNTS_ON_SHOW: u8 = 12;

/// A pawn's move is chosen in two steps.
pub struct MeloleView {
    /// The square of the pawn that was picked up, plus one; 0 for none.
    picked: u8,
}

/// The square of one of hexapawn's spots, which count from a1 along the ranks.
fn square_of(spot: u8) -> u8 {
    spot + spot / 3
}

fn spot_of(square: u8) -> u8 {
    square - square / 4
}

impl View for MeloleView {
    type Game = Melole;
    type Board = Matchboxes;

    const NEW: Self = Self { picked: 0 };
    const SHORTCUTS: &'static [Shortcut] = &[
        Shortcut::new(Key::TAB, "Tab Train", "train 50"),
        Shortcut::new(Key::HOME, "Home Evens", "evens "),
        Shortcut::new(Key::END, "End Hexapawn", "hexapawn"),
        Shortcut::new(Key::PAGE_UP, "PgUp Recall", "recall"),
        Shortcut::new(Key::PAGE_DOWN, "PgDn Keep", "keep"),
        Shortcut::new(Key::INSERT, "Ins Learning", "learn"),
        Shortcut::new(Key::DELETE, "Del Forget", "forget"),
    ];
    const NOTES: u8 = 3;

    fn describe<'a>(&self, game: &'a Melole, scene: &mut Scene<'a, Matchboxes>) {
        if game.is_hexapawn() {
            self.describe_pawns(game, scene);
        } else {
            describe_counters(game, scene);
        }
        scene.end_spots();
        scene.board.tally.clone_from(&game.tally);
        let [seat, verdict, learning] = &mut scene.notes;
        seat.text.add("As ").add(game.side_name(game.seat)).add(" MELOLE");
        verdict.text.add(game.verdict());
        verdict.is_strong = true;
        if game.is_frozen {
            learning.text.add("Learning is off");
        }
    }

    fn pick(&mut self, game: &mut Melole, shell: &mut Shell, spot: Spot) -> Reply {
        let spot = spot as u8;
        let mut typed = Text::<4>::new();
        if !game.is_hexapawn() {
            return shell.submit(game, typed.push(b'1' + spot));
        }
        let square = square_of(spot);
        if game.pawns().0.owner(square) == Some(game.turn()) {
            self.picked = square + 1;
            return Ok(());
        }
        let from = core::mem::take(&mut self.picked).checked_sub(1);
        Move(from.ok_or("choose a pawn of yours first")? << 4 | square).write(&mut typed);
        shell.submit(game, &typed)
    }

    fn cancel_pick(&mut self, _game: &mut Melole) -> bool {
        core::mem::take(&mut self.picked) != 0
    }
}

impl MeloleView {
    fn describe_pawns(&self, game: &Melole, scene: &mut Scene<Matchboxes>) {
        let ((board, last), node) = (game.pawns(), game.bout.node);
        scene.title = b"MELOLE: hexapawn";
        scene.label_square(3, b'a', b'1');
        for line in 0..3 {
            for column in 0..3 {
                let square = 4 * line + column;
                let marks = Marks::PICKED.when(self.picked == square + 1);
                scene.add(column, 2 - line, Piece::of(board.owner(square)), marks);
            }
        }
        for edge in 0..graph::move_count(node) {
            let legal = move_on(board, node, edge);
            if self.picked == 0 {
                scene.mark(spot_of(legal.from()), Marks::LEGAL);
            } else if self.picked == legal.from() + 1 {
                scene.mark(spot_of(legal.to()), Marks::LEGAL);
            }
        }
        if let Some(last) = last {
            scene.mark(spot_of(last.to()), Marks::LAST | Marks::WINNING.when(graph::is_over(node)));
        }
        let drawn = drawn_matches(game);
        for node in game.nodes().rev() {
            let position = hexapawn::position(node);
            if position.turn == game.seat {
                add_box(game, node, &drawn, scene).pawns = position.board.0;
            }
        }
    }
}

fn describe_counters(game: &Melole, scene: &mut Scene<Matchboxes>) {
    let (bout, left) = (&game.bout, game.counters_left());
    (scene.title, scene.size) = (b"MELOLE: evens", [3, 1]);
    for take in 0..3 {
        scene.column_labels[usize::from(take)][0] = b'1' + take;
        scene.add(take, 0, Piece::NONE, Marks::LEGAL.when(take < left));
    }
    scene.board.counters = Some(Counters {
        count: game.count,
        left,
        just_taken: bout.steps.last().map_or(0, |step| step.edge + 1),
        piles: [bout.pile(Side::First), bout.pile(Side::Second)],
        winner: bout.winner(),
    });
    // The boxes on show follow the game down, a little behind it.
    let counts = game.count.min(COUNTS_ON_SHOW);
    let last = bout.steps.last().map_or(game.start, |step| step.node);
    let most_left = (graph::counters_left(last) + 4).max(counts).min(game.count);
    let drawn = drawn_matches(game);
    for index in 0..2 * counts {
        let left = most_left - index / 2;
        add_box(game, graph::evens(left, index % 2), &drawn, scene).left = left;
    }
}

/// The match that was drawn from each box in this game.
#[inline(never)]
fn drawn_matches(game: &Melole) -> [u8; 256] {
    let mut drawn = [0; _];
    for step in game.bout.steps.iter().filter(|step| step.was_drawn) {
        drawn[usize::from(step.node)] = 1 << step.edge;
    }
    drawn
}

#[inline(never)]
fn add_box<'s>(
    game: &Melole,
    node: Node,
    drawn: &[u8; 256],
    scene: &'s mut Scene<Matchboxes>,
) -> &'s mut Matchbox {
    let (boxes, index) = (&mut scene.board.boxes, usize::from(node));
    let place = boxes.len();
    if game.bout.steps.last().is_some_and(|step| step.node == node && step.by_learner) {
        scene.event = Event::Draw { matchbox: place as u8 };
    }
    let (held, thrown) = (game.learner.boxes[index], game.learner.thrown[index]);
    boxes.push(Matchbox { held, thrown, drawn: drawn[index], ..Matchbox::NONE });
    &mut boxes[place]
}
