//! CHESS.COM, and its overlay CHESS.OVL.
//!
//! Stack: 10752 bytes.
//! Recursion: 33 levels.
//! Fast: pgn::skim, ::take_plain_tag, ::is_wanted.
//! Overlay: ::obey_study, ::visit_collection, Launch::read, ::serve_instead.
//! Overlay: ::book_move, ::hunt_king, ::use_wait, ::guess_answer, ::report_line, ::consider_offer.
//! Overlay: ::write_players, ::write_notes, ::write_choices.
//! Overlay: ::begin_edit, ::obey_editing, _editor, ::judge_pawns, Engine>::perft, ::fill_from_units.
//! Profile: chess.profile.
#![no_std]

use pilota::dos::Once;
use pilota_programs::games::chess::{Chess, ChessView};
use pilota_programs::games::shell::{self, Rules, Screen};

static GAME: Once<Chess> = Once::new(Chess::BLANK);
static SCREEN: Once<Screen<ChessView>> = Once::new(Screen::NEW);

pilota::entry!(run);

fn run() -> u8 {
    let game = GAME.take();
    // The score sheet gets its memory before the graphics can take all.
    game.new_game();
    shell::run(game, SCREEN.take())
}
