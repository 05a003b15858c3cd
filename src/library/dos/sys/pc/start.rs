//! The entry point and the panic handler. Start-up itself is `asm/shim/start.asm`.

unsafe extern "C" {
    safe fn pilota_panic() -> !;
}

/// The 8086 side of [`entry!`].
#[doc(hidden)]
#[macro_export]
macro_rules! __entry {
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
