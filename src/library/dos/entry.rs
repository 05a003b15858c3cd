//! Where a program starts.

/// Names the function that the program starts in: a `fn() -> u8` that returns the exit code.
///
/// On the host it defines `fn main`. A program whose own function has that name needs
/// `#![no_main]` there.
///
/// ```
/// pilota::entry!(run);
///
/// fn run() -> u8 {
///     0
/// }
/// # assert_eq!(run(), 0);
/// ```
#[macro_export]
macro_rules! entry {
    ($($function:tt)+) => {
        $crate::__entry!($($function)+);
    };
}
