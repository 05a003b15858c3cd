//! Graphics on CGA, Hercules, EGA and VGA: a [`Canvas`] for each [`Mode`].
//!
//! A program carries only the modes, fonts and kinds of drawing that it names.
//!
//! ```
//! use pilota::ui::pixels::{Area, Canvas, Cga320, Font8};
//!
//! let mut canvas = Canvas::<Cga320>::open()?;
//! canvas.fill(Area::new(0, 150, 320, 50), 1);
//! canvas.disc(Area::new(280, -20, 72, 60), 2);
//! canvas.text(8, 8, Font8::STANDARD, b"Sunrise", 3, 0);
//! assert_eq!(canvas.pixel(319, 0), Some(2));
//! # Ok::<(), pilota::dos::Error>(())
//! ```

mod area;
mod canvas;
mod columns;
#[doc(hidden)]
pub mod convert;
mod disc;
mod fill;
mod font;
mod format;
mod line;
mod loops;
mod mode;
mod paint;
mod palette;
mod picture;
mod pointer;
mod rgb;
mod saving;
mod sprite;
mod stencil;
mod text;
mod xpm;

pub use area::Area;
pub use canvas::Canvas;
pub use convert::Colors;
pub use font::{Font, Font8, Font14};
pub use mode::{Cga320, Cga640, Ega200, Ega350, Hercules, Mode, Vga256, Vga480};
pub use paint::{Paint, Pattern};
pub use palette::Adjustable;
pub use picture::{Sprite, Sprites, Stencil, Stencils};
pub use pointer::Pointer;
pub use rgb::{CgaPalette, Rgb};
