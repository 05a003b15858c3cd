//! Ways in which a function can panic.

/// Numbers the places in one function that panic. Each gets a call of the panic routine to itself,
/// so that the address which the routine prints tells them apart.
pub type Failure = u32;
