//! ZRF.COM under DOS: finding, checking and loading rules files.

use super::chooser::{choose, line};
use super::read::Reader;
use super::{Compiler, Fault, Source, Zrf, report, rows_wanted};
use crate::games::shell::{self, Reply, Rules, Shell};
use pilota::base::{Arg, Args, Random, Text, TextBuf, parse, path};
use pilota::dos::{self, Directory, FarBlock, File, Once, Path, console};

/// `/CHECK` plays this many random turns of each game, to meet faults that only play shows.
const TRIAL_TURNS: u8 = 20;

/// The least far memory worth trying with, in rows.
const FEWEST_ROWS: u16 = 768;

/// What the command line asked for.
pub struct Program {
    path: Path,
    /// The game wanted, from 1; 0 to ask.
    variant: u16,
    is_check: bool,
}

/// Runs the program, and returns its exit code.
pub fn run() -> u8 {
    static GAME: Once<Zrf> = Once::new(Zrf::EMPTY);
    let game = GAME.take();
    let code = shell::run(game);
    // Only now is the user's screen back.
    game.report(&mut |line| console::println(line));
    code
}

impl Source for File {
    fn size(&mut self) -> u32 {
        File::size(self).unwrap_or(0)
    }

    fn read_at(&mut self, offset: u32, buffer: &mut [u8]) -> Option<usize> {
        self.seek(offset).and_then(|()| self.read(buffer)).ok()
    }
}

impl Program {
    pub const EMPTY: Self = Self { path: Path::new(), variant: 0, is_check: false };

    pub(super) fn argument(
        &mut self,
        shell: &mut Shell,
        argument: Arg,
        rest: &mut Args,
    ) -> Result<bool, &'static str> {
        match argument {
            Arg::Word(name) if self.path.is_empty() => {
                Shell::file_name(name, ".ZRF", &mut self.path)?
            }
            Arg::Switch(name) if parse::same(name, b"check") => {
                self.is_check = true;
                shell.use_text();
            }
            Arg::Switch(name) if parse::same(name, b"variant") => {
                let Some(Arg::Word(digits)) = rest.next() else { return Err(NO_VARIANT) };
                self.variant = variant_number(digits)?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Opens the file, which may also lie beside the program.
    #[inline(never)]
    fn open(&self) -> dos::Result<File> {
        let mut beside = Path::new();
        dos::beside_program(&self.path, &mut beside);
        File::open(&self.path).or_else(|error| File::open(&beside).map_err(|_| error))
    }
}

const NO_VARIANT: &str = "there is no such variant";

fn variant_number(digits: &[u8]) -> Result<u16, &'static str> {
    parse::number(digits).filter(|&number| number != 0).ok_or(NO_VARIANT)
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
    /// Loads the file given, or one that the user chooses.
    pub(super) fn start_program(&mut self, shell: &mut Shell) -> Reply {
        let is_given = !self.program.path.is_empty();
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
        if self.program.is_check {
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
            && let Some(index) = choose(shell, "Choose a rules file", &names)
        {
            self.program.path.set(line(&names, index));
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
        self.program.variant = if number.is_empty() { 0 } else { variant_number(number)? };
        shell.confirm_loss(self)?;
        if self.load_file(shell)? {
            shell.begin_game(self);
        } else if self.fault.is_error() {
            self.show_fault(shell);
            self.program.variant = old + 1;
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
        let opened = self.program.open();
        let mut file =
            opened.map_err(|error| shell.file_error(&self.program.path, error.sentence()))?;
        let rows = rows_wanted(Source::size(&mut file)).min(FarBlock::largest());
        let far = FarBlock::allocate(rows.max(FEWEST_ROWS));
        let mut far = far.map_err(|_| "there is not enough memory")?;
        let mut compiler = Compiler::new(&mut far);
        let games = compiler.reader.open(&mut file);
        if self.program.variant > games && games != 0 {
            return Err(NO_VARIANT);
        }
        let mut is_loaded = false;
        if self.program.is_check && games != 0 {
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
            self.engine.rules.names.title.add(path::file_name(&self.program.path));
        }
        Ok(is_loaded)
    }

    #[inline(never)]
    fn choose_variant(&self, shell: &mut Shell, reader: &mut Reader, games: u16) -> Option<u16> {
        let is_playing = self.engine.rules.squares != 0;
        if self.program.variant != 0 {
            return Some(self.program.variant - 1);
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
            return choose(shell, "Choose a game", &titles);
        }
        shell.page(&titles);
        (!is_playing).then_some(reader.main_game)
    }

    /// `/CHECK`: compiles and tries every game of the file, or the one asked for.
    #[inline(never)]
    fn check(&mut self, shell: &mut Shell, compiler: &mut Compiler, games: u16) {
        let mut last_error = Fault::NONE;
        for number in 0..games {
            if self.program.variant != 0 && self.program.variant != number + 1 {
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
            shell.line.add(&self.program.path);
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

    #[inline(never)]
    fn report(&mut self, print: &mut dyn FnMut(&[u8])) {
        let fault = core::mem::replace(&mut self.fault, Fault::NONE);
        if fault != Fault::NONE
            && let Ok(mut file) = self.program.open()
        {
            report(&mut file, &self.program.path, fault, print);
        }
    }
}
