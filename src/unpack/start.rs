//! The command line, and the steps of unpacking.

use super::archive::Buffers;
use super::copy::{Copy, make_folders, within};
use super::fault::{Fault, Result};
use super::inflate::{Inflater, WINDOW};
use super::progress::Progress;
use super::{pkunzip, room, tidy};
use crate::copies::{self, BEGUN, WHOLE};
use pilota::base::{Arg, Text, parse, path};
use pilota::dos::{self, File, Once, Path, console};

const USAGE: &str = "\
Unpacks a zip, as Pilota's menu does.

UNPACK FILE.ZIP [FOLDER] [/TEXTS]

  FOLDER  Where copies go, each in a folder of its own. By default UNPACKED.
  /TEXTS  Only README files and the like.
";

/// Runs UNPACK.COM and returns its exit code.
pub fn run() -> u8 {
    static INFLATER: Once<Inflater> = Once::new(Inflater::ZERO);
    static WINDOW_BYTES: Once<[u8; WINDOW]> = Once::new([0; _]);
    dos::catch_errors();
    let (mut words, mut count, mut only_texts) = ([&b""[..], b"UNPACKED"], 0, false);
    for argument in dos::arguments() {
        match argument {
            Arg::Word(word) if count < words.len() => (words[count], count) = (word, count + 1),
            Arg::Switch(name) if parse::same(name, b"texts") => only_texts = true,
            _ => {
                console::print(USAGE);
                return if argument == Arg::Switch(b"?") { 0 } else { 2 };
            }
        }
    }
    if count == 0 {
        console::print(USAGE);
        return 2;
    }
    let mut unpacker = Unpacker::new(INFLATER.take(), WINDOW_BYTES.take());
    console::println(
        Text::<100>::new().add("Unpacking ").add(path::file_name(words[0])).add(". Esc stops."),
    );
    let Err(fault) = unpacker.unpack(words[0], words[1], only_texts) else { return 0 };
    let mut message = Text::<240>::new();
    message.add("Cannot unpack ").add(path::file_name(words[0]));
    if !unpacker.culprit.is_empty() {
        message.add(", at ").add(&unpacker.culprit);
    }
    console::eprintln(message.add(": ").add(fault.sentence()).push(b'.'));
    1
}

/// Makes copies.
pub struct Unpacker<'a> {
    buffers: Buffers<'a>,
    progress: Progress,
    /// The member at which the work failed, if it was at one.
    pub culprit: Text<12>,
}

impl<'a> Unpacker<'a> {
    /// One that works in this memory.
    pub fn new(inflater: &'a mut Inflater, window: &'a mut [u8; WINDOW]) -> Self {
        Self {
            buffers: Buffers { inflater, window },
            progress: Progress::new(),
            culprit: Text::new(),
        }
    }

    /// Makes the copy of `archive` in `copies` whole, or gives it only the texts. After a failure it
    /// has only what the user had added.
    #[inline(never)]
    pub fn unpack(&mut self, archive: &[u8], copies: &[u8], only_texts: bool) -> Result<()> {
        let (mut zip, mut all, mut folder) = (Path::new(), Path::new(), Path::new());
        dos::absolute(archive, &mut zip).and(dos::absolute(copies, &mut all))?;
        let size = File::open(&zip)?.size()?;
        if copies::locate(&all, &zip, size, &mut folder)? {
            return Ok(());
        }
        let mut copy = Copy::open(&zip, &folder)?;
        let planned = self.plan(&mut copy, &all, only_texts);
        let result = planned.and_then(|program| {
            copy.begin(copies::noted(&zip, &all), size)?;
            tidy::remove_draft(&folder);
            if !program.is_empty() {
                pkunzip::unpack(&program, &zip, &mut copy, &mut self.buffers, &mut self.progress)?;
            }
            self.fill(&mut copy, only_texts)
        });
        self.progress.wipe();
        self.culprit.set(path::file_name(&copy.target));
        if result.is_err() && planned.is_ok() {
            _ = tidy::remove_unchanged(&mut copy, &mut self.buffers, &mut self.progress);
            tidy::remove_if_empty(&folder, &mut Path::new());
        }
        result
    }

    /// Finds all that can be found wrong before anything is written, and makes room. Returns
    /// PKUNZIP's path, if that is needed.
    fn plan(&mut self, copy: &mut Copy, copies: &[u8], only_texts: bool) -> Result<Path> {
        let cluster = u32::from(dos::free_space(copies[0])?.1);
        let (is_new, mut program) = (!dos::exists(&copy.folder), Path::new());
        let (mut needed, mut folder, mut needs_pkunzip) =
            (if is_new { 3 * cluster } else { 0 }, Path::new(), false);
        while let Some(member) = copy.next()? {
            let is_wanted = !only_texts || is_text(&copy.target);
            if is_wanted && (is_new || copy.lacks(&member)?) {
                needs_pkunzip |= !member.is_readable() && member.size > 0;
                // A directory takes 32 bytes for each file, and a cluster at least.
                let listing =
                    if path::folder(&copy.target) == folder.as_bytes() { 32 } else { cluster };
                folder.set(path::folder(&copy.target));
                needed = needed
                    .saturating_add(member.size.div_ceil(cluster).saturating_mul(cluster))
                    .saturating_add(listing);
                self.progress.total = self
                    .progress
                    .total
                    .saturating_add(member.size)
                    .saturating_add(member.packed_size);
            }
            self.progress.advance(0)?;
        }
        if needs_pkunzip {
            pkunzip::find(copy, &mut program)?;
        }
        room::make(needed, copies, &copy.folder, &mut self.buffers, &mut self.progress)?;
        Ok(program)
    }

    fn fill(&mut self, copy: &mut Copy, only_texts: bool) -> Result<()> {
        copy.rewind();
        while let Some(member) = copy.next()? {
            self.progress.name.set(path::file_name(&copy.target));
            if only_texts && !is_text(&copy.target) {
            } else if member.is_folder() {
                make_folders(&copy.target)?;
            } else if copy.lacks(&member)? {
                copy.extract(&member, &mut self.buffers, &mut self.progress)?;
            }
        }
        if only_texts {
            return Ok(());
        }
        dos::rename(&within(&copy.folder, BEGUN), &within(&copy.folder, WHOLE)).map_err(Fault::from)
    }
}

fn is_text(name: &[u8]) -> bool {
    crate::papers::rank(path::file_name(name)).is_some()
}
