//! A rules file gives the same game however it was saved.

use crate::dialogue::converse;
use crate::files::{game, load, shipped};

fn answers(text: impl AsRef<[u8]>) -> Vec<String> {
    converse(&mut *game(text), "help\nshow\nperft 3")
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(bytes).collect()
}

fn saved_forms(text: &str) -> Vec<Vec<u8>> {
    let with_blank =
        |blank| text.bytes().map(|byte| if byte == b' ' { blank } else { byte }).collect();
    vec![
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        text.replace(' ', "\u{A0}").into(),
        format!("\u{FEFF}{text}").into(),
        format!("{text}\x1A\0\0 what DOS left in the sector").into(),
        text.trim_end().into(),
        with_blank(b'\t'),
        with_blank(0xA0),
        with_blank(0xFF),
        utf16(&text.replace('\n', "\r\n"), u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
    ]
}

#[test]
fn line_ends_blanks_and_encodings_make_no_difference() {
    let text = shipped("DRAUGHTS");
    for form in saved_forms(&text) {
        assert_eq!(answers(form), answers(&text));
    }
    assert_eq!(
        answers(
            text.replace(" \"", " “")
                .replace("\")", "”)")
                .replace("(\"", "(“")
                .replace("h\" ", "h” ")
                .replace("1\" ", "1” ")
        ),
        answers(&text)
    );
}

#[test]
fn faults_are_found_on_the_same_line_in_every_form() {
    let text = shipped("NOUGHTS").replace("(verify empty?)", "(verify emty?)");
    let report = load(&text, None).report;
    let (line, caret) = ("    (drops ((verify emty?) add)))", "                    ^");
    assert_eq!(
        report,
        ["G.ZRF, line 22: error: unknown or unsupported word \"emty?\"", line, caret]
    );
    for form in saved_forms(&text) {
        assert_eq!(load(form, None).report, report);
    }
}

#[test]
fn characters_may_straddle_the_reading_buffer() {
    let text = shipped("NOUGHTS").replace(' ', "\u{202F}").replace('\n', "\r\n");
    for padding in 0..8 {
        assert_eq!(answers(" ".repeat(padding) + &text), answers(shipped("NOUGHTS")));
    }
}

#[test]
fn letters_above_127_work_in_titles_and_names() {
    let text = shipped("WOLVES").replace("Wolf", "Волк").replace("(Goat 55)", "(Kő 55)");
    let text = text.replace("name Goat", "name Kő").replace("config Goat", "config Kő");
    let text = text.replace("\"Wolves and goat\"", "\"négy a nyerő, 狼\"");
    let utf8 = answers(&text);
    assert_eq!((&utf8[0][..], utf8.last()), ("négy a nyerö, ?", answers(shipped("WOLVES")).last()));
    for e_acute in [0xE9, 0x82] {
        let text = shipped("NOUGHTS").replace("Noughts and", "n~gy").into_bytes();
        let text: Vec<u8> =
            text.iter().map(|&byte| if byte == b'~' { e_acute } else { byte }).collect();
        assert_eq!(answers(text)[0], "négy crosses");
    }
}

#[test]
fn a_file_of_64_kb_loads() {
    let filler =
        |number| format!("(define filler-{number} ($1 (verify empty?) (if friend? $1 add)))\n");
    let text = (0..1150).map(filler).collect::<String>() + &shipped("NOUGHTS");
    assert!(text.len() > 65_536);
    assert_eq!(answers(text), answers(shipped("NOUGHTS")));
}
