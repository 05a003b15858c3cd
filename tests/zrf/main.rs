//! Tests of zrf.
