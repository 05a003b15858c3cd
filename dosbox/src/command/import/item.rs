//! One game among the sources.

use std::path::{Path, PathBuf};

use pilota::base::{Text, decode};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Zip,
    Folder,
    /// A program or a BASIC listing that is all there is of the game.
    Single,
    /// Only a list knows of it, by its place on the DOS disk.
    Elsewhere,
}

#[derive(Clone)]
pub struct Item {
    pub path: PathBuf,
    pub form: Form,
    /// Its long name, without an extension.
    pub name: String,
    /// The name of the folder that it was sorted into.
    pub group: String,
    pub picture: Option<PathBuf>,
    /// What a list says of it.
    pub listed: Option<Listed>,
}

#[derive(Clone)]
pub struct Listed {
    pub directory: String,
    pub program: String,
    pub setup: String,
    /// A text about it.
    pub about: Option<PathBuf>,
}

impl Item {
    pub fn new(path: &Path, form: Form) -> Self {
        let name = if form == Form::Folder { path.file_name() } else { path.file_stem() };
        let name = name.unwrap_or_default().to_string_lossy().into_owned();
        Self { path: path.into(), form, name, group: String::new(), picture: None, listed: None }
    }
}

/// The extension, in small letters.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

/// `text` as the PC shows it, on one line.
pub fn for_dos(text: &str) -> Vec<u8> {
    let mut shown = Text::<256>::new();
    decode::to_cp437(text.as_bytes(), &mut shown);
    shown.iter().map(|&byte| byte.max(b' ')).collect()
}
