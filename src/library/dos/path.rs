//! Room for a path.

/// Room for the longest path that DOS accepts.
pub type Path = crate::base::Text<80>;
