//! The command line, and finding the texts of a folder.

use super::{gallery, reading};
use crate::folders::{self, Next};
use crate::{copies, papers};
use pilota::base::{Arg, List, Text, parse, path};
use pilota::dos::{self, Once, Path, console};

const USAGE: &str = "\
Shows texts, ANSI art and pictures.

PEEK FOLDER [/MONO]  Its README files and the like.
PEEK FILE [/MONO]    A text, or a .PCX or .BMP picture.
";

/// The texts to show, each with its rank.
type Papers = List<(u8, Path), 32>;

/// Runs PEEK.COM and returns its exit code.
pub fn run() -> u8 {
    static PAPERS: Once<Papers> = Once::new(List::new((0, Path::new())));
    dos::catch_errors();
    let (mut name, mut mono) = (&[][..], false);
    for argument in dos::arguments() {
        match argument {
            Arg::Word(word) if name.is_empty() => name = word,
            Arg::Switch(switch) if parse::same(switch, b"mono") => mono = true,
            _ => {
                console::print(USAGE);
                return if argument == Arg::Switch(b"?") { 0 } else { 2 };
            }
        }
    }
    let (papers, mut whole) = (PAPERS.take(), Path::new());
    let shown = dos::absolute(name, &mut whole).map_err(|error| error.sentence()).and_then(|()| {
        if parse::keyword(path::extension(&whole), ".bmp .pcx .gif .jpg .png").is_some() {
            return gallery::show(&whole);
        } else if whole.len() <= 3 || dos::is_directory(&whole) {
            find(&whole, papers);
        } else {
            papers.push((0, whole));
        }
        if papers.is_empty() {
            return Err(b"It has no README, FILE_ID.DIZ or other text");
        }
        reading::show(papers, mono).map_err(|error| error.sentence())
    });
    let Err(cause) = shown else { return 0 };
    console::eprintln(
        Text::<200>::new().add("Cannot show ").add(&whole).add(": ").add(cause).push(b'.'),
    );
    1
}

/// Lists the best texts of `folder`. A zip may have put them in a folder of its own.
fn find(folder: &[u8], papers: &mut Papers) {
    let is_copy = copies::Note::read(folder).is_some();
    folders::walk(Path::new().set(folder), &mut |folder| {
        folders::list(folder, &mut |found| {
            if let Some(rank) =
                papers::rank(found.name()).filter(|_| !found.is_directory() && found.size() > 0)
            {
                let mut new = (rank, Path::new());
                path::join(new.1.set(folder), found.name());
                for known in papers.iter_mut() {
                    if (new.0, new.1.as_bytes()) < (known.0, known.1.as_bytes()) {
                        core::mem::swap(known, &mut new);
                    }
                }
                papers.push(new);
            }
        });
        if is_copy && papers.is_empty() { Next::Descend } else { Next::Stop }
    });
}
