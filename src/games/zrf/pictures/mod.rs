//! A rules file's own bitmaps, scaled and reduced for the screen.

mod album;
mod drawing;
mod inks;
mod making;
mod raster;

pub use album::Album;
pub use drawing::Shown;
pub use making::{make, stamp};
