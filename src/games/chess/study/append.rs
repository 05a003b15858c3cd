//! Adding the game in hand to the end of a file of games.

use crate::games::Reply;
use crate::games::chess::game::Chess;
use crate::games::chess::pgn::{END, Lexer, Token};
use pilota::base::decode::{Encoding, Form, is_padding};
use pilota::dos::{self, File};

impl Chess {
    /// What the file has is not written again, so neither a full disk nor a crash can harm it.
    #[inline(never)]
    pub(super) fn append_game(&mut self, lexer: &mut Lexer, path: &[u8]) -> Reply {
        let form = Form::of(lexer.source.encoding, lexer.source.rest());
        let is_empty = lexer.source.peek() == END;
        if !is_empty && (!lexer.find_game() || lexer.next() == Token::Fen) {
            return Err("that file holds no games in PGN");
        }
        let Err(games) = self.index.seek(lexer, u16::MAX) else {
            return Err("that file holds too many games");
        };
        lexer.source.result?;
        // The index may have passed the last game by.
        if games > 0 && self.index.seek(lexer, games).is_ok() {
            lexer.skim();
            lexer.find_game();
        }
        if lexer.open_comment != 0 {
            return Err("the file ends in a comment, which would swallow the game");
        }
        self.index.forget();
        let (encoding, shell) = (lexer.source.encoding, &mut *lexer.source.shell);
        let written = File::open_read_write(path).and_then(|mut file| {
            let end = end_of_text(&mut file, encoding)?;
            let (mut encoder, mut result) = (form.encoder(), file.seek(end));
            let mut write = |mut text: &[u8]| {
                while !text.is_empty() {
                    let length = text.iter().position(|&byte| byte < b' ' && byte != b'\t');
                    let (line, rest) = text.split_at(length.unwrap_or(text.len()));
                    for part in
                        [line, if rest.first() == Some(&b'\n') { form.ending() } else { b"" }]
                    {
                        encoder.write(part, &mut |bytes| {
                            // DOS takes writing nothing for the order to end the file there.
                            if !bytes.is_empty() {
                                result = result.and_then(|()| file.write(bytes));
                            }
                        });
                    }
                    text = rest.get(1..).unwrap_or_default();
                }
            };
            write(if end == 0 { b"" } else { b"\n\n" });
            self.write_pgn(shell, &mut write);
            if result.is_err() {
                file.seek(end)?;
            }
            result.and(file.truncate()).and(file.close())
        });
        written.map_err(|error| shell.file_error(path, error))?;
        shell.note_kept();
        shell.line.add("added to ").add(path).add(" as game ").number(games + 1);
        shell.say("");
        Ok(())
    }
}

/// Where the file ends, less the Ctrl-Z or zeros that it may be padded with.
fn end_of_text(file: &mut File, encoding: Encoding) -> dos::Result<u32> {
    let (mut end, mut unit) = (file.seek_end()?, [0; 2]);
    let unit = &mut unit[..if encoding == Encoding::Bytes { 1 } else { 2 }];
    while let Some(last) = end.checked_sub(unit.len() as u32) {
        file.seek(last)?;
        file.read(unit)?;
        if !unit.iter().all(|&byte| is_padding(byte)) {
            break;
        }
        end = last;
    }
    Ok(end)
}
