//! Finding a program as the shell does.

use crate::base::{Text, TextBuf, parse, path};
use crate::dos::{Error, File, Path, Result, absolute, environment};

/// In the order in which the shell tries them.
const EXTENSIONS: &str = ".COM .EXE .BAT";

/// Sets `result` to the absolute path of a program that can be read.
///
/// A bare name is looked for in `folders`, or in the current directory if there are none, and
/// then along PATH. In each place a name without an extension means .COM, .EXE or .BAT, in that
/// order. A file with any other extension, or an empty one, is [`Error::BAD_FORMAT`].
#[inline(never)]
pub fn find(program: &[u8], folders: &[&[u8]], result: &mut TextBuf) -> Result<()> {
    let name = path::file_name(program);
    if matches!(name, [] | [.., b'.']) {
        return Err(Error::FILE_NOT_FOUND);
    }
    let is_bare = name.len() == program.len();
    let is_relative = !matches!(program, [_, b':', ..] | [b'\\' | b'/', ..]);
    let folders = if folders.is_empty() || !is_relative { &[&[][..]] } else { folders };
    // Drives that are not ready and folders that are gone are passed over.
    let mut outcome = Ok(());
    for folder in folders {
        outcome = find_in(folder, program, result);
        if settled(outcome) {
            return outcome;
        }
    }
    if is_bare {
        let mut list = Text::<512>::new();
        environment(b"PATH", &mut list);
        let mut rest = list.as_bytes();
        while !rest.is_empty() {
            let folder = parse::take(&mut rest, b';');
            if !folder.is_empty() {
                outcome = find_in(folder, program, result);
                if settled(outcome) {
                    return outcome;
                }
            }
        }
        return Err(Error::FILE_NOT_FOUND);
    }
    outcome
}

/// Parts a command's first word into its name and the arguments attached to that, as in `GAME/FAST`,
/// `GAME,1`, `DIR/W`, `CD..` and `ECHO.`. A slash may also part directories, so the longest name
/// that [`find`] finds counts. [`Command`](super::Command) does this by itself.
#[inline(never)]
pub fn split<'a>(word: &'a [u8], folders: &[&[u8]]) -> (&'a [u8], &'a [u8]) {
    let is_found = |name: &[u8]| settled(find(name, folders, &mut Path::new()));
    let is_in_no_path =
        |byte: &u8| matches!(byte, b'"' | b'+' | b',' | b';'..=b'>' | b'[' | b']' | b'|');
    let path = word.split(is_in_no_path).next().unwrap_or_default();
    let end = (0..path.len()).rfind(|&at| {
        let (name, byte) = (&path[..at], path[at]);
        matches!(byte, b'/' | b'.' | b'\\' | b':') && is_internal(name)
            || byte == b'/' && is_found(name)
    });
    word.split_at(end.filter(|_| !is_found(path)).unwrap_or(path.len()))
}

fn settled(outcome: Result<()>) -> bool {
    matches!(outcome, Ok(()) | Err(Error::BAD_FORMAT))
}

#[inline(never)]
pub(super) fn find_in(folder: &[u8], program: &[u8], result: &mut TextBuf) -> Result<()> {
    let mut name = Path::new();
    if path::join(name.set(folder), program).overflowed() {
        return Err(Error::PATH_NOT_FOUND);
    }
    absolute(&name, result)?;
    let extension = path::extension(program);
    if !extension.is_empty() {
        check(result)?;
        return parse::keyword(extension, EXTENSIONS).map(drop).ok_or(Error::BAD_FORMAT);
    }
    let (stem, mut rest) = (result.len(), EXTENSIONS.as_bytes());
    while !rest.is_empty() {
        match check(result.truncate(stem).add(parse::take(&mut rest, b' '))) {
            Err(Error::FILE_NOT_FOUND | Error::ACCESS_DENIED) => {}
            outcome => return outcome,
        }
    }
    Err(Error::FILE_NOT_FOUND)
}

/// Reads a byte while errors are still ours to catch: during 4Bh they belong to the shell, whose
/// "Abort" would end the parent.
#[inline(never)]
pub(super) fn check(name: &TextBuf) -> Result<()> {
    let mut file = File::open(name)?;
    if file.is_device() || name.overflowed() {
        Err(Error::FILE_NOT_FOUND)
    } else if file.read(&mut [0])? == 0 {
        Err(Error::BAD_FORMAT)
    } else {
        Ok(())
    }
}

/// Whether the shell runs `program` itself.
pub(super) fn is_internal(program: &[u8]) -> bool {
    const INTERNAL: &str = "BREAK CALL CD CHCP CHDIR CLS COPY CTTY DATE DEL DIR ECHO ERASE FOR IF \
        LH LOADHIGH MD MKDIR PATH PAUSE PROMPT RD REM REN RENAME RMDIR SET TIME TYPE VER VERIFY VOL";
    parse::keyword(program, INTERNAL).is_some()
}
