//! The entry point. Start-up itself is `asm/shim/start.asm`.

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
