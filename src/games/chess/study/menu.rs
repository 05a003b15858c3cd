//! The words of the commands for study, and a menu of them.

use crate::games::chess::files::{Errand, split_number};
use crate::games::chess::game::Chess;
use crate::games::chess::player::centipawns;
use crate::games::chess::xboard;
use crate::games::shell::{FileName, Game, Shell};
use crate::games::{OnOff, Reply};
use pilota::base::{Text, parse};
use pilota::dos;

crate::keywords! {
    pub enum Study {
        Analyse = "analyse",
        Mate = "mate",
        Review = "review",
        Notes = "notes",
        Tags = "tags",
        Book = "book",
        Append = "append",
        Draw = "draw",
        Menu = "study",
        Ponder = "ponder",
        Analyze = "analyze",
        Find = "find",
        List = "list",
        Line = "line",
        Hash = "hash",
        Stats = "stats",
        Xboard = "xboard",
    }
}

/// The first of those commands, in their order.
const MENU: &[u8] = b"Analysis on or off|Mate in...|Review the game|Notes on this move|\
    Tags of the game|Book moves and opening|Add the game to a file...|Offer a draw|Commands for study";

const HELP: &[u8] = b"\
analyse [SECONDS]   the depth, the score for White, and the best line
mate N              the shortest mate in up to N moves
review [SECONDS]    marks the game's mistakes; so long for each move
line [N]            the variations here; 0 returns to the main line
notes, tags         what the file says of this move, and of the game
book [on|off]       the opening's name, and the book's moves
find FILE [TEXT]    the games whose players, event or result have that
list FILE N         the games of a file from number N on
append FILE         adds this game to the end of a file
ponder on|off       whether the computer thinks on your time
hash [KB]           the size of the hash table; 0 is all memory
edit                Ke1 places, xe1 removes, c swaps colour,
                    # clears, . ends
";

impl Chess {
    #[inline(never)]
    pub(in crate::games::chess) fn obey_study(
        &mut self,
        shell: &mut Shell,
        mut study: Study,
        value: &[u8],
    ) -> Reply {
        let mut chosen = Text::<120>::new();
        let mut value = value;
        if study == Study::Menu && !shell.is_text() {
            study = Study::ALL[usize::from(shell.choose(b"Study", MENU).ok_or("")?)];
            match study {
                Study::Mate => {
                    let moves = shell.choose_from(b"Mate in", b"1|2|3|4|5|6|7|8", 1).ok_or("")?;
                    chosen.push(b'1' + moves);
                }
                Study::Append if !shell.ask_for_file(chosen.add("append"), "PGN") => return Ok(()),
                _ => {}
            }
            value = chosen.strip_prefix(b"append ").unwrap_or(&chosen);
        }
        match study {
            Study::Analyse | Study::Analyze => self.analyse(shell, value),
            Study::Mate => self.seek_mate(shell, value),
            Study::Review => self.review(shell, value),
            Study::Notes | Study::Tags => self.show_notes(shell, study == Study::Tags),
            Study::Book => self.show_book(shell, value),
            Study::Append => {
                let mut name = FileName::NONE;
                name.read(value, Self::EXTENSION)?;
                if shell.is_taken(&name)? || dos::open_saved(&name.path).is_ok() {
                    self.visit(shell, &name.path, Errand::Append).map(drop)
                } else {
                    shell.command(self, Text::<130>::new().add("save ").add(value))
                }
            }
            Study::Draw => self.offer_draw(shell),
            Study::Menu => {
                shell.page(HELP);
                Ok(())
            }
            Study::Ponder => {
                self.mind.never_ponders = OnOff::find(value).ok_or("give on or off")? == OnOff::Off;
                Ok(())
            }
            Study::Find => {
                let (file, text) = parse::word(value);
                self.visit_typed(shell, file, Errand::Find(text))
            }
            Study::List if shell.is_text() => {
                let (file, first) = split_number(value);
                self.visit_typed(shell, file, Errand::List(first.max(1)))
            }
            Study::List => Err("load FILE offers the list"),
            Study::Line => self.choose_line(shell, value),
            Study::Stats => {
                shell.line.add("depth ").number(self.engine.depth.into()).add(" score ");
                shell
                    .line
                    .signed(centipawns(self.engine.score))
                    .add(" nodes ")
                    .long(self.engine.nodes);
                shell.line.add(" made ").long(self.engine.made);
                shell.say("");
                Ok(())
            }
            Study::Hash => self.size_table(shell, value),
            Study::Xboard if shell.is_text() => xboard::serve(self, shell).map(|()| shell.quit(0)),
            Study::Xboard => Err("start CHESS /XBOARD for that"),
        }
    }

    /// Runs an errand in a file with a name as it was typed.
    #[inline(never)]
    fn visit_typed(&mut self, shell: &mut Shell, typed: &[u8], errand: Errand) -> Reply {
        let mut name = FileName::NONE;
        name.read(typed, Self::EXTENSION)?;
        self.visit(shell, &name.path, errand).map(drop)
    }

    fn size_table(&mut self, shell: &mut Shell, value: &[u8]) -> Reply {
        if !value.is_empty() {
            let kilobytes = parse::number(value).ok_or("give kilobytes, or 0 for all")?;
            self.limits.table_rows = kilobytes.saturating_mul(64);
            self.forget_search();
        }
        self.provide_table(true);
        shell.line.add("hash ").number(self.engine.table_rows() / 64);
        shell.say(" KB");
        Ok(())
    }
}
