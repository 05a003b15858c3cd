//! From the DOS command line to the first move, and back.

use super::graphics::send::{self, Sent};
use super::{Game, Rules, Screen, Shell, View};
use crate::games::{Reply, write_fault};
use pilota::base::{Arg, Args, Random, Text, parse};
use pilota::dos::relay::Relay;
use pilota::dos::{self, Error, Once, clock, console};
use pilota::ui::Session;

const USAGE: &str = " [FILE] [switches]
  /TEXT     Play by lines on standard input and output
  /SEED N   Make the computer's choices repeatable
  /MONO     Use no colours
  /PLAIN    Use no graphics
  /QUIET    Make no sound
";

crate::keywords! {
    enum Switch { Text = "text", Mono = "mono", Plain = "plain", Quiet = "quiet", Seed = "seed" }
}

/// What the command line asks for beyond the shell's own state.
#[derive(Default)]
struct Options {
    file: &'static [u8],
    is_mono: bool,
    /// The switches say how to begin, so the choice that was remembered does not.
    is_fixed: bool,
}

/// Plays `game` until the user leaves, on `screen` or as a dialogue, and returns the exit code.
pub fn run<V: View>(game: &mut V::Game, screen: &mut Screen<V>) -> u8 {
    static SHELL: Once<Shell<'static>> = Once::new(Shell::new(None));
    let shell = SHELL.take();
    dos::catch_errors();
    let reply = shell.launch(game, screen);
    shell.on_screen = false;
    shell.report_refusal(reply);
    if reply.is_err() { 1 } else { shell.exit_code.unwrap_or(0) }
}

impl Shell<'_> {
    fn launch<V: View>(&mut self, game: &mut V::Game, screen: &mut Screen<V>) -> Reply {
        self.on_screen = true;
        self.random = Random::new(clock::seed());
        let mut options = Options::default();
        self.read_environment(&mut options);
        self.read_arguments(game, &mut options)?;
        if self.exit_code.is_some() {
            return Ok(());
        }
        let session = self.on_screen.then(|| Session::open(options.is_mono)).transpose();
        let _session = session.map_err(|_| "there is not enough memory")?;
        let _graphics = self.start_graphics(V::Board::SPARE_ROWS);
        self.has_keyboard = self.on_screen || !console::input_redirected();
        self.sit_down(game)?;
        if self.on_screen && !options.is_fixed && self.exit_code.is_none() {
            game.welcome(self);
            let reply = if game.seats() == 2 { self.recall_choice(game) } else { Ok(()) };
            self.report_refusal(reply);
        }
        if !options.file.is_empty() {
            self.obey(game, Text::<132>::new().add("load ").add(options.file));
        }
        if self.on_screen {
            screen.play(game, self);
        } else {
            self.converse(game);
        }
        Ok(())
    }

    /// If that fails, the board is text, and the bottom row says why.
    #[inline(never)]
    fn start_graphics(&mut self, spare_rows: u16) -> Option<Relay> {
        let name = (self.on_screen && !self.is_plain).then(send::file_for_adapter)??;
        let say_why = |error: &Error| {
            write_fault(name, *error, &mut self.line);
            self.say(". Your move, in text.");
        };
        send::start(name.as_bytes(), spare_rows).inspect_err(say_why).ok()
    }

    /// Takes the switches of `SET PILOTA=`. A fault there is shown, but must not bar every game.
    #[inline(never)]
    fn read_environment(&mut self, options: &mut Options) {
        let mut value = Text::<128>::new();
        dos::environment(b"PILOTA", &mut value);
        let mut arguments = Args::new(&value);
        while let Some(argument) = arguments.next() {
            self.line.set("SET PILOTA: ");
            let reply = self.take_switch(argument, &mut arguments, options);
            self.report_refusal(reply);
        }
        self.line.clear();
    }

    fn read_arguments<G: Game>(&mut self, game: &mut G, options: &mut Options) -> Reply {
        let mut arguments = dos::arguments();
        while let Some(argument) = arguments.next() {
            match argument {
                _ if game.argument(self, argument, &mut arguments)? => {
                    options.is_fixed |= matches!(argument, Arg::Switch(_));
                }
                Arg::Word(file) if options.file.is_empty() => options.file = file,
                Arg::Switch(b"?") => {
                    for part in [G::NAME, USAGE, G::SWITCHES] {
                        console::print(part);
                    }
                    self.quit(0);
                }
                _ => self.take_switch(argument, &mut arguments, options)?,
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn take_switch(&mut self, argument: Arg, rest: &mut Args, options: &mut Options) -> Reply {
        let (Arg::Word(word) | Arg::Switch(word)) = argument;
        match Switch::find(word).filter(|_| matches!(argument, Arg::Switch(_))) {
            None => {
                self.line.add(word);
                return Err(" is not understood; /? lists the switches");
            }
            Some(Switch::Text) => self.use_text(),
            Some(Switch::Mono) => options.is_mono = true,
            Some(Switch::Plain) => self.is_plain = true,
            Some(Switch::Quiet) => self.is_quiet = true,
            Some(Switch::Seed) => {
                let seed = match rest.next() {
                    Some(Arg::Word(digits)) => parse::number(digits),
                    _ => None,
                };
                self.random = Random::new(seed.ok_or("/SEED takes 0 to 65535")?);
                options.is_fixed = true;
            }
        }
        Ok(())
    }
}
