//! Runs a game's `/TEXT` dialogue natively. The games' own tests include this file.
#![allow(dead_code, reason = "each game's tests use a part of it")]

use std::collections::{HashMap, VecDeque};

use pilota::base::{Random, TextBuf};
use pilota_programs::games::shell::{FileResult, Game, Host, Shell};

/// A machine with files in memory and a clock that only searching advances.
pub struct Desk {
    pub files: HashMap<String, Vec<u8>>,
    pub is_disk_full: bool,
    pub seed: u16,
    pub nodes_per_tick: u64,
    /// The nodes searched so far, which is also the time of day.
    pub nodes: u64,
    input: VecDeque<Vec<u8>>,
    output: Vec<String>,
}

impl Default for Desk {
    fn default() -> Self {
        Self {
            files: HashMap::new(),
            is_disk_full: false,
            seed: 1,
            nodes_per_tick: 30,
            nodes: 0,
            input: VecDeque::new(),
            output: Vec::new(),
        }
    }
}

impl Desk {
    /// The lines with which a new shell answers the lines of `input`.
    pub fn converse(&mut self, game: &mut impl Game, input: impl AsRef<[u8]>) -> Vec<String> {
        self.input = input.as_ref().split(|&byte| byte == b'\n').map(Vec::from).collect();
        let seed = self.seed;
        let mut shell = Shell::new(self);
        shell.random = Random::new(seed);
        shell.sit_down(game).expect("the game begins");
        shell.converse(game);
        std::mem::take(&mut self.output)
    }
}

/// [`Desk::converse`] at a fresh desk.
pub fn converse(game: &mut impl Game, input: impl AsRef<[u8]>) -> Vec<String> {
    Desk::default().converse(game, input)
}

fn file_key(path: &[u8]) -> String {
    String::from_utf8_lossy(path).to_uppercase()
}

impl Host for Desk {
    fn read_line(&mut self, line: &mut TextBuf) -> bool {
        self.input.pop_front().map(|next| line.set(&next)).is_some()
    }

    fn print_line(&mut self, text: &[u8]) {
        self.output.push(text.iter().map(|&code| pilota::base::cp437::to_char(code)).collect());
    }

    fn read_file(&mut self, path: &[u8], contents: &mut TextBuf) -> FileResult {
        contents.add(self.files.get(&file_key(path)).ok_or(&b"The file was not found"[..])?);
        Ok(())
    }

    fn write_file(&mut self, path: &[u8], contents: &[u8]) -> FileResult {
        if self.is_disk_full {
            return Err(b"The disk is full");
        }
        self.files.insert(file_key(path), contents.to_vec());
        Ok(())
    }

    fn ticks(&mut self, nodes: u16) -> u16 {
        self.nodes += u64::from(nodes);
        (self.nodes / self.nodes_per_tick) as u16
    }
}
