//! What a game draws, and the look that all games share.

use super::{Game, Reply, Shell};
use pilota::base::Key;
use pilota::ui::{Color, Mono, Rect, Style};

/// The board may use the columns left of this one.
pub const BOARD_WIDTH: u8 = 54;
/// The board may use the rows above this one.
pub const BOARD_HEIGHT: u8 = 24;
/// The first row of the panel that [`View::PANEL_ROWS`] reserves, from column `BOARD_WIDTH + 1`.
pub const PANEL_TOP: u8 = 5;

/// What lies around the board.
pub const PLAIN: Style = Style::new(Color::LightGray, Color::Black, Mono::Normal);
/// Coordinates and other small print.
pub const LABEL: Style = Style::new(Color::Cyan, Color::Black, Mono::Normal);
/// Headings and whatever must stand out.
pub const BRIGHT: Style = Style::new(Color::Yellow, Color::Black, Mono::Bright);
/// The panel.
pub const PANEL: Style = Style::new(Color::LightGray, Color::Blue, Mono::Normal);
/// What stands out in the panel.
pub const PANEL_BRIGHT: Style = Style::new(Color::Yellow, Color::Blue, Mono::Bright);

/// Marks a place where a move is legal.
pub const LEGAL_MARK: u8 = 0xF9;
/// Stand left and right of the last move.
pub const LAST_MARKS: [u8; 2] = *b"()";
/// Marks the winning line.
pub const WINNING_MARK: u8 = 0x0F;

/// A key that stands for a command. It is listed in the panel, where it can be clicked too.
pub struct Shortcut {
    /// The key: Tab, Insert, Delete, Home, End, a page key or a control character.
    pub key: Key,
    /// Up to 12 characters: the key's name, a blank, and what it does.
    pub label: &'static str,
    /// The command. One that ends in a blank is left on the command line to be completed.
    pub command: &'static str,
}

/// The game on the screen. The shell knows the board as numbered *spots* that can be chosen.
pub trait View: Game {
    /// The game's own keys.
    const SHORTCUTS: &'static [Shortcut] = &[];

    /// Rows of the panel, from [`PANEL_TOP`], that [`draw`](Self::draw) fills; at most 8.
    const PANEL_ROWS: u8 = 0;

    /// Whether the panel shows [`Shell::clocks`].
    const HAS_CLOCKS: bool = false;

    /// Up to 24 characters for the top of the panel.
    fn title(&self) -> &[u8];

    /// Draws the board straight on the screen, after every command, choice and frame. If
    /// `is_blank`, the board's area has just been filled with [`PLAIN`]. Otherwise it holds the
    /// last drawing, so draw over that without clearing, or only what has changed.
    fn draw(&mut self, is_blank: bool);

    /// Steps an animation that [`Game::moved`] began, and returns the ticks for which the last
    /// drawing stays before the next; `None` when there is no further frame. A key shortens them.
    fn next_frame(&mut self) -> Option<u8> {
        None
    }

    /// The number of spots.
    fn spot_count(&self) -> u8;

    /// Where a spot lies. The arrows and the mouse go by this, and the cursor takes the first and
    /// the last cell of its middle row.
    fn spot(&self, index: u8) -> Rect;

    /// The spot that a click on a cell chooses.
    fn spot_at(&self, x: u8, y: u8) -> Option<u8> {
        (0..self.spot_count()).find(|&index| self.spot(index).contains((x, y)))
    }

    /// The spot where the cursor starts in a new game.
    fn first_spot(&self) -> u8 {
        0
    }

    /// A spot was chosen. Either remember it as a step of a move, or [`Shell::submit`] the move.
    fn pick(&mut self, shell: &mut Shell, spot: u8) -> Reply;

    /// Forgets the steps picked so far, and returns whether there were any. Called for Esc, and
    /// before any command.
    fn cancel_pick(&mut self) -> bool {
        false
    }

    /// Sees every key first while the command line is empty; `true` if it was the game's.
    fn key(&mut self, _shell: &mut Shell, _key: Key) -> bool {
        false
    }
}
