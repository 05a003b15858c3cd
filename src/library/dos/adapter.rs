//! Display adapters.

/// A kind of display adapter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Adapter {
    /// MDA or Hercules.
    Monochrome,
    /// CGA.
    Cga,
    /// EGA.
    Ega,
    /// VGA or MCGA.
    Vga,
}
