//! Menus with an index file and a journal.

use std::fs;
use std::time::{Duration, SystemTime};

use pilota::base::Key;
use pilota_tests::collection::{genre, ini, titles, year};

use super::{Desk, key, listed, status, text};

const CTRL_S: Key = Key(19);

#[derive(Clone)]
struct Game {
    title: String,
    group: &'static str,
    year: usize,
    is_favourite: bool,
}

/// What the menu should show, kept the plain way.
struct Model {
    games: Vec<Game>,
    sort: char,
    /// `None` for all, and an empty name for the favourites.
    shelf: Option<&'static str>,
    filter: String,
}

impl Model {
    fn new(count: usize) -> Self {
        let game = |(number, title)| Game {
            title,
            group: genre(number),
            year: year(number),
            is_favourite: false,
        };
        Self {
            games: titles(count).into_iter().enumerate().map(game).collect(),
            sort: 'f',
            shelf: None,
            filter: String::new(),
        }
    }

    fn listed(&self) -> Vec<usize> {
        let is_wanted = |game: &Game| match self.shelf {
            _ if !self.filter.is_empty() => game.title.to_lowercase().contains(&self.filter),
            Some("") => game.is_favourite,
            shelf => shelf.is_none_or(|group| group == game.group),
        };
        let mut numbers: Vec<_> =
            (0..self.games.len()).filter(|&number| is_wanted(&self.games[number])).collect();
        let by_title = |number: usize| self.games[number].title.to_lowercase().replace('\'', " ");
        match self.sort {
            't' => numbers.sort_by_cached_key(|&number| by_title(number)),
            'y' => {
                numbers.sort_by_cached_key(|&number| (self.games[number].year, by_title(number)))
            }
            _ => {}
        }
        numbers
    }

    /// Holds the screen to the model, and returns the selected game.
    fn check(&self, seed: u64) -> Option<usize> {
        let (numbers, position) = (self.listed(), text(22, 30..52));
        let [index, count] = [0, 2].map(|word| {
            position
                .trim_matches(['═', ' '])
                .split(' ')
                .nth(word)
                .unwrap()
                .parse::<usize>()
                .unwrap()
        });
        assert_eq!(count, numbers.len(), "seed {seed}");
        let shown = |&number: &usize| {
            let game = &self.games[number];
            format!("{}{:.31}", if game.is_favourite { "♦ " } else { "" }, game.title)
                .trim()
                .to_owned()
        };
        let row = (2..22).position(|y| pilota::dos::video::read(18, y) & 0x2000 != 0).unwrap_or(0);
        let expected: Vec<_> =
            numbers.iter().skip(index.saturating_sub(row + 1)).take(20).map(shown).collect();
        assert_eq!(listed(), expected, "seed {seed}");
        numbers.get(index.wrapping_sub(1)).copied()
    }
}

fn sort_by(desk: &mut Desk, order: char) {
    desk.press(&[CTRL_S, Key::END, key(order), Key::ENTER]);
}

/// The shell makes the INI catch up first; the host then has none to start.
fn catch_up(desk: &mut Desk) {
    desk.press(&[Key::F9]);
    assert!(!desk.file("JNL").exists());
}

fn position() -> String {
    text(22, 30..52).trim_matches(['═', ' ']).into()
}

