//! The lesson's listings and our own file, against the tables of push-in Amoeba.

use pilota_programs::games::shell::Rules;
use pilota_programs::games::zrf::Zrf;
use pilota_programs::games::{Outcome, Side};
use pilota_tests::table;

use crate::dialogue::converse;
use crate::files::{game, listing, load, perft, play, shipped};

/// Our file, and the two listings if they are there.
pub fn games() -> Vec<Box<Zrf>> {
    let listings = ["tol-short", "tol-long"].into_iter().filter_map(listing);
    listings.chain([shipped("AMOEBA").into_bytes()]).map(game).collect()
}

/// The field in the notation of the tables.
fn field(game: &mut Zrf) -> String {
    let rows = converse(game, "show");
    let row = |row: &String| row.split_whitespace().skip(2).take(7).collect::<String>();
    rows[1..8].iter().map(row).collect::<Vec<_>>().join("/")
}

#[test]
fn counts_match_the_table() {
    for mut game in games() {
        assert_eq!([1, 2, 3].map(|depth| perft(&mut *game, depth)), [28, 784, 21_952]);
        for row in table("amoeba-positions.tsv") {
            game.restart();
            play(&mut *game, row[7].split(','));
            assert!(row[0].starts_with(&field(&mut game)), "{row:?}");
            assert_eq!([1, 2, 3].map(|depth| perft(&mut *game, depth).to_string()), row[1..4]);
        }
    }
}

#[test]
fn games_end_as_the_table_says() {
    for mut game in games() {
        for row in table("amoeba-games.tsv") {
            game.restart();
            play(&mut *game, row[1].split(','));
            let mover = if row[2].ends_with('w') { Side::Second } else { Side::First };
            let outcome = match row[3].as_str() {
                "white" => Some(Outcome::Win(Side::First)),
                "black" => Some(Outcome::Win(Side::Second)),
                "both" => Some(Outcome::Win(mover)),
                "full" => Some(Outcome::Draw),
                _ => None,
            };
            assert_eq!(
                (game.outcome(), perft(&mut *game, 1).to_string()),
                (outcome, row[4].clone())
            );
            assert!(row[2].starts_with(&field(&mut game)), "{row:?}");
        }
    }
}

#[test]
fn the_push_may_be_typed_or_left_out() {
    for mut game in games() {
        let answers = converse(&mut *game, "force\ne1,e1-e2\ne1\ne1,e1-e3\ne5\nshow");
        assert!(answers[..2].iter().all(|line| line.starts_with("error: that is not a legal")));
        assert!(field(&mut game).ends_with("...W.../...B..."));
    }
}

#[test]
#[ignore = "needs ../shared/public"]
fn the_public_long_listing_as_printed_loads_with_three_warnings() {
    let text = listing("tol-long-printed").expect("the listing");
    let loaded = load(text, None);
    let warnings = [18, 26, 35].map(|line| format!("G.ZRF, line {line}: warning: spare ) skipped"));
    assert!(loaded.report.iter().step_by(3).eq(&warnings), "{:?}", loaded.report);
    assert_eq!(perft(&mut *loaded.game.expect("it loads"), 2), 784);
}

#[test]
#[ignore = "needs ../shared/public"]
fn the_public_short_listing_as_printed_is_refused_at_its_open_form() {
    let text = listing("tol-short-printed").expect("the listing");
    let report =
        ["G.ZRF, line 19: error: this ( is never closed", "    (define eltol ($1 $2", "    ^"];
    assert_eq!(load(text, None).report, report);
}
