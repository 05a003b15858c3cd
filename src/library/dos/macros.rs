//! Printing as with `std`.

/// Prints to standard output, in code page 437 and with CR LF for `\n`.
///
/// Formatting a value brings in a few KB of `core::fmt`; [`console::print`](crate::dos::console::print)
/// costs far less. A failure is not reported: write to [`File::stdout`](crate::dos::File::stdout) to
/// learn of a full disk.
///
/// ```
/// use pilota::{eprintln, println};
///
/// let (name, size) = ("GOAT.TBL", 41_984);
/// println!("{name:12}{size:>8}");
/// eprintln!("Già fatto.");
/// ```
#[macro_export]
macro_rules! print {
    ($($argument:tt)+) => {{
        let _ = ::core::fmt::Write::write_fmt(
            &mut $crate::dos::console::Stdout,
            ::core::format_args!($($argument)+),
        );
    }};
}

/// Like [`print!`], and ends the line.
#[macro_export]
macro_rules! println {
    () => { $crate::dos::console::print("\n") };
    ($($argument:tt)+) => { $crate::print!("{}\n", ::core::format_args!($($argument)+)) };
}

/// Like [`print!`], to standard error.
#[macro_export]
macro_rules! eprint {
    ($($argument:tt)+) => {{
        let _ = ::core::fmt::Write::write_fmt(
            &mut $crate::dos::console::Stderr,
            ::core::format_args!($($argument)+),
        );
    }};
}

/// Like [`println!`], to standard error.
#[macro_export]
macro_rules! eprintln {
    () => { $crate::dos::console::eprint("\n") };
    ($($argument:tt)+) => { $crate::eprint!("{}\n", ::core::format_args!($($argument)+)) };
}
