//! The parts of the screen, and the colours and signs that all games share.

use pilota::cp437;
use pilota::ui::{Color, Mono, Style};

/// The board may use the columns left of this one.
pub const BOARD_WIDTH: u8 = 54;
/// The board may use the rows above this one.
pub const BOARD_HEIGHT: u8 = 24;
/// The panel's row for a legend or the first note.
pub(super) const NOTES_TOP: u8 = 5;

/// What lies around the board.
pub const PLAIN: Style = Style::new(Color::LightGray, Color::Black, Mono::Normal);
/// Coordinates and other small print.
pub const LABEL: Style = Style::new(Color::Cyan, Color::Black, Mono::Normal);
/// Headings and whatever must stand out.
pub const BRIGHT: Style = Style::new(Color::White, Color::Black, Mono::Bright);
/// The panel.
pub const PANEL: Style = PLAIN;
/// What stands out in the panel.
pub const PANEL_BRIGHT: Style = BRIGHT;

/// Marks a place where a move is legal.
pub(super) const LEGAL_MARK: u8 = 0xF9;
/// Stand left and right of the last move.
pub(super) const LAST_MARKS: [u8; 2] = *b"()";
/// Stand left and right of what the hint names.
pub(super) const HINT_MARKS: [u8; 2] = *cp437!("»«");
/// Marks the winning line.
pub(super) const WINNING_MARK: u8 = 0x0F;
