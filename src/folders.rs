//! Going through folders.

use pilota::base::{List, TextBuf, path};
use pilota::dos::{self, Directory, Path};

/// A directory's path has at most 64 characters.
const DEEPEST: usize = 32;

/// What [`walk`] does next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Descend,
    Skip,
    Stop,
}

/// Calls `visit` for each file and folder in `folder`, but for `.` and `..`.
#[inline(never)]
pub fn list(folder: &[u8], visit: &mut dyn FnMut(&Directory)) {
    let mut search = Directory::new();
    let mut more = first_in(folder, &mut search);
    while more == Ok(true) {
        if search.name().first() != Some(&b'.') {
            visit(&search);
        }
        more = search.advance();
    }
}

/// Begins a search of all that `folder` holds.
#[inline(never)]
pub fn first_in(folder: &[u8], search: &mut Directory) -> dos::Result<bool> {
    search.first(path::join(Path::new().set(folder), b"*.*"))
}

/// Calls `visit` for `folder` and for each one below it. If that stops, `folder` is where it did.
#[inline(never)]
pub fn walk(folder: &mut TextBuf, visit: &mut dyn FnMut(&[u8]) -> Next) {
    let mut searches = List::<Directory, DEEPEST>::new(Directory::new());
    loop {
        let next = visit(folder);
        if next == Next::Stop {
            return;
        }
        searches.push(Directory::new());
        let mut is_fresh = true;
        loop {
            let is_skipped = searches.is_full() || is_fresh && next == Next::Skip;
            let Some(search) = searches.last_mut() else { return };
            let more = !is_skipped
                && Ok(true) == if is_fresh { first_in(folder, search) } else { search.advance() };
            is_fresh = false;
            if !more {
                searches.truncate(searches.len() - 1);
                path::follow(folder, b"..");
            } else if search.is_directory() && search.name().first() != Some(&b'.') {
                path::join(folder, search.name());
                break;
            }
        }
    }
}
