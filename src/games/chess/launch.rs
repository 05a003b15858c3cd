//! What the command line asks for.

/// A game in the shell, or something in its place.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub(super) enum Launch {
    Shell,
    /// LaMoSca 0.01.
    Classic,
    /// The xboard protocol, on standard input and output.
    Xboard,
    /// The same on a serial port.
    Serial {
        is_second_port: bool,
        /// 115,200 divided by its speed.
        divisor: u16,
    },
}
