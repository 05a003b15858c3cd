use pilota::base::Key;
use pilota_programs::menu::catalog::Change;
use pilota_programs::menu::entry::{Entry, FIELDS};
use pilota_programs::menu::rewrite::{Output, is_writable_title};
use pilota_programs::menu::syntax::Field;
use pilota_programs::menu::trail::Trail;

use super::{Menu, encode, random_entry, untidy_file, utf16, values};

const FILE: &str = "; Mine\ntitle = Mine\n\n; first\n[One] ; note\nRUN\t= A\n# why\ncolour = red\n\n\
                    ; second\n[Two]\nrun = B\n\n[Three]\nrun = C\n";

fn changed(file: impl AsRef<[u8]>, change: Change, new: &[(Field, &str)]) -> Vec<u8> {
    let menu = Menu::read(file);
    let mut entry =
        if let Change::Edit(number) = change { menu.entry(number) } else { Entry::EMPTY };
    let mut trail = Trail::EMPTY;
    for (field, value) in new {
        entry.get_mut(*field).set(&encode(value));
        trail.replace(*field);
    }
    written(&menu, change, &entry, &trail)
}

fn written(menu: &Menu, change: Change, entry: &Entry, trail: &Trail) -> Vec<u8> {
    let mut written = Vec::new();
    let mut sink = |bytes: &[u8]| {
        written.extend(bytes);
        true
    };
    let splice = menu.catalog.borrow_mut().splice(change);
    Output::new(&menu.catalog.borrow().document, &mut sink).apply(&splice, entry, trail);
    written
}

/// The file after the keys were pressed at the end of the first entry's description.
fn typed(file: &str, keys: &[Key]) -> String {
    let (menu, mut trail) = (Menu::read(file), Trail::EMPTY);
    let mut entry = menu.entry(0);
    trail.start(&entry);
    let mut cursor = entry.text(Field::About).len();
    for &key in keys {
        assert!(trail.edit(Field::About, entry.get_mut(Field::About), &mut cursor, key));
    }
    String::from_utf8(written(&menu, Change::Edit(0), &entry, &trail)).expect("it is still UTF-8")
}

fn changed_text(file: &str, change: Change, new: &[(Field, &str)]) -> String {
    String::from_utf8(changed(file, change, new)).expect("the file is still UTF-8")
}

#[test]
fn an_edit_touches_only_the_values_that_changed() {
    let new = [(Field::Title, "Uno"), (Field::Run, "Z"), (Field::Key, "u")];
    let expected =
        FILE.replace("One", "Uno").replace("= A", "= Z").replace("red\n", "red\nkey = u\n");
    assert_eq!(changed_text(FILE, Change::Edit(0), &new), expected);
    assert_eq!(
        changed_text(&expected, Change::Edit(0), &[(Field::Key, "")]),
        expected.replace("key = u\n", "")
    );
}

#[test]
fn deleting_keeps_the_comments() {
    let expected = FILE.replace("[One] ; note\nRUN\t= A\n", "").replace("colour = red\n", "");
    assert_eq!(changed_text(FILE, Change::Delete(0), &[]), expected);
}

#[test]
fn an_entry_moves_with_its_comments_and_moves_back() {
    let moved = changed_text(FILE, Change::Move(0, 2), &[]);
    let expected = "; Mine\ntitle = Mine\n\n; second\n[Two]\nrun = B\n\n[Three]\nrun = C\n\n\
                    ; first\n[One] ; note\nRUN\t= A\n# why\ncolour = red\n";
    assert_eq!(moved, expected);
    assert_eq!(changed_text(&moved, Change::Move(2, 0), &[]), FILE);
}

#[test]
fn new_text_follows_the_ending_and_encoding_of_the_file() {
    let new = [(Field::Title, "Più"), (Field::Run, "P")];
    assert_eq!(
        changed("[é]\nrun=A", Change::Add, &new),
        "[é]\nrun=A\n\n[Più]\nrun = P\n".as_bytes()
    );
    assert_eq!(
        changed(b"[\x82]\r\nrun=A\r\n\x1A", Change::Add, &new),
        b"[\x82]\r\nrun=A\r\n\r\n[Pi\x97]\r\nrun = P\r\n"
    );
}

#[test]
fn utf_16_stays_utf_16_and_keeps_every_character() {
    // The bytes of these characters include those of CR, LF, Ctrl-Z and zero.
    let comment = format!("; {}\r\n", "ЊЍК一🐐é".repeat(90));
    let new = [(Field::Run, "Più")];
    for mark in ["\u{FEFF}", ""] {
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let file = format!("{mark}{comment}[Игра é]\nrun=A\r\nabout=К");
            assert_eq!(Menu::read(utf16(&file, bytes)).titles(), ["???? é"]);
            let expected = utf16(&file.replace("=A", "=Più"), bytes);
            assert_eq!(changed(utf16(&file, bytes), Change::Edit(0), &new), expected);
        }
    }
}

#[test]
fn the_byte_order_mark_stays_in_front() {
    let file = "\u{FEFF}[A]\nrun=A\n[B]\nrun=B\n";
    assert_eq!(changed_text(file, Change::Move(0, 1), &[]), "\u{FEFF}[B]\nrun=B\n[A]\nrun=A\n");
    assert_eq!(changed_text(file, Change::Delete(0), &[]), "\u{FEFF}[B]\nrun=B\n");
}

