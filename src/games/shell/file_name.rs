//! The name of a file as a person typed it, and as DOS stores it.

use crate::games::Reply;
use pilota::base::{Text, parse, path};

/// What is left of a name, and of its extension with the dot.
const NAME_LENGTH: u8 = 8;
const EXTENSION_LENGTH: u8 = 4;

/// Some version of DOS ends a name at each of these, or takes it for a pattern.
const UNSAFE_SIGNS: &[u8] = b" .*?<>|+=;,[]";

/// A file that a command names.
pub struct FileName<'a> {
    /// Without quotes, with an extension, and with the file's own name cut as DOS would cut it.
    pub path: Text<79>,
    /// What was typed, if `path` lacks some of it. Other names then lead to the same file.
    pub uncut: Option<&'a [u8]>,
}

impl<'a> FileName<'a> {
    /// No name yet.
    pub const NONE: Self = Self { path: Text::new(), uncut: None };

    /// Takes `typed`, and gives it `extension` if it has none.
    #[inline(never)]
    pub fn read(&mut self, typed: &'a [u8], extension: &str) -> Reply {
        let (folder, name) = typed.split_at(typed.len() - path::file_name(typed).len());
        for &byte in folder {
            if byte != b'"' {
                self.path.push(byte);
            }
        }
        let (mut room, mut has_extension) = (NAME_LENGTH, false);
        for &byte in name {
            if byte == b'.' && !has_extension {
                (room, has_extension) = (EXTENSION_LENGTH, true);
            }
            match room.checked_sub(1) {
                _ if byte == b'"' => {}
                Some(less) => {
                    room = less;
                    self.path.push(byte);
                }
                None => self.uncut = Some(typed),
            }
        }
        if self.path.is_empty() {
            return Err("give the name of a file");
        }
        if !has_extension {
            self.path.add(extension);
        }
        if self.path.overflowed() { Err("the name of the file is too long") } else { Ok(()) }
    }

    /// What tells this name from the others that lead to its file.
    pub fn whole(&self) -> &[u8] {
        self.uncut.unwrap_or(&self.path)
    }

    /// Refuses a name that could not be loaded again on every DOS.
    #[inline(never)]
    pub fn check_for_saving(&self) -> Reply {
        let name = path::file_name(&self.path);
        // The dot of the extension is the only one allowed, and needs a name before it.
        let signs = name.iter().filter(|byte| parse::split(UNSAFE_SIGNS, **byte).is_some()).count();
        if signs > 1 || name.first() == Some(&b'.') || parse::split(self.whole(), b' ').is_some() {
            return Err("use letters, digits and - in a file's name");
        }
        Ok(())
    }
}
