//! connect4
