//! Finding, checking and loading rules files.

use super::read::Reader;
use super::request::{NO_VARIANT, variant_number};
use super::{Compiler, Fault, Source, Zrf, report, rows_wanted};
use crate::games::Reply;
use crate::games::shell::text::line;
use crate::games::shell::{Rules, Shell};
use pilota::base::{Random, Text, TextBuf, path};
use pilota::dos::{self, Directory, FarBlock, File, Path, console};

/// `/CHECK` plays this many random turns of each game, to meet faults that only play shows.
const TRIAL_TURNS: u8 = 20;

/// The least far memory worth trying with, in rows.
const FEWEST_ROWS: u16 = 768;

impl Source for File {
    fn size(&mut self) -> u32 {
        File::size(self).unwrap_or(0)
    }

    fn read_at(&mut self, offset: u32, buffer: &mut [u8]) -> Option<usize> {
        self.seek(offset).and_then(|()| self.read(buffer)).ok()
    }
}

/// Appends the names of the rules files that match `pattern`.
#[inline(never)]
fn list_files(pattern: &[u8], names: &mut TextBuf) {
    let mut directory = Directory::new();
    let mut found = directory.first(pattern);
    while let Ok(true) = found {
        if !directory.is_directory() {
            names.add(directory.name()).push(b'\n');
        }
        found = directory.advance();
    }
}

impl Zrf {
    /// Loads the file given, or one that the user chooses, unless rules are loaded already.
    pub(super) fn start_program(&mut self, shell: &mut Shell) -> Reply {
        if self.engine.rules.squares != 0 {
            return Ok(());
        }
        let is_given = !self.request.path.is_empty();
        let is_loaded = if is_given { self.load_file(shell) } else { self.choose_file(shell) };
        if is_loaded? {
            shell.begin_game(self);
        } else {
            shell.quit(self.fault.is_error().into());
        }
        Ok(())
    }

