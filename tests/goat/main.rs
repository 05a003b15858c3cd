//! Tests of goat.
