//! The choice between small and fast code, made for each function.

/// What the code should be best at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Goal {
    #[default]
    Size,
    Speed,
}
