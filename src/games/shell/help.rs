//! The help: the goal and the rules first, and behind them the levels and the commands.

use super::{Game, Shell};
use pilota::base::{TextBuf, parse};

/// The lines that the window shows at once.
const PAGE: usize = 19;

const HOW_TO_PLAY: &str = "
Choose with the arrows and Enter, click or drag, or type the move.
Alt+N sets your side and the level. PgDn shows the commands.
";

const COMMANDS: &str = "  MOVE, hint, resign    play a move; ask for one; give up
  undo, redo, reset     take back; play again; new game
  back, forward, first, last   step through the game
  go, force             the computer plays this side; plays neither
  level LEVEL, player 1|2 [LEVEL]   who plays; 0 is a person
  save FILE, load FILE, position TEXT, think SECONDS, perft DEPTH
  newgame, sound, show, help, quit
";

impl Shell<'_> {
    pub(super) fn write_help<G: Game>(&self, game: &G, text: &mut TextBuf) {
        game.write_help(text);
        if self.on_screen {
            let lines = text.add(HOW_TO_PLAY).iter().filter(|&&byte| byte == b'\n').count();
            for _ in lines + 1..PAGE {
                text.push(b'\n');
            }
        }
        text.add("\nLevels\n");
        for (index, level) in (0..).zip(G::LEVELS) {
            let column = text.len() + 16;
            text.add("  ").push(b'1' + index).push(b' ').add(level.name).pad_to(column);
            text.add(parse::item(G::ABOUT_LEVELS.as_bytes(), index)).push(b'\n');
        }
        text.add("\nCommands\n").add(G::COMMANDS).add(COMMANDS);
    }
}
