#![no_std]

use pilota::dos::console;

pilota::entry!(run);

/// Returns the exit code.
fn run() -> u8 {
    console::print("Hello, world!\n");
    0
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_succeeds() {
        assert_eq!(super::run(), 0);
    }
}
