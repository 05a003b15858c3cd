//! The `pilota` command.

// Unlike the standard ones, these macros do not panic when the reader of a pipe has gone.
#[macro_use]
extern crate anstream;

mod build;
mod dist;
mod embedded;
mod files;
mod home;
mod import;
mod locate;
mod mounts;
mod new;
mod profile;
mod project;
mod run;
mod script;
mod setup;
mod terminal;

use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use pilota_dosbox::{Error, Result};
use pilota_toolchain::Toolchain;

/// A menu and thinking games for the 1987 IBM PC. With no command, opens the menu in DOSBox-X.
#[derive(Parser)]
#[command(name = "pilota", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    run: run::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Open the menu in DOSBox-X
    Run(run::Options),
    /// Write the DOS files as a folder, a zip and disk images
    Dist(dist::Options),
    /// Make a collection for a DOS disk out of folders and zips with long names
    Import(import::Options),
    /// Make a Cargo project for a DOS program
    New(new::Options),
    /// Compile a no_std Rust program or Cargo project into an 8086 .COM or .EXE file
    Build(build::Options),
    /// Name the function that a panic's address lies in
    Where(locate::Options),
    /// Check for the tools that Pilota needs, and get them or say how
    Setup(setup::Options),
    /// Test DOS programs with plain-text scripts, without a window
    #[command(after_long_help = script::LANGUAGE)]
    Script(script::Options),
    /// Run 8086 code in the simulator and show where its clocks went
    Profile(profile::Options),
    /// Print the code generator's benchmark tables
    Bench,
    /// Print the script that lets a shell complete this command's words
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

fn main() -> ExitCode {
    if let Some(ending) = project::stand_in_for_rustc() {
        return ending;
    }
    let arguments = Arguments::parse();
    let outcome = match arguments.command.unwrap_or(Command::Run(arguments.run)) {
        Command::Run(options) => run::run(&options),
        Command::Dist(options) => dist::run(&options),
        Command::Import(options) => import::run(&options),
        Command::New(options) => new::run(&options),
        Command::Build(options) => build::run(&options),
        Command::Where(options) => locate::run(&options),
        Command::Setup(options) => setup::run(&options),
        Command::Script(options) => script::run(&options),
        Command::Profile(options) => profile::run(options),
        Command::Bench => bench(),
        Command::Completions { shell } => completions(shell),
    };
    outcome.map_or_else(
        |error| {
            // The terminal may have gone, and then `eprintln!` would panic.
            let _ = writeln!(std::io::stderr(), "pilota: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn completions(shell: clap_complete::Shell) -> Result {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "pilota", &mut script);
    print!("{}", String::from_utf8_lossy(&script));
    Ok(())
}

fn bench() -> Result {
    let (toolchain, library) = (Toolchain::find()?, embedded::library()?);
    eprintln!("Compiling and simulating the kernels...");
    pilota_simulator::report(&toolchain, library.path(), &mut std::io::stdout()).map_err(Error::new)
}
