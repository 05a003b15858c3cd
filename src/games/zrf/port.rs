//! Reads or writes the parts of a binary file with one list of calls, and sums them up on the way.

use crate::games::checksum::Checksum;
use pilota::base::{FarMemory, TextBuf};
use pilota::dos::{FarBlock, File};

/// A file that is being read or written. After a failure nothing more is.
pub struct Port {
    pub file: File,
    pub is_writing: bool,
    pub is_sound: bool,
    sum: Checksum,
}

impl Port {
    pub fn new(file: File, is_writing: bool) -> Self {
        Self { file, is_writing, is_sound: true, sum: Checksum::NEW }
    }

    #[inline(never)]
    pub fn bytes(&mut self, bytes: &mut [u8]) {
        // DOS would take an empty write for the end of the file.
        if self.is_sound && !bytes.is_empty() {
            self.is_sound = match self.is_writing {
                true => self.file.write(bytes).is_ok(),
                false => self.file.read(bytes) == Ok(bytes.len()),
            };
            self.sum.add(bytes);
        }
    }

    /// The first `count` of `bytes`. Too high a count is a failure.
    #[inline(never)]
    pub fn some_bytes(&mut self, bytes: &mut [u8], count: u16) {
        match bytes.get_mut(..count.into()) {
            Some(bytes) => self.bytes(bytes),
            None => self.is_sound = false,
        }
    }

    /// The first `count` of `words`.
    #[inline(never)]
    pub fn words(&mut self, words: &mut [u16], count: u16) {
        self.is_sound &= usize::from(count) <= words.len();
        let (mut buffer, count) = ([[0; 2]; 64], words.len().min(count.into()));
        for words in words[..count].chunks_mut(buffer.len()) {
            let buffer = &mut buffer[..words.len()];
            buffer.iter_mut().zip(&*words).for_each(|(bytes, word)| *bytes = word.to_le_bytes());
            self.bytes(buffer.as_flattened_mut());
            words
                .iter_mut()
                .zip(buffer)
                .for_each(|(word, bytes)| *word = u16::from_le_bytes(*bytes));
        }
    }

    /// Writes `word` and returns it, or returns the one that is read.
    #[inline(never)]
    pub fn word(&mut self, word: u16) -> u16 {
        let mut bytes = word.to_le_bytes();
        self.bytes(&mut bytes);
        u16::from_le_bytes(bytes)
    }

    /// Words that must be read as they would be written.
    #[inline(never)]
    pub fn constants(&mut self, words: &[u16]) {
        for &word in words {
            self.is_sound &= self.word(word) == word;
        }
    }

    #[inline(never)]
    pub fn text(&mut self, text: &mut TextBuf) {
        let length = self.word(text.len() as u16);
        if !self.is_writing {
            let length = text.capacity().min(length.into());
            text.clear().pad_to(length);
        }
        self.some_bytes(text, length);
    }

    /// So many rows of a block, which is made when reading.
    #[inline(never)]
    pub fn rows(&mut self, block: &mut Option<FarBlock>, rows: u16) {
        if !self.is_writing && self.is_sound && rows != 0 {
            *block = FarBlock::allocate_uncleared(rows).ok();
            self.is_sound = block.is_some();
        }
        let (mut buffer, mut row) = ([0; 512], 0);
        while let Some(block) = block.as_mut().filter(|_| self.is_sound && row < rows) {
            let count = (rows - row).min(32);
            let buffer = &mut buffer[..16 * usize::from(count)];
            block.read(row, 0, buffer);
            self.bytes(buffer);
            block.write(row, 0, buffer);
            row += count;
        }
    }

    /// Writes or checks the sum of all so far, and returns whether all is sound.
    #[inline(never)]
    pub fn seal(&mut self) -> bool {
        let sum = self.sum.0;
        self.constants(&sum);
        self.sum = Checksum::NEW;
        self.is_sound
    }
}
