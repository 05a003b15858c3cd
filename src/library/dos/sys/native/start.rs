//! The entry point.

/// The native side of [`entry!`].
#[doc(hidden)]
#[macro_export]
macro_rules! __entry {
    // The name is taken, so this is the C library's `main`, for a crate with `#![no_main]`.
    (main) => {
        const _: () = {
            #[unsafe(export_name = "main")]
            extern "C" fn pilota_entry() -> i32 {
                $crate::dos::exit(main())
            }
        };
    };
    ($function:path) => {
        fn main() {
            $crate::dos::exit($function())
        }
    };
}
