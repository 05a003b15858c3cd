//! goat
