//! From the DOS command line to the first move, and back.

use super::{Game, Screen, Shell, View};
use crate::games::Reply;
use pilota::base::{Arg, Random, Text, parse};
use pilota::dos::{self, Once, clock, console};
use pilota::ui::Session;

const USAGE: &str = " [FILE] [switches]
  /TEXT     Play by lines on standard input and output
  /SEED N   Make the computer's choices repeatable
  /MONO     Use no colours
";

crate::keywords! {
    enum Switch { Text = "text", Mono = "mono", Seed = "seed", Usage = "?" }
}

/// What the command line asks for beyond the shell's own state.
#[derive(Default)]
struct Options {
    file: &'static [u8],
    is_mono: bool,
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
        self.read_arguments(game, &mut options)?;
        if self.exit_code.is_some() {
            return Ok(());
        }
        let session = self.on_screen.then(|| Session::open(options.is_mono)).transpose();
        let _session = session.map_err(|_| "there is not enough memory")?;
        self.has_keyboard = self.on_screen || !console::input_redirected();
        self.sit_down(game)?;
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

    fn read_arguments<G: Game>(&mut self, game: &mut G, options: &mut Options) -> Reply {
        let mut arguments = dos::arguments();
        while let Some(argument) = arguments.next() {
            if game.argument(self, argument, &mut arguments)? {
                continue;
            }
            let (Arg::Word(word) | Arg::Switch(word)) = argument;
            match (argument, Switch::find(word)) {
                (Arg::Word(_), _) if options.file.is_empty() => options.file = word,
                (Arg::Word(_), _) | (_, None) => {
                    self.line.add(word);
                    return Err(" is not understood; /? lists the switches");
                }
                (_, Some(Switch::Text)) => self.use_text(),
                (_, Some(Switch::Mono)) => options.is_mono = true,
                (_, Some(Switch::Seed)) => {
                    let seed = match arguments.next() {
                        Some(Arg::Word(digits)) => parse::number(digits),
                        _ => None,
                    };
                    self.random = Random::new(seed.ok_or("/SEED takes 0 to 65535")?);
                }
                (_, Some(Switch::Usage)) => {
                    for part in [G::NAME, USAGE, G::SWITCHES] {
                        console::print(part);
                    }
                    self.quit(0);
                }
            }
        }
        Ok(())
    }
}
