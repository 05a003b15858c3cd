//! How a game appears on the screen, and what choosing on its board means.

use super::graphics::send::Sent;
use super::scene::{Marks, Scene, Shortcut, Spot};
use super::text::HasArt;
use super::{Game, Shell};
use crate::games::Reply;
use pilota::base::Key;

/// Describes a game as a scene, and turns choices on the board into moves. A view keeps only what
/// a person has chosen so far, such as a piece in hand. It knows nothing of any screen.
pub trait View {
    /// The game that it shows.
    type Game: Game;

    /// The kind of board, one of those in [`scene`](super::scene).
    type Board: HasArt + Sent;

    /// Nothing is chosen yet. All zero bytes keep a static out of the file.
    const NEW: Self;

    /// The game's own keys.
    const SHORTCUTS: &'static [Shortcut] = &[];

    /// How many of [`Scene::notes`] are shown.
    const NOTES: u8 = 0;

    /// Whether [`Shell::clocks`] are shown.
    const HAS_CLOCKS: bool = false;

    /// Fills an empty scene. The board's size may change only when a game begins.
    fn describe<'a>(&self, game: &'a Self::Game, scene: &mut Scene<'a, Self::Board>);

    /// In graphics, draws pictures of the game's own where the scene has changed, or everywhere if
    /// the screen `is_blank`. The painter then adds the marks.
    fn illustrate(&mut self, _game: &Self::Game, _scene: &Scene<Self::Board>, _is_blank: bool) {}

    /// Marks the spots that the text of a hint names.
    fn mark_hint(_game: &Self::Game, hint: &[u8], scene: &mut Scene<Self::Board>) {
        scene.mark_named(hint, Marks::HINT);
    }

    /// A spot was chosen. Either remember it as a step of a move, or [`Shell::submit`] the move.
    fn pick(&mut self, game: &mut Self::Game, shell: &mut Shell, spot: Spot) -> Reply;

    /// Forgets the steps picked so far, and returns whether there were any. Called for Esc, and
    /// before any command.
    fn cancel_pick(&mut self, _game: &mut Self::Game) -> bool {
        false
    }

    /// Sees every key first while the command line is empty; `true` if it was the game's.
    fn key(&mut self, _game: &mut Self::Game, _shell: &mut Shell, _key: Key) -> bool {
        false
    }
}