fn one_random_step(
    desk: &mut Desk,
    model: &mut Model,
    random: &mut fastrand::Rng,
    selected: Option<usize>,
) {
    let is_sorted = model.sort != 'f';
    match (random.u8(..14), selected) {
        (0, _) => {
            model.sort = ['f', 't', 'y'][random.usize(..3)];
            catch_up(desk);
            sort_by(desk, model.sort);
        }
        (1 | 2, _) if model.filter.len() < 5 => {
            let letter = char::from(random.choice(*b"eestar qkz17'").unwrap());
            model.filter.push(letter);
            desk.press(&[key(letter)]);
        }
        (3 | 4, _) if model.filter.pop().is_some() => desk.press(&[Key::BACKSPACE]),
        (5, _) if model.filter.is_empty() => {
            let (keys, shelf) = match model.shelf {
                None if random.bool() => (&[Key::RIGHT][..], Some("")),
                None => (&[Key::RIGHT; 3][..], Some(genre(0))),
                Some("") => (&[Key::LEFT][..], None),
                Some(_) => (&[Key::LEFT; 3][..], None),
            };
            model.shelf = shelf;
            desk.press(keys);
        }
        (6 | 7, Some(number)) => {
            model.games[number].is_favourite ^= true;
            desk.press(&[Key::F5]);
        }
        (8, Some(number)) if number > 0 => {
            model.games.remove(number);
            desk.press(&[Key::DELETE, key('y')]);
        }
        (9, Some(number)) if model.filter.is_empty() => {
            let letter = random.lowercase();
            model.games[number].title.insert(0, letter);
            desk.press(&[Key::F4, Key::HOME, key(letter), Key::ENTER]);
            is_sorted.then(|| catch_up(desk));
        }
        (10, _) if model.filter.is_empty() && model.shelf.is_none() => {
            let letter = random.uppercase();
            model.games.push(Game {
                title: letter.into(),
                group: "",
                year: 9999,
                is_favourite: false,
            });
            desk.press(&[Key::INSERT, key(letter), Key::DOWN, key('A'), Key::ENTER]);
            is_sorted.then(|| catch_up(desk));
        }
        _ => {
            let moves = [
                Key::UP,
                Key::DOWN,
                Key::PAGE_UP,
                Key::PAGE_DOWN,
                Key::PAGE_DOWN,
                Key::HOME,
                Key::END,
            ];
            desk.press(&vec![moves[random.usize(..moves.len())]; random.usize(1..4)]);
        }
    }
}

#[test]
fn random_keys_list_what_a_plain_model_does() {
    for (seed, count) in (0..).zip([30, 400, 510, 1020, 1300, 1300]) {
        let text = ini(count, "A").replace('\n', if seed % 2 == 0 { "\r\n" } else { "\n" });
        let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let mut desk = Desk::new(if seed == 5 { utf16 } else { text.into_bytes() });
        let (mut model, mut random) = (Model::new(count), fastrand::Rng::with_seed(seed));
        assert_eq!(desk.file("IDX").exists(), count > 30);
        for step in 1..=600 {
            let selected = model.check(seed);
            one_random_step(&mut desk, &mut model, &mut random, selected);
            if step % 100 == 0 {
                if step == 600 {
                    desk.menu.finish();
                    fs::remove_file(desk.file("IDX")).ok();
                }
                desk.restart();
                (model.sort, model.shelf, model.filter) = ('f', None, String::new());
            }
        }
        model.check(seed);
    }
}

#[test]
fn a_change_is_in_the_journal_at_once_and_in_the_ini_on_leaving() {
    let text = ini(600, "A");
    let mut desk = Desk::new(&text);
    desk.press(&[Key::DOWN, Key::F5, Key::END, Key::F5, Key::HOME, Key::DELETE, key('y')]);
    assert_eq!(desk.ini(), text.as_bytes());
    desk.restart();
    assert_eq!((listed()[0].starts_with('♦'), position()), (true, "1 of 599".into()));
    desk.menu.finish();
    let rest = text.split_once("Studio 0\n").unwrap().1.replacen(
        "Studio 1\n",
        "Studio 1\nfavourite = yes\n",
        1,
    );
    assert_eq!(String::from_utf8(desk.ini()).unwrap(), format!("\n{rest}favourite = yes\n"));
    let index = fs::read(desk.file("IDX")).unwrap();
    desk.restart();
    desk.press(&[Key::END]);
    assert!(
        fs::read(desk.file("IDX")).unwrap() == index,
        "the index was mended, and is not made anew"
    );
}

#[test]
fn a_journal_that_was_cut_short_has_its_whole_changes() {
    let mut desk = Desk::new(ini(600, "A"));
    desk.press(&[Key::F5]);
    let first = fs::read(desk.file("JNL")).unwrap().len();
    desk.press(&[Key::DOWN, Key::F5]);
    let journal = fs::read(desk.file("JNL")).unwrap();
    for length in 0..=journal.len() {
        fs::write(desk.file("JNL"), &journal[..length]).unwrap();
        desk.restart();
        desk.press(&[Key::END, Key::F5, Key::RIGHT]);
        let whole = usize::from(length >= first - 1) + usize::from(length >= journal.len() - 1);
        assert_eq!(listed().len(), whole + 1, "cut at {length}");
    }
}

