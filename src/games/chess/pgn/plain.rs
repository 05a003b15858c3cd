//! Tells a file as we save it from one that holds more, or is no chess at all.

use super::scanner::Tag;
use crate::games::chess::board::Setup;
use crate::games::shell::Shell;
use pilota::base::{Text, parse};
use pilota::dos::Reader;

/// All that moves, their numbers and a result are made of.
const MOVE_SIGNS: &[u8] = b"0123456789abcdefghxKQRBNO .+#=-/*";

/// Whether the file is a line of FEN, or our tags followed by bare moves.
#[inline(never)]
pub(super) fn is_plain(shell: &mut Shell, path: &[u8]) -> Result<bool, &'static str> {
    let (mut buffer, mut line, mut is_begun) = ([0; 512], Text::<120>::new(), false);
    let mut reader = Reader::new(shell.open_file(path)?, &mut buffer);
    while reader.read_line(&mut line) {
        let is_known = match parse::trim(&line) {
            _ if line.overflowed() => false,
            [] => continue,
            [b'[', tag @ ..] => {
                let name = parse::word(tag).0;
                (Tag::find(name).is_some() || name == b"SetUp") && tag.ends_with(b"\"]")
            }
            moves if is_begun => moves.iter().all(|sign| MOVE_SIGNS.contains(sign)),
            // An EPD's operations end in semicolons.
            fen => !fen.contains(&b';') && { Setup::BLANK }.read(fen).is_ok(),
        };
        if !is_known {
            return Ok(false);
        }
        is_begun = true;
    }
    reader.result().map(|()| is_begun).map_err(|error| shell.file_error(path, error))
}
