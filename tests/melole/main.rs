//! Tests of melole.
