//! Files of many games.

use crate::games::Reply;
use crate::games::chess::files::{Errand, NO_SUCH_GAME};
use crate::games::chess::game::Chess;
use crate::games::chess::pgn::{Lexer, PAGE, Summary};

impl Chess {
    #[inline(never)]
    pub(in crate::games::chess) fn visit_collection(
        &mut self,
        lexer: &mut Lexer,
        path: &[u8],
        errand: Errand,
    ) -> Reply {
        self.index.attend(path, lexer);
        let is_text = lexer.source.shell.is_text();
        let number = match errand {
            Errand::Load(0) if is_text => self.list_games(lexer, 1).map(|()| 1)?,
            Errand::Load(0) => self.browse_games(lexer, path, b"")?,
            Errand::Load(number) => number,
            Errand::Find(wanted) if is_text => return self.find_games(lexer, wanted),
            Errand::Find(wanted) => {
                lexer.source.shell.confirm_loss(self)?;
                self.browse_games(lexer, path, wanted)?
            }
            Errand::List(first) => return self.list_games(lexer, first),
            Errand::Append | Errand::Inspect => return self.append_game(lexer, path),
        };
        self.index.seek(lexer, number).map_err(|_| NO_SUCH_GAME)?;
        self.take_game(lexer, path, false)?;
        lexer.source.shell.follow(self);
        Ok(())
    }

    #[inline(never)]
    fn list_games(&mut self, lexer: &mut Lexer, first: u16) -> Reply {
        self.index.seek(lexer, first).map_err(|_| "the file has no more games")?;
        let mut summary = Summary::BLANK;
        for number in (first..=u16::MAX).take(PAGE.into()) {
            summary.read(lexer, &mut self.index, number);
            summary.write(number, &mut lexer.source.shell.line);
            lexer.source.shell.say("");
            if !lexer.find_game() {
                break;
            }
        }
        Ok(())
    }
}