    /// Lists the files, and returns whether one was chosen and loaded.
    #[inline(never)]
    fn choose_file(&mut self, shell: &mut Shell) -> Result<bool, &'static str> {
        if self.request.is_check {
            return Err("give the name of a file");
        }
        let (mut names, mut pattern) = (Text::<1500>::new(), Path::new());
        list_files(b"*.ZRF", &mut names);
        if names.is_empty() {
            dos::beside_program(b"*.ZRF", &mut pattern);
            list_files(&pattern, &mut names);
        }
        if names.is_empty() {
            return Err("there is no .ZRF file here");
        } else if shell.is_text() {
            shell.page(&names);
        }
        while !shell.is_text()
            && let Some(index) = shell.choose_line("Choose a rules file", &names)
        {
            self.request.path.set(line(&names, index));
            if self.load_file(shell)? {
                return Ok(true);
            }
            self.show_fault(shell);
        }
        Ok(false)
    }

    /// `variant [N]`. If the new one has a fault, the game in hand comes back.
    #[inline(never)]
    pub(super) fn change_variant(&mut self, shell: &mut Shell, number: &[u8]) -> Reply {
        let old = self.variant;
        self.request.variant = if number.is_empty() { 0 } else { variant_number(number)? };
        shell.confirm_loss(self)?;
        if self.load_file(shell)? {
            shell.begin_game(self);
        } else if self.fault.is_error() {
            self.show_fault(shell);
            self.request.variant = old + 1;
            if self.load_file(shell) == Ok(true) {
                return shell.record().replay(self);
            }
            shell.quit(1);
        }
        Ok(())
    }

    /// Loads or checks the file, and returns whether that was done. If not, `fault` may say
    /// why.
    #[inline(never)]
    fn load_file(&mut self, shell: &mut Shell) -> Result<bool, &'static str> {
        let opened = self.request.open();
        let mut file = opened.map_err(|error| shell.file_error(&self.request.path, error))?;
        let rows = rows_wanted(Source::size(&mut file)).min(FarBlock::largest());
        let far = FarBlock::allocate(rows.max(FEWEST_ROWS));
        let mut far = far.map_err(|_| "there is not enough memory")?;
        let mut compiler = Compiler::new(&mut far);
        let games = compiler.reader.open(&mut file);
        if self.request.variant > games && games != 0 {
            return Err(NO_VARIANT);
        }
        let mut is_loaded = false;
        if self.request.is_check && games != 0 {
            self.check(shell, &mut compiler, games);
            return Ok(true);
        } else if games != 0 {
            let Some(number) = self.choose_variant(shell, &mut compiler.reader, games) else {
                return Ok(false);
            };
            is_loaded = self.load_rules(&mut compiler, number);
        }
        self.show_warnings(shell, &compiler.reader);
        self.fault = compiler.reader.error;
        if is_loaded && self.engine.rules.names.title.is_empty() {
            self.engine.rules.names.title.add(path::file_name(&self.request.path));
        }
        Ok(is_loaded)
    }

    #[inline(never)]
    fn choose_variant(&self, shell: &mut Shell, reader: &mut Reader, games: u16) -> Option<u16> {
        let is_playing = self.engine.rules.squares != 0;
        if self.request.variant != 0 {
            return Some(self.request.variant - 1);
        } else if !is_playing && (games == 1 || shell.is_text() && console::input_redirected()) {
            return Some(reader.main_game);
        }
        let (mut titles, mut title) = (Text::<3000>::new(), Text::<40>::new());
        reader.rewind();
        for number in 1..games + 1 {
            reader.next_game(&mut title);
            titles.add("variant ").number(number).add(": ").add(&title).push(b'\n');
        }
        if !shell.is_text() {
            return shell.choose_line("Choose a game", &titles);
        }
        shell.page(&titles);
        (!is_playing).then_some(reader.main_game)
    }

    /// `/CHECK`: compiles and tries every game of the file, or the one asked for.
    #[inline(never)]
    fn check(&mut self, shell: &mut Shell, compiler: &mut Compiler, games: u16) {
        let mut last_error = Fault::NONE;
        for number in 0..games {
            if self.request.variant != 0 && self.request.variant != number + 1 {
                continue;
            }
            let mut random = Random::ZERO;
            self.load_rules(compiler, number);
            let mut error = compiler.reader.error;
            for _ in 0..TRIAL_TURNS {
                if !error.is_error() && self.outcome().is_none() {
                    self.play_at_random(&mut random, &mut Text::<0>::new());
                    error = self.fault;
                }
            }
            // Variants repeat the faults of their main game.
            if error.is_error() && error != last_error {
                last_error = error;
                self.show_faults(shell, &[error]);
            }
            self.fault = Fault::NONE;
        }
        self.show_warnings(shell, &compiler.reader);
        if !last_error.is_error() {
            shell.line.add(&self.request.path);
            shell.say(": ok");
        }
        shell.quit(last_error.is_error().into());
    }

    #[inline(never)]
    fn show_warnings(&mut self, shell: &mut Shell, reader: &Reader) {
        self.show_faults(shell, &reader.warnings);
    }

    /// Shows the fault that is waiting, and forgets it.
    #[inline(never)]
    pub(super) fn show_fault(&mut self, shell: &mut Shell) {
        if self.fault.is_error() {
            self.show_faults(shell, &[self.fault]);
        }
    }

    #[inline(never)]
    fn show_faults(&mut self, shell: &mut Shell, faults: &[Fault]) {
        let mut text = Text::<1800>::new();
        for &fault in faults {
            self.fault = fault;
            self.report(&mut |line| _ = text.add(line).push(b'\n'));
        }
        if !text.is_empty() {
            shell.page(&text);
        }
    }

    /// Prints the fault that is waiting, if there is one, and forgets it.
    #[inline(never)]
    pub fn report(&mut self, print: &mut dyn FnMut(&[u8])) {
        let fault = core::mem::replace(&mut self.fault, Fault::NONE);
        if fault != Fault::NONE
            && let Ok(mut file) = self.request.open()
        {
            report(&mut file, &self.request.path, fault, print);
        }
    }
}
