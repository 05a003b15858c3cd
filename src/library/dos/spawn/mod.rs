//! Running other programs, and getting the machine back afterwards.
//!
//! ```no_run
//! # use pilota::dos::spawn::Command;
//! let exit = Command::new(b"GWBASIC").arguments(b"PROVA.BAS").run()?;
//! # Ok::<(), pilota::dos::Error>(())
//! ```
//!
//! While the child runs, the program is normally swapped out, and keeps 512 bytes at most.

mod command;
mod command_line;
mod disks;
mod exit;
mod hand_over;
mod lookup;
mod run;
mod swap_file;

pub use command::{Command, Screen, Swap};
pub use exit::{Exit, Manner};
#[doc(hidden)]
pub use hand_over::hand_over;
pub use lookup::{find, split};
