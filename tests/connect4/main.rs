//! Tests of connect4.
