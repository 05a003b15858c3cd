//! Tests of amoeba.
