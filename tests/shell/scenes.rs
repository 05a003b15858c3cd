//! What each game's view says about it, and what choosing a spot does.

use pilota_programs::games::Side;
use pilota_programs::games::melole::MeloleView;
use pilota_programs::games::shell::scene::{Chessboard, Colour, Event, Marks, Piece};

use crate::sitting::{Sitting, amoeba, chess, connect4, goat, melole, zrf};

#[test]
fn connect_four_marks_open_columns_and_the_winning_line() {
    let mut sitting = connect4("size 4 4;position 1 1 1 1 2 3 2 3 2 3");
    let scene = sitting.scene();
    assert_eq!((scene.size, scene.spots, scene.places.len()), ([4, 5], 4, 24));
    let open = scene.places[..4].iter().map(|spot| spot.marks.has(Marks::LEGAL));
    assert_eq!(open.collect::<Vec<_>>(), [false, true, true, true]);
    assert_eq!(sitting.pick(0), Err("that column is full"));
    sitting.pick(1).unwrap();
    assert_eq!(sitting.marked(Marks::WINNING), "2 2 2 2");
    let scene = sitting.scene();
    let last = scene.places.iter().find(|place| place.marks.has(Marks::LAST)).unwrap();
    assert_eq!((last.column, last.row, last.piece.owner()), (1, 1, Some(Side::First)));
}

#[test]
fn amoeba_tells_where_a_push_began_and_how_many_it_moved() {
    let mut sitting = amoeba("e1");
    sitting.pick_named("e1").unwrap();
    assert_eq!(sitting.marked(Marks::LAST), "e1 e2");
    let scene = sitting.scene();
    let Event::Push { entry, length: 2 } = scene.event else { panic!("{:?}", scene.event) };
    assert_eq!(
        (scene.places[usize::from(entry)].column, scene.places[usize::from(entry)].row),
        (4, 8)
    );
    sitting.pick_named("a5").unwrap();
    assert_eq!(sitting.marked(Marks::LAST), "a5 b5");
}

#[test]
fn chess_marks_the_same_squares_either_way_up() {
    for commands in ["e4;f5;Qh5", "e4;f5;Qh5;flip"] {
        let mut sitting = chess(commands);
        assert_eq!(sitting.marked(Marks::LAST), "d1 h5");
        assert_eq!(sitting.marked(Marks::THREATENED), "e8");
        assert_eq!(sitting.scene().notes[0].text.as_bytes(), b"Check");
        assert_eq!(sitting.pick_named("e4"), Err("choose a piece of the side to move"));
        sitting.pick_named("g7").unwrap();
        assert_eq!([Marks::PICKED, Marks::LEGAL].map(|marks| sitting.marked(marks)), ["g7", "g6"]);
        sitting.pick_named("g6").unwrap();
        assert_eq!(sitting.shell.record().moves(), b"e4 f5 Qh5+ g6 ");
    }
}

#[test]
fn the_chess_editor_offers_a_tray() {
    let mut sitting = chess("");
    assert_eq!(sitting.scene().spots, 64);
    sitting.obey("edit");
    assert_eq!(sitting.scene().spots, 76);
    sitting.pick(74).unwrap();
    sitting.pick(32).unwrap();
    let (scene, black_queen) = (sitting.scene(), Piece::new(Side::Second, 5));
    let tray = scene.places[74];
    assert_eq!(
        (tray.column, tray.piece, tray.marks),
        (Chessboard::TRAY, black_queen, Marks::PICKED)
    );
    assert_eq!(scene.places[32].piece, black_queen);
}

#[test]
fn a_wolf_in_hand_narrows_the_legal_squares() {
    // These labels give the file before the rank.
    let mut sitting = goat("64");
    assert_eq!(sitting.marked(Marks::LEGAL), "28 48 68 88");
    sitting.pick_named("39").unwrap();
    assert_eq!([Marks::PICKED, Marks::LEGAL].map(|marks| sitting.marked(marks)), ["39", "28 48"]);
    sitting.pick_named("28").unwrap();
    assert_eq!(sitting.shell.record().moves(), b"64 93-82 ");
}

#[test]
fn the_boxes_on_show_follow_a_long_game_of_evens() {
    let mut sitting = melole("evens 41;force");
    let on_show = |sitting: &Sitting<MeloleView>| {
        let boxes = sitting.scene().board.boxes;
        (boxes.len(), boxes[0].left, boxes[boxes.len() - 1].left)
    };
    assert_eq!(on_show(&sitting), (24, 41, 30));
    (0..7).for_each(|_| sitting.pick(2).unwrap());
    assert_eq!(on_show(&sitting), (24, 27, 16));
    let counters = sitting.scene().board.counters.unwrap();
    assert_eq!((counters.left, counters.just_taken, counters.piles), (20, 3, [12, 9]));
}

#[test]
fn hexapawn_marks_the_pawns_that_can_move_and_then_where_to() {
    let mut sitting = melole("hexapawn;force;b1b2");
    assert_eq!(sitting.marked(Marks::LEGAL), "a3 c3");
    sitting.pick_named("a3").unwrap();
    assert_eq!(sitting.marked(Marks::LEGAL), "a2 b2");
}

#[test]
fn a_rules_file_gives_a_grid() {
    let mut sitting = zrf("NOUGHTS.ZRF", "");
    let scene = sitting.scene();
    assert_eq!((scene.size, scene.spots), ([3, 3], 9));
    assert_eq!([1, 2].map(|piece| scene.board.looks[piece].colour), [Colour::White, Colour::Red]);
    for spot in [0, 3, 1, 4, 2] {
        sitting.pick(spot).unwrap();
    }
    let winning = sitting
        .scene()
        .places
        .iter()
        .map(|place| place.marks.has(Marks::WINNING))
        .collect::<Vec<_>>();
    assert_eq!(winning, [true, true, true, false, false, false, false, false, false]);
}
