//! `pilota script`: runs test scripts.

use std::path::PathBuf;

use clap::Args;
use pilota_dosbox::{Profile, Result, Script, fail};

use crate::embedded;

pub const LANGUAGE: &str = r#"A script has one command a line. Rows and columns count from 0.
Drive C: is a scratch folder that starts with a copy of Pilota's disk.

  machine NAME...      memory KB        ems|xms|mouse on|off      cycles N
  mount D FOLDER       floppy A|B [IMAGE] [protected]             boot IMAGE|C:
  disk IMAGE           insert A|B [IMAGE] [protected]
  copy PATH [NAME]     file NAME "line"...                        delete NAME

  run COMMAND          pipe "COMMAND" "input line"...             timeout SECONDS
  type "text"          key Enter Down*2 Alt+X F1                  interrupt KEY...
  press KEY...         release KEY...                             point X Y
  click [right] ROW COLUMN|"text"|pixel X Y
  wait "text"          wait gone "text"     wait idle|exit|SECONDS

  expect "text" [at ROW COLUMN]             expect no "text"
  expect attribute HEX at ROW COLUMN|"text" expect cursor ROW COLUMN|hidden
  expect exit N        expect mode N        expect output "line"...
  expect file NAME ["text"|size N]          expect no file NAME
  expect pixel X Y RRGGBB                   expect picture FILE.png
  expect tone [HERTZ...]                    expect no tone
  expect memory intact
  remember NAME        compare NAME [except ROW...]
  screenshot FILE.png  print"#;

#[derive(Args)]
pub struct Options {
    /// The scripts to run
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Use this machine in place of those that the script names
    #[arg(short, long, value_name = "NAME")]
    machine: Vec<Profile>,
}

pub fn run(options: &Options) -> Result {
    let scripts =
        options.files.iter().map(|file| Script::load(file)).collect::<Result<Vec<_>>>()?;
    let (mut runs, mut failures) = (0, 0);
    for (file, script) in options.files.iter().zip(scripts) {
        let profiles =
            if options.machine.is_empty() { script.profiles() } else { &options.machine };
        for &profile in profiles {
            runs += 1;
            match script.run(profile, &embedded::disk()?) {
                Ok(()) => println!("ok: {} on {profile}", file.display()),
                Err(error) => {
                    failures += 1;
                    eprintln!("{error}");
                }
            }
        }
    }
    if failures > 0 {
        fail!("{failures} of {runs} failed");
    }
    Ok(())
}
