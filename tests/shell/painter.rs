//! The text painter, on the cells of the library's native side.

use pilota::base::Key;
use pilota::dos::{keyboard, video};
use pilota::ui::{self, Rect, Style};
use pilota_programs::games::shell::View;
use pilota_programs::games::shell::scene::Scene;
use pilota_programs::games::shell::text::{HasArt, Painter};

use crate::sitting::{Sitting, amoeba, chess, connect4, goat, melole, zrf};

fn cells() -> Vec<u16> {
    (0..25).flat_map(|y| (0..80).map(move |x| video::read(x, y))).collect()
}

fn paint_afresh<B: HasArt>(scene: &Scene<B>) -> Painter<B> {
    video::start();
    ui::fill(&Rect::new(0, 0, 80, 25), b' ', Style::PLAIN);
    let mut painter = Painter::NEW;
    painter.paint(scene, true, false);
    assert!(cells().iter().filter(|&&cell| cell != 0x0720).count() > 200);
    painter
}

/// What a cell looks like: a blank has no colour of its own.
fn looks(cells: Vec<u16>) -> Vec<u16> {
    cells.into_iter().map(|cell| if cell as u8 == b' ' { cell & 0xF0FF } else { cell }).collect()
}

/// Chooses at random, and after each step compares the screen with one that is drawn afresh.
fn changes_add_up<V: View>(mut sitting: Sitting<V>, seed: u64) {
    // A waiting key cuts the pauses of animations short.
    keyboard::type_ahead(Key::SPACE);
    let (mut random, mut moves) = (fastrand::Rng::with_seed(seed), 0);
    let mut painter = paint_afresh(&sitting.scene());
    for step in 0..400 {
        let has_moved = sitting.wander(&mut random);
        moves += u32::from(has_moved);
        let scene = sitting.scene();
        painter.paint(&scene, false, has_moved);
        let changed = cells();
        paint_afresh(&scene);
        let moves = String::from_utf8_lossy(sitting.shell.record().moves());
        assert!(looks(changed) == looks(cells()), "step {step}, after {moves}");
    }
    assert!(moves >= 10, "only {moves} moves");
}

#[test]
fn drawing_only_the_changes_gives_the_whole_picture() {
    for (seed, size) in (0..).zip(["4 4", "7 6", "8 8", "9 10", "12 12"]) {
        changes_add_up(connect4(&format!("size {size}")), seed);
    }
    changes_add_up(amoeba(""), 1);
    changes_add_up(chess(""), 2);
    changes_add_up(goat(""), 3);
    changes_add_up(melole("evens 11;force"), 4);
    changes_add_up(melole("evens 45;force"), 5);
    changes_add_up(melole("hexapawn;force"), 6);
    changes_add_up(zrf("NOUGHTS.ZRF", ""), 7);
}

fn every_spot_can_be_clicked_and_reached<V: View>(sitting: Sitting<V>) {
    let scene = sitting.scene();
    let painter = paint_afresh(&scene);
    let mut reached = vec![scene.first_spot];
    let mut next = 0;
    while let Some(&spot) = reached.get(next) {
        let area = painter.area(spot);
        assert_eq!(painter.spot_at((area.x + 1, area.y)), Some(spot));
        for arrow in [Key::LEFT, Key::RIGHT, Key::UP, Key::DOWN] {
            let neighbour = painter.neighbour(spot, arrow);
            if !reached.contains(&neighbour) {
                reached.push(neighbour);
            }
        }
        next += 1;
    }
    assert_eq!(reached.len(), usize::from(scene.spots));
}

#[test]
fn the_mouse_and_the_arrows_find_every_spot() {
    every_spot_can_be_clicked_and_reached(connect4("size 12 12"));
    every_spot_can_be_clicked_and_reached(amoeba(""));
    every_spot_can_be_clicked_and_reached(chess("edit"));
    every_spot_can_be_clicked_and_reached(goat(""));
    every_spot_can_be_clicked_and_reached(melole("hexapawn"));
    every_spot_can_be_clicked_and_reached(zrf("NOUGHTS.ZRF", ""));
}

#[test]
fn the_cursor_puts_back_what_it_hid() {
    let sitting = chess("");
    let mut painter = paint_afresh(&sitting.scene());
    let before = cells();
    painter.show_cursor(52, true);
    assert_eq!(before.iter().zip(cells()).filter(|(old, new)| *old != new).count(), 2);
    painter.show_cursor(52, false);
    assert!(cells() == before);
}
