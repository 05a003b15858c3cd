use pilota::base::Text;
use pilota::ui::{Key, Selection, edit_line, wrap};

#[test]
fn text_wraps_at_blanks_and_line_ends() {
    let (mut rest, mut lines) = (&b"one two three\n\nunbreakable x"[..], Vec::new());
    while !rest.is_empty() {
        lines.push(str::from_utf8(wrap(&mut rest, 7)).expect("ASCII"));
    }
    assert_eq!(lines, ["one two", "three", "", "unbreak", "able x"]);
}

#[test]
fn line_editing_agrees_with_a_vector() {
    let keys = [Key::LEFT, Key::RIGHT, Key::HOME, Key::END, Key::BACKSPACE, Key::DELETE];
    let mut random = fastrand::Rng::with_seed(2);
    let (mut line, mut cursor) = (Text::<6>::new(), 0);
    let (mut model, mut at) = (Vec::new(), 0usize);
    for _ in 0..5000 {
        let key = if random.bool() { keys[random.usize(..6)] } else { Key(random.u16(65..91)) };
        match key {
            Key::LEFT => at = at.saturating_sub(1),
            Key::RIGHT => at = model.len().min(at + 1),
            Key::HOME => at = 0,
            Key::END => at = model.len(),
            Key::BACKSPACE if at > 0 => {
                at -= 1;
                model.remove(at);
            }
            Key::DELETE if at < model.len() => _ = model.remove(at),
            Key(letter @ 65..91) if model.len() < 6 => {
                model.insert(at, letter as u8);
                at += 1;
            }
            _ => {}
        }
        assert!(edit_line(&mut line, &mut cursor, key));
        assert_eq!((line.as_bytes(), cursor), (&model[..], at));
    }
    assert!(!edit_line(&mut line, &mut cursor, Key::ENTER));
}

#[test]
fn the_selection_is_always_on_a_full_page() {
    let keys = [Key::UP, Key::DOWN, Key::PAGE_UP, Key::PAGE_DOWN, Key::HOME, Key::END];
    let mut random = fastrand::Rng::with_seed(3);
    for count in 0..30 {
        let mut selection = Selection::default();
        for _ in 0..200 {
            assert!(selection.navigate(keys[random.usize(..6)], count, 7));
            let Selection { index, top } = selection;
            assert!(index < count.max(1) && (top..top + 7).contains(&index));
            assert!(top <= count.saturating_sub(7));
        }
    }
}
