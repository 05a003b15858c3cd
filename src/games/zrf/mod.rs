//! zrf
