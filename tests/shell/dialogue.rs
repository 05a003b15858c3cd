//! Runs a game's `/TEXT` dialogue natively. The games' own tests include this file.
#![allow(dead_code, reason = "each game's tests use a part of it")]

use std::collections::{HashMap, VecDeque};
use std::fs;

use pilota::base::{Random, TextBuf};
use pilota::dos;
use pilota_programs::games::shell::{Game, Host, Shell};
use tempfile::TempDir;

thread_local! {
    /// The thread's current directory, which is empty between dialogues.
    static FOLDER: TempDir = {
        let folder = tempfile::tempdir().unwrap();
        dos::set_directory(folder.path().as_os_str().as_encoded_bytes()).unwrap();
        folder
    };
}

/// A machine with a folder of its own, and a clock that only searching advances.
pub struct Desk {
    /// What the folder holds, by names in capitals.
    pub files: HashMap<String, Vec<u8>>,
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
        let folder = FOLDER.with(|folder| folder.path().to_owned());
        for (name, contents) in self.files.drain() {
            fs::write(folder.join(name), contents).unwrap();
        }
        let seed = self.seed;
        let mut shell = Shell::new(Some(self));
        shell.random = Random::new(seed);
        shell.sit_down(game).expect("the game begins");
        shell.converse(game);
        for entry in fs::read_dir(&folder).unwrap().map(Result::unwrap) {
            let name = entry.file_name().to_string_lossy().to_uppercase();
            self.files.insert(name, fs::read(entry.path()).unwrap());
            fs::remove_file(entry.path()).unwrap();
        }
        std::mem::take(&mut self.output)
    }
}

/// [`Desk::converse`] at a fresh desk.
pub fn converse(game: &mut impl Game, input: impl AsRef<[u8]>) -> Vec<String> {
    Desk::default().converse(game, input)
}

impl Host for Desk {
    fn read_line(&mut self, line: &mut TextBuf) -> bool {
        self.input.pop_front().map(|next| line.set(&next)).is_some()
    }

    fn print_line(&mut self, text: &[u8]) {
        self.output.push(text.iter().map(|&code| pilota::base::cp437::to_char(code)).collect());
    }

    fn ticks(&mut self, nodes: u16) -> u16 {
        self.nodes += u64::from(nodes);
        (self.nodes / self.nodes_per_tick) as u16
    }
}