#[test]
fn a_value_too_long_to_show_survives_an_edit_of_another() {
    let file = format!("[A]\nrun=A\nabout={}\nargs={}\n", "a".repeat(480), "b".repeat(900));
    assert_eq!(
        changed_text(&file, Change::Edit(0), &[(Field::Run, "B")]),
        file.replace("=A", "=B")
    );
}

#[test]
fn editing_a_value_keeps_the_letters_that_the_pc_lacks() {
    // Each of these is one cell on the screen.
    let cells =
        ["П", "р", "?", "游", "🐐", "À", "A", "z\u{30C}", "e\u{301}", "é", "–", "ő", "x\u{200B}"];
    let keys = [Key::LEFT, Key::LEFT, Key::RIGHT, Key::HOME, Key::END, Key::BACKSPACE, Key::DELETE];
    let letters = [(Key(b'?'.into()), "?"), (Key(b'A'.into()), "A"), (Key(0x82), "é")];
    for seed in 0..2000 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut model: Vec<_> = (0..30).map(|_| random.choice(cells).unwrap()).collect();
        let quote = random.choice(["", "\""]).unwrap();
        let file = |value: &str| format!("; é\n[Ж]\nrun = Я\nabout =\t{value} \n");
        let before = file(&[quote, &model.concat(), quote].concat());
        let (mut pressed, mut at) = (vec![Key(b'!'.into())], model.len() + 1);
        model.push("!");
        for _ in 0..20 {
            let (key, letter) = random.choice(letters).unwrap();
            pressed.push(if random.u8(..4) == 0 { key } else { random.choice(keys).unwrap() });
            match pressed[pressed.len() - 1] {
                Key::LEFT => at = at.saturating_sub(1),
                Key::RIGHT => at = model.len().min(at + 1),
                Key::HOME => at = 0,
                Key::END => at = model.len(),
                Key::BACKSPACE if at > 0 => {
                    at -= 1;
                    model.remove(at);
                }
                Key::DELETE if at < model.len() => _ = model.remove(at),
                Key::BACKSPACE | Key::DELETE => {}
                _ => {
                    model.insert(at, letter);
                    at += 1;
                }
            }
        }
        assert_eq!(typed(&before, &pressed), file(&model.concat()), "seed {seed}");
    }
}

#[test]
fn editing_a_long_value_keeps_what_the_form_has_no_room_for() {
    let file = format!("[A]\nrun=A\nabout=X{}Жук\n", "ab ".repeat(160));
    assert_eq!(typed(&file, &[Key::HOME, Key::DELETE]), file.replace('X', ""));
}

#[test]
fn whatever_is_typed_reads_back_the_same() {
    for seed in 0..3000 {
        let mut random = fastrand::Rng::with_seed(seed);
        let text: String = (0..random.usize(1..7))
            .filter_map(|_| random.choice(['"', '\'', ']', '[', ';', ' ', 'é', 'a']))
            .collect();
        let text = text.trim();
        if !text.is_empty() && is_writable_title(&encode(text)) {
            let new = [(Field::Title, text), (Field::Run, text)];
            let menu = Menu::read(changed("; é\n", Change::Add, &new));
            assert_eq!([menu.value(0, Field::Title), menu.value(0, Field::Run)], [text; 2]);
        }
    }
}

#[test]
fn changes_to_untidy_files_do_what_they_say_and_lose_no_comment() {
    let forms = [b"# no".to_vec(), utf16("# no", u16::to_le_bytes)[..7].to_vec()];
    let count =
        |file: &[u8], form: &[u8]| file.windows(form.len()).filter(|&it| it == form).count();
    let comments = |file: &[u8]| count(file, &forms[0]) + count(file, &forms[1]);
    for seed in 0..300 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut model: Vec<_> = (0..7).map(|_| random_entry(&mut random)).collect();
        let mut file = untidy_file(&mut random, &model);
        let original_comments = comments(&file);
        for _ in 0..6 {
            let (a, b, new) = (
                random.usize(..model.len()),
                random.usize(..model.len()),
                random_entry(&mut random),
            );
            let change = match random.u8(..4) {
                0 => Change::Add,
                1 => Change::Edit(a as u16),
                2 => Change::Delete(a as u16),
                _ => Change::Move(a as u16, b as u16),
            };
            let (menu, mut entry) = (Menu::read(&file), Entry::EMPTY);
            for (field, value) in &new {
                entry.get_mut(*field).set(&encode(value));
            }
            match change {
                Change::Add => model.push(values(&entry)),
                Change::Edit(_) => model[a] = values(&entry),
                Change::Delete(_) => drop(model.remove(a)),
                Change::Move(..) => {
                    let moved = model.remove(a);
                    model.insert(b, moved);
                }
            }
            let mut trail = Trail::EMPTY;
            FIELDS.iter().for_each(|&field| trail.replace(field));
            file = written(&menu, change, &entry, &trail);
            let saved = Menu::read(&file);
            assert_eq!((saved.entries(), saved.problems), (model.clone(), vec![]), "seed {seed}");
            assert_eq!(comments(&file), original_comments, "seed {seed}");
        }
    }
}
