//! From an entry's values to a command line.

use pilota::base::{TextBuf, parse, path};

crate::keywords! {
    /// The files that DOS can run, by their extension.
    #[allow(missing_docs)]
    pub enum Program { Batch = ".bat", Com = ".com", Exe = ".exe" }
}

crate::keywords! {
    /// The other files that the menu can open without being told how.
    #[allow(missing_docs)]
    pub enum DataFile { Basic = ".bas", Rules = ".zrf" }
}

/// The program in a `run` or `setup` value, and the arguments that follow it.
///
/// The program may be quoted. As at the prompt, `GAME.EXE/FAST` has an argument; any other slash
/// in the first word parts directories.
#[inline(never)]
pub fn split(command: &[u8]) -> (&[u8], &[u8]) {
    let command = parse::trim(command);
    if let [b'"', quoted @ ..] = command
        && let Some((program, arguments)) = parse::split(quoted, b'"')
    {
        return (program, parse::trim(arguments));
    }
    let word = parse::word(command).0;
    let end = (0..word.len()).find(|&at| word[at] == b'/' && is_program(&word[..at]));
    let (program, arguments) = command.split_at(end.unwrap_or(word.len()));
    (program, parse::trim(arguments))
}

/// Whether `name` ends in .COM, .EXE or .BAT.
pub fn is_program(name: &[u8]) -> bool {
    program_kind(name).is_some()
}

/// What kind of program `name` is, if it is one.
#[inline(never)]
pub fn program_kind(name: &[u8]) -> Option<Program> {
    Program::find(path::extension(name))
}

/// Appends `more` to `arguments`, with a blank between them.
#[inline(never)]
pub fn append(arguments: &mut TextBuf, more: &[u8]) {
    if !arguments.is_empty() && !more.is_empty() {
        arguments.push(b' ');
    }
    arguments.add(more);
}

/// Sets `result` to `template` with `text` in place of each `%1`, or after it if there is none.
#[inline(never)]
pub fn substitute(mut template: &[u8], text: &[u8], result: &mut TextBuf) {
    let mut unused = text;
    result.clear();
    loop {
        template = match template {
            [b'%', b'1', rest @ ..] => {
                unused = b"";
                result.add(text);
                rest
            }
            [byte, rest @ ..] => {
                result.push(*byte);
                rest
            }
            [] => return append(result, unused),
        };
    }
}

/// Whether `program` gets `arguments` without any shell seeing them.
pub fn is_direct(program: &[u8], arguments: &[u8]) -> bool {
    let name = path::without_extension(path::file_name(program));
    let is_shell = parse::keyword(name, "command 4dos ndos spawn").is_some();
    matches!(program_kind(program), Some(Program::Com | Program::Exe))
        && !is_shell
        && !redirects(arguments)
}

#[inline(never)]
fn redirects(arguments: &[u8]) -> bool {
    arguments.iter().any(|byte| matches!(byte, b'<' | b'>' | b'|'))
}

/// Whether a shell would take `text` as nothing but text. Besides redirection, some shells chain
/// commands with `&`, `^` or Ctrl-T, and expand what stands between percent signs.
pub fn is_inert(text: &[u8]) -> bool {
    !redirects(text) && !text.iter().any(|byte| matches!(byte, b'&' | b'^' | b'%' | b'`' | 0..b' '))
}

/// Whether `name` ends in .ZIP.
#[inline(never)]
pub fn is_archive(name: &[u8]) -> bool {
    parse::same(path::extension(name), b".zip")
}
