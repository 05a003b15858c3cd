//! Which versions of Rust will do. The code generator reads LLVM's text, which changes with them.

use crate::error::{Error, Result};

/// The workspace's `rust-version`.
pub const OLDEST_RUST: &str = env!("CARGO_PKG_RUST_VERSION");
const NEWEST_TRIED: &str = "1.96";

fn number(release: &str) -> Option<(u32, u32)> {
    let mut parts = release.split(['.', '-']).map(str::parse);
    Some((parts.next()?.ok()?, parts.next()?.ok()?))
}

/// Refuses a Rust that is too old. A newer one often works, so for that there is a warning.
pub(crate) fn check(release: &str) -> Result<Option<String>> {
    let remedy = format!(
        "Pilota works with Rust {OLDEST_RUST} to {NEWEST_TRIED}; `rustup override set \
         {NEWEST_TRIED}` chooses one for this folder."
    );
    if number(release) < number(OLDEST_RUST) {
        return Err(Error(format!("Rust {release} is too old, and not supported. {remedy}")));
    }
    let newer = number(release) > number(NEWEST_TRIED);
    Ok(newer
        .then(|| format!("Rust {release} is not supported yet, so the build may fail. {remedy}")))
}
