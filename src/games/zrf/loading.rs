//! Finding a rules file, and loading one of its games from the compiled copy.

use super::cache::{self, Cache};
use super::fault::Fault;
use super::game::{OVERLAY, UNSAVED, Zrf, load_overlay};
use super::papers::Tag;
use super::request::{NO_VARIANT, variant_number};
use super::sources::write_picture_path;
use crate::games::shell::text::line;
use crate::games::shell::{Rules, Shell};
use crate::games::{Reply, write_fault};
use pilota::base::{Text, TextBuf, path};
use pilota::dos::{self, Directory, Path, console, relay};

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

/// Loads the overlay for a command, which is refused without it.
#[inline(never)]
pub fn fetch_overlay(shell: &mut Shell) -> Reply {
    if load_overlay().is_err() {
        shell.ask_for_disk(OVERLAY);
    }
    load_overlay().map_err(|error| {
        write_fault(OVERLAY, error, &mut shell.line);
        ""
    })
}

impl Zrf {
    /// Loads the file given, or one that the user chooses, unless rules are loaded already.
    pub(super) fn start_program(&mut self, shell: &mut Shell) -> Reply {
        if self.engine.rules.squares != 0 {
            return Ok(());
        }
        let is_given = !self.request.name.is_empty();
        let is_loaded = if is_given { self.load_file(shell) } else { self.choose_file(shell) };
        if !is_loaded? {
            shell.quit(self.fault.is_error().into());
        } else if !self.request.is_check {
            self.begin_game(shell)?;
        }
        Ok(())
    }

    /// Begins a game, and lets chance make its opening moves: a dialogue would wait for `go`.
    #[inline(never)]
    pub(super) fn begin_game(&mut self, shell: &mut Shell) -> Reply {
        shell.begin_game(self);
        while shell.is_text() && self.engine.is_chance() && self.outcome().is_none() {
            shell.play_computers_move(self)?;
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
            self.request.name.set(line(&names, index));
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
        if self.learner.is_unsaved {
            shell.confirm(UNSAVED.as_bytes())?;
        }
        let is_loaded = self.load_file(shell);
        if is_loaded == Ok(true) {
            return self.begin_game(shell);
        }
        self.show_fault(shell);
        if self.engine.rules.squares == 0 {
            self.request.variant = old + 1;
            if self.load_file(shell) == Ok(true) {
                shell.record().replay(self)?;
            } else {
                shell.quit(1);
            }
        }
        is_loaded.map(drop)
    }

    /// Loads or checks the file, and returns whether that was done. If not, `fault` may say why, and
    /// there may be no rules left.
    #[inline(never)]
    fn load_file(&mut self, shell: &mut Shell) -> Result<bool, &'static str> {
        self.request.find().map_err(|error| shell.file_error(&self.request.name, error))?;
        let (mut cache, mut titles, mut wanted) =
            (Cache::of(&self.request.path), Text::<2560>::new(), None);
        if !self.request.is_check {
            cache.read_head(&mut self.request.disk(), &mut self.contents, &mut titles);
        }
        let mut is_loaded = false;
        if cache.is_fresh() {
            let Some(number) = self.choose_variant(shell, &titles)? else { return Ok(false) };
            (wanted, is_loaded) = (Some(number), self.load_copy(&mut cache, number));
        }
        if !is_loaded {
            fetch_overlay(shell)?;
            is_loaded = self.compile_file(shell, &mut cache, wanted, titles.clear())?;
        }
        if !self.contents.warnings.is_empty() && !self.request.is_check {
            fetch_overlay(shell)?;
            self.show_warnings(shell);
        }
        if is_loaded && self.engine.rules.title.is_empty() {
            self.engine.rules.title.add(path::file_name(&self.request.name));
        }
        if is_loaded && relay::is_on() && self.has_pictures() && load_overlay().is_ok() {
            self.load_pictures(shell, &mut cache);
        }
        Ok(is_loaded)
    }

    #[inline(never)]
    fn load_copy(&mut self, cache: &mut Cache, number: u16) -> bool {
        let Some(mut port) = cache.find(number) else { return false };
        self.forget_rules();
        cache::pass_game(&mut port, &mut self.engine.rules, &mut self.contents.warnings);
        if !port.seal() {
            // Else what was read would not count as rules that need forgetting.
            self.engine.rules.pool_end = 1;
            self.forget_rules();
            return false;
        }
        self.variant = number;
        self.engine.restart();
        true
    }

    /// The game to load, from 0; `None` if the user wants none.
    #[inline(never)]
    pub(super) fn choose_variant(
        &self,
        shell: &mut Shell,
        titles: &[u8],
    ) -> Result<Option<u16>, &'static str> {
        let (is_playing, games) = (self.engine.rules.squares != 0, self.contents.games);
        if self.request.variant > games {
            return Err(NO_VARIANT);
        } else if self.request.variant != 0 {
            return Ok(Some(self.request.variant - 1));
        } else if !is_playing && (games == 1 || shell.is_text() && console::input_redirected()) {
            return Ok(Some(self.contents.main_game));
        } else if !shell.is_text() {
            return Ok(shell.choose_line("Choose a game", titles));
        }
        shell.page(titles);
        Ok((!is_playing).then_some(self.contents.main_game))
    }

    /// Whether one of the first few pictures that the rules name is there.
    #[inline(never)]
    fn has_pictures(&self) -> bool {
        let (rules, mut name) = (&self.engine.rules, Path::new());
        let mut entry = rules.paper(rules.squares);
        for _ in 0..8 {
            let Some((next, _)) = rules.papers.next(Tag::Picture, entry) else { break };
            entry = next;
            if write_picture_path(&self.request.path, &rules.papers, entry, &mut name) {
                return true;
            }
        }
        false
    }

    /// Shows the fault that is waiting, and forgets it.
    #[inline(never)]
    pub(super) fn show_fault(&mut self, shell: &mut Shell) {
        let fault = core::mem::replace(&mut self.fault, Fault::NONE);
        if fault.is_error() && load_overlay().is_ok() {
            self.show_faults(shell, &[fault]);
        }
    }

    /// Prints the fault that is waiting, if there is one, and forgets it.
    #[inline(never)]
    pub fn report(&mut self, print: &mut dyn FnMut(&[u8])) {
        let fault = core::mem::replace(&mut self.fault, Fault::NONE);
        if fault != Fault::NONE && load_overlay().is_ok() {
            super::read::report(&mut self.request.disk(), &self.contents.includes, fault, print);
        }
    }
}
