use pilota_programs::menu::recent::Recent;
use pilota_programs::menu::view::{FAVOURITES, FIRST_GROUP, RECENT, View};

use super::Menu;

const FILE: &str = "[Doom II]\nrun=A\ngroup=Action\n[Pokémon]\nrun=A\nfavorite=yes\n\
                    [Doom]\nrun=A\ngroup=ACTION\n[Loom]\nrun=A\ngroup=Story\nfavourite=1\n";

fn listed(shelf: u16, typed: &str, recent: &Recent) -> Vec<u16> {
    let (mut menu, mut view) = (Menu::read(FILE), View::EMPTY);
    view.shelf.index = shelf;
    view.refresh(&mut menu.catalog, recent);
    for character in typed.bytes() {
        view.type_character(&mut menu.catalog, character);
    }
    let narrowed = view.numbers.to_vec();
    if !typed.is_empty() {
        view.type_character(&mut menu.catalog, b' ');
        view.erase_character(&menu.catalog);
        assert_eq!(narrowed, *view.numbers, "erasing undoes typing");
    }
    view.refresh(&mut menu.catalog, recent);
    assert_eq!(narrowed, *view.numbers, "typing and searching afresh agree");
    narrowed
}

#[test]
fn shelves_hold_their_entries() {
    assert_eq!(listed(FAVOURITES, "", &Recent::EMPTY), [1, 3]);
    assert_eq!(listed(FIRST_GROUP, "", &Recent::EMPTY), [0, 2]);
    assert_eq!(listed(FIRST_GROUP + 1, "", &Recent::EMPTY), [3]);
}

#[test]
fn the_filter_searches_every_shelf_whatever_the_case_and_accents() {
    assert_eq!(listed(FAVOURITES, "OOM", &Recent::EMPTY), [0, 2, 3]);
    assert_eq!(listed(FAVOURITES, "kem", &Recent::EMPTY), [1]);
    assert_eq!(listed(FAVOURITES, "m x", &Recent::EMPTY), []);
}

#[test]
fn the_last_played_come_latest_first_by_their_whole_title() {
    let mut recent = Recent::EMPTY;
    for title in ["Doom", "Gone", "Loom", "DOOM"] {
        assert!(recent.add(title.as_bytes()));
    }
    assert!(!recent.add(b"Doom"));
    assert_eq!(listed(RECENT, "", &recent), [2, 3]);
    (0..20).for_each(|number| _ = recent.add(&[b'a' + number]));
    assert_eq!(recent.titles().collect::<Vec<_>>().concat(), b"tsrqponm");
}
