//! The painter for graphics, on the adapters of the library's native side.

use pilota::base::Key;
use pilota::dos::host::{self, Card, Picture};
use pilota::dos::keyboard;
use pilota::dos::relay::{Relay, kind};
use pilota_programs::games::shell::View;
use pilota_programs::games::shell::graphics::send::{self, Sent};
use pilota_programs::games::shell::graphics::studio::{
    CgaSkin, EgaSkin, HerculesSkin, Server, Skin, Studio, VgaSkin,
};
use pilota_programs::games::shell::scene::Scene;

use crate::sitting::{Sitting, amoeba, chess, connect4, goat, melole, zrf};

fn start<S: Skin>(card: Card) -> Relay {
    host::install(card);
    let mut server = None;
    host::stand_in_for_relay(move |message| match message {
        None => {
            server = Server::<S>::open(Box::leak(Box::new(Studio::NEW))).ok();
            Server::<S>::GREETING
        }
        Some(message) if message.kind == kind::CLOSE => server.take().map_or(1, |_| 0),
        Some(message) => server.as_mut().unwrap().answer(message),
    });
    send::start(send::file_for_adapter().unwrap().as_bytes(), 0).unwrap()
}

fn paint_afresh<B: Sent>(scene: &Scene<B>) -> Picture {
    send::clear();
    send::paint(scene, true, false);
    let picture = host::picture().unwrap();
    assert!(picture.pixels.iter().filter(|&&pixel| pixel != picture.pixels[0]).count() > 2000);
    picture
}

fn first_difference(one: &Picture, other: &Picture) -> Option<(usize, usize)> {
    let at = one.pixels.iter().zip(&other.pixels).position(|(one, other)| one != other)?;
    Some((at % one.width, at / one.width))
}

/// Chooses at random, with animations and the cursor, and now and then compares the screen with one
/// that is drawn afresh. Also walks the cursor to every spot.
fn changes_add_up<V: View>(name: &str, mut sitting: Sitting<V>) {
    let (mut random, mut moves) = (fastrand::Rng::with_seed(17), 0);
    paint_afresh(&sitting.scene());
    for step in 1..=90 {
        let has_moved = sitting.wander(&mut random);
        moves += u32::from(has_moved);
        let scene = sitting.scene();
        // A key ends the animation early.
        let is_cut_short = random.bool();
        if is_cut_short {
            keyboard::type_ahead(Key::SPACE);
        }
        send::paint(&scene, false, has_moved);
        if is_cut_short {
            keyboard::read();
        }
        let spot = random.u16(..scene.spots);
        send::show_cursor(spot, true);
        send::show_cursor(spot, false);
        if step % 9 == 0 {
            let difference = first_difference(&host::picture().unwrap(), &paint_afresh(&scene));
            let moves = String::from_utf8_lossy(sitting.shell.record().moves());
            assert_eq!(difference, None, "{name}, step {step}, after {moves}");
        }
    }
    assert!(moves >= 5, "{name}: only {moves} moves");

    let scene = sitting.scene();
    let (mut reached, mut next) = (vec![scene.first_spot], 0);
    while let Some(&spot) = reached.get(next) {
        for arrow in [Key::LEFT, Key::RIGHT, Key::UP, Key::DOWN] {
            let neighbour = send::neighbour(spot, arrow);
            if !reached.contains(&neighbour) {
                reached.push(neighbour);
            }
        }
        next += 1;
    }
    assert_eq!(reached.len(), usize::from(scene.spots), "{name}");
}

fn every_board_adds_up<S: Skin>(card: Card) {
    let _painter = start::<S>(card);
    for size in ["4 4", "7 6", "12 12"] {
        changes_add_up(size, connect4(&format!("size {size}")));
    }
    changes_add_up("amoeba", amoeba(""));
    changes_add_up("chess", chess(""));
    changes_add_up("goat", goat(""));
    for game in ["evens 11", "evens 45", "hexapawn"] {
        changes_add_up(game, melole(&format!("{game};force")));
    }
    for rules in
        ["NOUGHTS.ZRF", "DRAUGHTS.ZRF", "BREAKTHR.ZRF", "WOLVES.ZRF", "THREE.ZRF", "GOMOKU.ZRF"]
    {
        changes_add_up(rules, zrf(rules, ""));
    }
}

#[test]
fn on_a_cga_the_changes_give_the_whole_picture() {
    every_board_adds_up::<CgaSkin>(Card::Cga);
}

#[test]
fn on_a_hercules_card_too() {
    every_board_adds_up::<HerculesSkin>(Card::Hercules);
}

#[test]
fn on_an_ega_too() {
    every_board_adds_up::<EgaSkin>(Card::Ega);
}

#[test]
fn on_a_vga_too() {
    every_board_adds_up::<VgaSkin>(Card::Vga);
}
