//! How long work tells of itself.

use pilota::dos::{self, Error};

/// What work that the user stopped fails with. DOS has no such number.
pub const STOPPED: Error = Error(255);

crate::messages! {
    /// What is being done.
    #[allow(missing_docs)]
    pub enum Task {
        Reading = "Reading the menu", Indexing = "Indexing the menu", Sorting = "Sorting",
        Searching = "Searching", Saving = "Saving the menu", Scanning = "Noting what is on the menu",
    }
}

/// Is told how much of how much is done, and fails with [`STOPPED`] to stop the work.
pub type Watch<'a> = &'a mut dyn FnMut(Task, u32, u32) -> dos::Result<()>;
