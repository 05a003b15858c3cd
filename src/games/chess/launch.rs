//! What the command line asks for.

use pilota::base::{Arg, Args, parse};

crate::keywords! {
    pub(super) enum Switch { Classic = "classic", Xboard = "xboard", Com1 = "com1", Com2 = "com2" }
}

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

impl Launch {
    /// What a switch means, with any speed that follows it.
    #[inline(never)]
    pub(super) fn read(switch: Switch, rest: &mut Args) -> Result<Self, &'static str> {
        let is_serial = matches!(switch, Switch::Com1 | Switch::Com2);
        let mut baud = 9600;
        if is_serial
            && matches!(parse::trim(rest.rest()), [b'0'..=b'9', ..])
            && let Some(Arg::Word(digits)) = rest.next()
        {
            baud = parse::number(digits).unwrap_or(0);
        }
        if baud < 300 || 57_600 % baud != 0 {
            return Err("give a speed such as 1200, 9600 or 19200 baud");
        }
        Ok(match switch {
            Switch::Classic => Self::Classic,
            Switch::Xboard => Self::Xboard,
            port => {
                Self::Serial { is_second_port: port == Switch::Com2, divisor: 57_600 / baud * 2 }
            }
        })
    }
}
