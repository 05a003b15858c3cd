//! `pilota run`: the menu, in a window or in the terminal.

use std::io::{IsTerminal, stdin, stdout};
use std::path::{Path, PathBuf};
use std::{env, fs};

use clap::Args;
use pilota_dosbox::{Error, Machine, Profile, Result, fail};

use crate::home::Home;
use crate::mounts::{self, Mount};
use crate::terminal;

#[derive(Args)]
#[group(id = "run")]
pub struct Options {
    /// The PC to emulate: xt-cga, xt-hercules, xt-mda, at-ega or at-vga
    #[arg(short, long, value_name = "NAME", default_value = "at-vga")]
    machine: Profile,
    /// Offer the DOS programs in this folder in the menu, now and in later runs
    #[arg(long, value_name = "DIR")]
    mount: Vec<PathBuf>,
    /// Show the screen in this terminal, as happens anyway without a display. Ctrl+] leaves
    #[arg(short, long)]
    terminal: bool,
    /// Instructions a millisecond [default: 240 on an XT, 1510 on an AT]
    #[arg(long, value_name = "N")]
    cycles: Option<u32>,
    /// Keep saved games and the menu here [default: pilota in your data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result {
    let wanted =
        options.mount.iter().map(|folder| real_folder(folder)).collect::<Result<Vec<_>>>()?;
    let in_terminal = options.terminal || !has_display();
    if in_terminal && !(stdin().is_terminal() && stdout().is_terminal()) {
        let lacking = if options.terminal {
            "--terminal needs a terminal"
        } else {
            "there is no display and no terminal"
        };
        fail!("{lacking}; `pilota script` runs DOS programs without one");
    }
    let home = Home::find(options.data.clone())?;
    let _lock = home.lock()?;
    home.install()?;

    let mut machine = Machine::new(options.machine).mouse(true).mount('C', home.drive());
    if !wanted.is_empty() {
        // The scan takes its titles from the long names.
        machine = machine.setting("dos", "lfn", "true");
    }
    if let Some(cycles) = options.cycles {
        machine = machine.cycles(cycles);
    }
    eprintln!("C: is {}", home.drive().display());
    let mut commands = Vec::new();
    if in_terminal {
        // A terminal shows only text.
        commands.push("SET PILOTA=/PLAIN".to_owned());
    }
    for Mount { letter, folder, .. } in mounts::usable(&home.mounts(), &wanted)? {
        eprintln!("{letter}: is {}", folder.display());
        if wanted.contains(&folder) {
            commands.push(format!("PILOTA /SCAN {letter}:\\"));
        }
        machine = machine.mount(letter, folder);
    }
    let mut commands: Vec<_> = commands.iter().map(String::as_str).collect();
    commands.extend(["PILOTA", "if errorlevel 1 pause"]);
    if in_terminal {
        terminal::show(machine.start_live(&commands)?)
    } else {
        machine.open_window(&commands)
    }
}

/// One name for a folder however it was typed, so that it keeps its drive letter.
fn real_folder(folder: &Path) -> Result<PathBuf> {
    if !fs::metadata(folder).map_err(Error::at(folder))?.is_dir() {
        fail!("{} is not a folder", folder.display());
    }
    // The canonical form on Windows begins with \\?\, which DOSBox-X does not take.
    Ok(if cfg!(windows) { std::path::absolute(folder)? } else { fs::canonicalize(folder)? })
}

fn has_display() -> bool {
    let set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    match env::consts::OS {
        "windows" | "macos" => !set("SSH_CONNECTION"),
        _ => set("DISPLAY") || set("WAYLAND_DISPLAY"),
    }
}
