//! A save that is cut short leaves the old file or the new one, and the next start finds it.

mod calls;
mod leftovers;
mod sectors;
