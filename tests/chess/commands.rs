//! LaMoSca's commands in `/TEXT`.

use crate::*;

#[test]
fn the_computer_answers_and_the_end_is_told() {
    let answers = talk("position 7k/8/5K2/8/8/8/8/6Q1 b\nKh7\nKh8");
    assert_eq!(answers, ["move g1g7", "over: white", "error: the game is over"]);
}

#[test]
fn the_board_is_drawn_as_lamosca_drew_it() {
    let answers = talk("force\ne2e4\ntime 100\notim 100\ncomputer\nname Ada\nd\nnew\nfen");
    assert_eq!(answers[0], "8  r n b q k b n r");
    assert_eq!(answers[4], "4  . . . . P . . .");
    assert_eq!(answers[9..], ["   a b c d e f g h", START]);
}

#[test]
fn sd_fixes_the_depth() {
    let answers = talk("sd 3\na3\nstats\nsd x");
    assert!(answers[1].starts_with("depth 3 "), "{answers:?}");
    assert_eq!(answers[2], "error: give a depth, such as 4");
}

#[test]
fn black_is_to_move_and_the_computer_takes_white() {
    let answers = talk("force\nsd 1\nblack\nfen\ne5");
    assert_eq!(answers[0], START.replace(" w ", " b "));
    assert!(answers[1].starts_with("move "));
}

#[test]
fn edit_places_and_removes() {
    let answers = talk("edit\n#\nKe1\nRh1 Pa2 Pb2\nxb2\nc\nke8\nKz9\n.\nfen");
    assert!(answers[0].starts_with("error: Ke1 places"));
    assert_eq!(answers[1], "4k3/8/8/8/8/8/P7/4K2R w K - 0 1");
}

#[test]
fn an_illegal_placing_is_refused_when_play_starts_and_can_be_mended() {
    let answers = talk("edit\n#\nKa1 Qe1\nd\n.\ngo\nc\nKe8\n.\nblack\n.\nfen");
    assert_eq!(answers[7], "1  K . . . Q . . .");
    let (kings, check) =
        ("error: each side needs one king", "error: the side not to move is in check");
    assert_eq!(answers[10..], [kings, kings, check, "4k3/8/8/8/8/8/8/K3Q3 b - - 0 1"]);
}

#[test]
fn undo_leaves_the_editor_with_the_game_and_its_players_as_they_were() {
    let answers = talk("sd 1\nedit\n#\nundo\nfen\na3");
    assert_eq!(answers[0], START);
    assert!(answers[1].starts_with("move "));
}

#[test]
fn random_lines_never_spoil_the_position() {
    let words = "e4 e5 Nf3 d5 exd5 O-O edit # c . Ke1 Qd4 xe8 Pa8 white black undo redo new go force \
        flip clock 1 save load G hint d fen";
    let words: Vec<&str> = words.split(' ').collect();
    let mut random = fastrand::Rng::with_seed(8);
    for _ in 0..20 {
        let mut input = String::from("sd 1\n");
        for _ in 0..80 {
            input += words[random.usize(..words.len())];
            input += if random.u8(..6) == 0 { " " } else { "\n" };
        }
        let mut chess = game_from(START);
        dialogue::converse(&mut *chess, &input);
        let reached = fen(&chess);
        assert_eq!(fen(&game_from(&reached)), reached, "{input}");
    }
}
