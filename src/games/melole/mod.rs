//! melole
