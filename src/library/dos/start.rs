//! The entry point and the panic handler. Start-up itself is `asm/shim/start.asm`.

unsafe extern "C" {
    safe fn pilota_panic() -> !;
}

/// Names the function that the program starts in: a `fn() -> u8` that returns the exit code.
///
/// ```ignore
/// pilota::entry!(run);
///
/// fn run() -> u8 {
///     0
/// }
/// ```
#[macro_export]
macro_rules! entry {
    ($function:path) => {
        const _: () = {
            #[unsafe(export_name = "main")]
            extern "C" fn pilota_entry() -> u8 {
                $function()
            }
        };
    };
}

// Printing the `PanicInfo` would cost 3.5 KB, so the shim prints an address instead.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    pilota_panic()
}
