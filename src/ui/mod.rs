//! Text-mode screens.
