//! Tests of spawn.
