//! DOS paths, as text. Both kinds of slash part directories.

use super::TextBuf;

fn is_separator(byte: &u8) -> bool {
    matches!(byte, b'\\' | b'/' | b':')
}

/// The last part of `path`: `GO.EXE` of `C:\GAMES\GO.EXE`.
#[inline(never)]
pub fn file_name(path: &[u8]) -> &[u8] {
    path.rsplit(is_separator).next().unwrap_or_default()
}

/// All before the file name: `C:\GAMES\` of `C:\GAMES\GO.EXE`.
pub fn folder(path: &[u8]) -> &[u8] {
    &path[..path.len() - file_name(path).len()]
}

/// The extension with its dot, or nothing: `.EXE` of `C:\GAMES\GO.EXE`.
#[inline(never)]
pub fn extension(path: &[u8]) -> &[u8] {
    let name = file_name(path);
    name.iter().rposition(|&byte| byte == b'.').map_or(&[], |dot| &name[dot..])
}

/// All before the extension: `C:\GAMES\GO` of `C:\GAMES\GO.EXE`.
pub fn without_extension(path: &[u8]) -> &[u8] {
    &path[..path.len() - extension(path).len()]
}

/// Appends `name` to `folder`, with a backslash if one is needed.
#[inline(never)]
pub fn join<'a>(folder: &'a mut TextBuf, name: &[u8]) -> &'a mut TextBuf {
    if folder.last().is_some_and(|last| !is_separator(last)) {
        folder.push(b'\\');
    }
    folder.add(name)
}

/// Changes `directory`, which starts with a drive and a backslash, as `CD route` would.
///
/// The result is in capitals, without `.` and `..`, and ends in a backslash only at a root. A
/// route that names a drive starts from its root.
#[inline(never)]
pub fn follow(directory: &mut TextBuf, mut route: &[u8]) {
    const ROOT: usize = 3;
    if let [drive, b':', rest @ ..] = route {
        directory.clear().push(*drive).add(":\\");
        route = rest;
    } else if route.first().is_some_and(is_separator) {
        directory.truncate(ROOT);
    }
    for part in route.split(is_separator) {
        match part {
            [] | [b'.'] => {}
            [b'.', b'.'] => {
                let parent = folder(directory).len().saturating_sub(1);
                directory.truncate(parent.max(ROOT));
            }
            _ => _ = join(directory, part),
        }
    }
    directory.make_ascii_uppercase();
}