#[test]
fn waiting_changes_find_their_entries_in_an_ini_that_was_edited() {
    let (text, titles) = (ini(600, "A"), titles(600));
    let mut desk = Desk::new(&text);
    desk.press(&[Key::F5, Key::DOWN, Key::F5]);
    let edited = format!("[First]\nrun = B\n{}", text.replacen("Studio 1\n", "Mine\n", 1));
    fs::write(desk.file("INI"), &edited).unwrap();
    desk.restart();
    assert!(status().ends_with("The .REJ file has them."), "{}", status());
    assert_eq!(
        desk.ini(),
        edited.replacen("Studio 0\n", "Studio 0\nfavourite = yes\n", 1).as_bytes()
    );
    assert!(fs::read_to_string(desk.file("REJ")).unwrap().contains(&titles[1]));
}

#[test]
fn damage_anywhere_in_the_index_never_shows() {
    let (mut desk, mut model) =
        (Desk::new(format!("sort = year\n{}", ini(700, "A"))), Model::new(700));
    let (index, mut random) = (fs::read(desk.file("IDX")).unwrap(), fastrand::Rng::with_seed(1));
    model.sort = 'y';
    for seed in 0..60 {
        let (mut damaged, at) =
            (index.clone(), random.usize(..if seed % 4 == 0 { 1400 } else { index.len() }));
        match seed % 3 {
            0 => damaged[at] ^= 1 << random.u8(..8),
            1 => damaged[at..].iter_mut().take(4096).for_each(|byte| *byte = 0),
            _ => damaged.truncate(at),
        }
        fs::write(desk.file("IDX"), damaged).unwrap();
        desk.restart();
        for letter in "esta".chars() {
            model.check(seed);
            desk.press(&[Key::END]);
            model.check(seed);
            model.filter.push(letter);
            desk.press(&[key(letter)]);
        }
        model.filter.clear();
    }
}

#[test]
fn an_edit_that_keeps_the_size_and_the_time_is_noticed_at_its_entry() {
    let text = ini(600, "A");
    let mut desk = Desk::new(&text);
    let time = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
    for text in [text.clone(), text.replacen("[", "[X", 1).replacen(" 0]", "0]", 1)] {
        fs::write(desk.file("INI"), text).unwrap();
        fs::File::options().write(true).open(desk.file("INI")).unwrap().set_modified(time).unwrap();
        desk.restart();
    }
    assert!(listed()[0].starts_with('X'));
}

#[test]
fn without_a_place_for_the_index_all_entries_are_there() {
    let mut desk = Desk::new("");
    fs::create_dir(desk.file("IDX")).unwrap();
    fs::write(desk.file("INI"), ini(20_000, "A")).unwrap();
    desk.restart();
    let mut model = Model::new(20_000);
    desk.press(&[Key::END]);
    assert_eq!(model.check(0), Some(19_999));
    model.filter = "777".into();
    desk.type_text("777");
    model.check(0);
}

#[test]
fn past_the_limit_the_menu_says_so_and_keeps_the_rest_of_the_file() {
    let text = "[a]\nrun=b\n".repeat(30_002);
    let mut desk = Desk::new(&text);
    for _ in 0..2 {
        let message = "PILOTA.INI line 60001: more than 30000 entries; the rest are left out";
        assert_eq!((status(), position()), (message.into(), "1 of 30000".into()));
        desk.restart();
    }
    desk.press(&[Key::INSERT]);
    assert_eq!(status(), "The menu is full: it holds 30000 entries.");
    desk.press(&[Key::F5]);
    desk.menu.finish();
    assert_eq!(desk.ini(), text.replacen("b\n", "b\nfavourite = yes\n", 1).as_bytes());
}

#[test]
fn an_entry_moves_past_deleted_ones() {
    let (mut desk, mut model) = (Desk::new(ini(600, "A")), Model::new(600));
    desk.press(&[
        Key::DOWN,
        Key::DELETE,
        key('y'),
        Key::HOME,
        Key::F6,
        Key::DOWN,
        Key::DOWN,
        Key::ENTER,
    ]);
    model.games.remove(1);
    model.games[..3].rotate_left(1);
    assert_eq!(model.check(0), Some(2));
}
