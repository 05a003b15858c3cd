//! PEEK.COM: shows a folder's README files and ANSI art, or a picture.

pub mod ansi;
mod bmp;
mod dither;
mod gallery;
pub mod image;
mod pcx;
mod raster;
mod reading;
pub mod sheet;
mod start;

pub use start::run;
