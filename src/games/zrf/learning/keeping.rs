//! Keeping the matchboxes in a file, and recalling them.
//!
//! A `.BOX` file is [`HEADING`] and then little-endian words: the two of the game's signature; the
//! tally's games, count and scale and its 48 bars; the number of boxes, and eight for each; and the
//! two of a checksum.

use super::boxes::Row;
use super::learner::Learner;
use crate::games::checksum::Checksum;
use crate::games::shell::{FileName, Shell};
use crate::games::zrf::engine::Engine;
use crate::games::{Reply, Tally};
use pilota::base::Random;
use pilota::dos::{self, File};

/// It ends with the version of the format.
const HEADING: &[u8; 21] = b"Pilota ZRF boxes 1\r\n\x1A";
/// The bytes of it that all versions share.
const MARK: usize = 17;
const HEAD_WORDS: usize = 6 + Tally::BARS;

/// A sum over some random games, which tells these rules from others. A box names its position by the
/// key and its matches by their order, so it takes in both. It leaves the engine anywhere.
#[inline(never)]
pub fn signature(engine: &mut Engine) -> Checksum {
    let (mut sum, mut random) = (Checksum::NEW, Random::new(1));
    for _ in 0..2 {
        engine.restart();
        while engine.verdict == 0 && engine.state.plies < 10 {
            engine.play_at_random(&mut random, &mut pilota::base::Text::<0>::new());
            let [low, high] = engine.key();
            sum.add([low, high, engine.verdict.into()].map(u16::to_le_bytes).as_flattened());
        }
    }
    sum
}

/// Whether a file begins as the boxes of any game and version do, and as those of this version.
fn read_heading(file: &mut File) -> (bool, bool) {
    let mut heading = [0; HEADING.len()];
    _ = file.read(&mut heading);
    (heading[..MARK] == HEADING[..MARK], heading == *HEADING)
}

/// Reads some words, and adds them to `sum`.
#[inline(never)]
fn read_words(file: &mut File, words: &mut [u16], sum: &mut Checksum) -> Reply {
    let mut buffer = [[0; 2]; HEAD_WORDS];
    let buffer = &mut buffer[..words.len()];
    if file.read(buffer.as_flattened_mut()) != Ok(2 * words.len()) {
        return Err("that file is cut short");
    }
    sum.add(buffer.as_flattened());
    words.iter_mut().zip(buffer).for_each(|(word, bytes)| *word = u16::from_le_bytes(*bytes));
    Ok(())
}

#[inline(never)]
fn write_words(file: &mut dos::Writer, words: &[u16], sum: &mut Checksum) {
    let mut buffer = [[0; 2]; HEAD_WORDS];
    buffer.iter_mut().zip(words).for_each(|(bytes, word)| *bytes = word.to_le_bytes());
    let bytes = buffer[..words.len()].as_flattened();
    sum.add(bytes);
    file.write(bytes);
}

impl Learner {
    #[inline(never)]
    pub fn keep(&self, shell: &mut Shell, name: &FileName, signature: Checksum) -> Reply {
        if shell.is_taken(name)? {
            let (mut file, mut own) = (shell.open_file(&name.path)?, [0; 2]);
            let is_own = read_heading(&mut file).1
                && read_words(&mut file, &mut own, &mut { Checksum::NEW }).is_ok();
            shell.allow_replacing(name, is_own && own == signature.0, true)?;
        }
        let (Tally { games, wins, scale, bars }, mut head) = (&self.tally, [0; HEAD_WORDS]);
        head[..5].copy_from_slice(&[
            signature.0[0],
            signature.0[1],
            *games,
            *wins,
            (*scale).into(),
        ]);
        head[5..][..Tally::BARS].copy_from_slice(bars);
        head[HEAD_WORDS - 1] = self.boxes.count;
        let written = dos::replace_file(&name.path, &mut |file| {
            let mut sum = Checksum::NEW;
            write_words(file.write(HEADING), &head, &mut sum);
            self.boxes.rows().for_each(|row| write_words(file, &row, &mut sum));
            write_words(file, &{ sum.0 }, &mut sum);
        });
        written.map_err(|error| shell.file_error(&name.path, error))?;
        shell.note_saved(name, false);
        Ok(())
    }

    /// The file is read twice, so that a damaged one changes nothing.
    #[inline(never)]
    pub fn recall(&mut self, shell: &mut Shell, path: &[u8], signature: Checksum) -> Reply {
        for is_checked in [false, true] {
            let (mut file, mut sum, mut head) =
                (shell.open_file(path)?, Checksum::NEW, [0; HEAD_WORDS]);
            match read_heading(&mut file) {
                (false, _) => return Err("that file holds no matchboxes of ZRF's"),
                (_, false) => return Err("that file is from another version"),
                _ => read_words(&mut file, &mut head, &mut sum)?,
            }
            if is_checked {
                self.forget();
                (self.tally.games, self.tally.wins, self.tally.scale) =
                    (head[2], head[3], head[4] as u8);
                self.tally.bars.copy_from_slice(&head[5..][..Tally::BARS]);
            }
            let mut row: Row = [0; _];
            for _ in 0..head[HEAD_WORDS - 1] {
                read_words(&mut file, &mut row, &mut sum)?;
                if is_checked {
                    self.boxes.insert(&row);
                }
            }
            let (expected, mut found) = (sum.0, [0; 2]);
            read_words(&mut file, &mut found, &mut sum)?;
            if found != expected {
                return Err("that file is damaged");
            } else if head[..2] != signature.0 {
                return Err("those boxes belong to other rules");
            }
        }
        Ok(())
    }
}
