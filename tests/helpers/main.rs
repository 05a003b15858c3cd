//! UNPACK.COM and PEEK.COM. What they do for the menu is tested with it.

mod inflating;
mod pictures;
mod unpacking;
