//! Tests of the `pilota` command.
