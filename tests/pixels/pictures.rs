//! Picture files as people save them, through the functions that the macros call while compiling.

use std::panic::catch_unwind;

use pilota::ui::pixels::convert::{pack_stencils, stencil_bytes};

const ARROW: &str = "/* XPM */
static char *arrow[] = {
\"4 2 2 1\",
\". c None\",
\"# c #000000\",
\"#..#\",
\".##.\"
};
";

/// The rows of the file's black pixels, or the message that stops the build.
fn stencil(file: &str) -> Result<Vec<u8>, String> {
    let convert = || {
        let mut rows = vec![0; stencil_bytes(file.as_bytes(), 4, 2)];
        pack_stencils(file.as_bytes(), 4, 2, b"#", &mut rows);
        rows
    };
    catch_unwind(convert).map_err(|message| match message.downcast::<String>() {
        Ok(text) => *text,
        Err(message) => message.downcast::<&str>().unwrap().to_string(),
    })
}

#[test]
fn editors_may_save_a_picture_in_their_own_ways() {
    for file in [
        ARROW.to_owned(),
        ARROW.replace('\n', "\r\n"),
        ARROW.replace('\n', "\r"),
        format!("\u{FEFF}{}", ARROW.trim_end()),
        ARROW.replace(" c ", "\tc ").replace("\"\n}", "\",}"),
        ARROW.replace("\"#..#", "/* the \"pixels\" */\n  \"#..#"),
        ARROW.replace("4 2 2 1", "4 2 2 1 0 0 ").replace("None", "none"),
        ARROW.replace("#000000", "black"),
        ARROW.replace("#000000", "#000000000000"),
    ] {
        assert_eq!(stencil(&file), Ok(vec![0b1001_0000, 0b0110_0000]), "{file}");
    }
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (from, to, line) in [
        ("4 2 2 1", "4 two 2 1", "line 3"),
        ("#..#", "#..", "line 6"),
        ("#..#", "#..##", "line 6"),
        (".##.", ".#x.", "line 7"),
    ] {
        let message = stencil(&ARROW.replace(from, to)).unwrap_err();
        assert!(message.contains(line), "{to}: {message}");
    }
    assert!(stencil(&ARROW.replace("\".##.\"", "")).is_err());
    assert!(stencil("").is_err());
}

#[test]
fn a_damaged_file_gives_a_picture_or_a_message_of_ours() {
    let mut random = fastrand::Rng::with_seed(16);
    for _ in 0..500 {
        let mut file = ARROW.to_owned();
        let at = random.usize(..file.len());
        file.replace_range(at..=at, ["", "\"", "9", "/*", "\n", " "][random.usize(..6)]);
        match stencil(&file) {
            Ok(rows) => assert_eq!(rows.len(), 2, "{file}"),
            Err(message) => {
                assert!(!message.contains("index") && !message.contains("overflow"), "{file}")
            }
        }
    }
}
