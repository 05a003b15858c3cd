//! Tests of chess.
