//! `pilota import`: folders and zips with long names become a tree for a DOS disk.
//!
//! New games are first written to a folder of their own, and move into place together with the
//! menu and the ledger. So an import that is interrupted leaves nothing that the next would repeat.

mod contents;
mod finding;
mod into_image;
mod item;
mod ledger;
mod lists;
mod menu;
mod pictures;
mod room;
mod shelves;
mod staging;

use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use pilota_dosbox::{Error, Result, fail};
use pilota_programs::menu::record::MAX_ENTRIES;

use contents::Contents;
use ledger::Ledger;
use menu::Menu;
use room::Room;
use shelves::Shelves;
use staging::Game;

const STAGE: &str = "IMPORT.TMP";

#[derive(Args)]
#[group(id = "import")]
pub struct Options {
    /// Folders of games and zips, single zips, a TDL folder, or an RLoader LIST.TXT
    #[arg(required = true, value_name = "SOURCE")]
    sources: Vec<PathBuf>,
    /// The folder to make or add to, for copying to the DOS disk. Or an image from `pilota dist --dos`
    #[arg(long, value_name = "DIR")]
    to: PathBuf,
    /// Unpack the zips now, instead of each at its first start
    #[arg(long)]
    unpack: bool,
    /// Leave out, and name, what would not fit a disk of this size, such as 32M or 2G
    #[arg(long, value_name = "SIZE", value_parser = room::parse_size)]
    size: Option<u64>,
}

/// Says what is left out, and counts it.
pub struct Report {
    bar: ProgressBar,
    skipped: usize,
    unfitting: usize,
}

impl Report {
    pub fn note(&self, path: &Path, remark: impl std::fmt::Display) {
        self.bar.suspend(|| eprintln!("{}: {remark}", path.display()));
    }

    pub fn skip(&mut self, path: &Path, cause: impl std::fmt::Display) {
        self.skipped += 1;
        self.note(path, format!("skipped: {cause}"));
    }

    fn refuse(&mut self, path: &Path, holder: &str) {
        self.unfitting += 1;
        self.note(path, format!("does not fit {holder}"));
    }

    /// Without a terminal there is no bar, so a long import says how far it is now and then.
    fn advance(&self) {
        self.bar.inc(1);
        if self.bar.is_hidden() && self.bar.position().is_multiple_of(1000) {
            eprintln!("{} of {}", self.bar.position(), self.bar.length().unwrap_or(0));
        }
    }
}

pub fn run(options: &Options) -> Result {
    let sources =
        options.sources.iter().map(|source| fs::canonicalize(source).map_err(Error::at(source)));
    let (sources, to) = (sources.collect::<Result<Vec<_>>>()?, resolved(&options.to)?);
    if let Some(source) =
        sources.iter().find(|source| to.starts_with(source) || source.starts_with(&to))
    {
        fail!(
            "{} and {} lie one within the other; sources are never changed",
            to.display(),
            source.display()
        );
    }
    let summary = if options.to.is_file() {
        into_image::through_folder(&options.to, |folder, room| {
            import(options, &sources, folder, Some(room))
        })?
    } else if to.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("img"))
        && !to.exists()
    {
        fail!("there is no image {}; `pilota dist --dos` makes one", options.to.display());
    } else {
        import(options, &sources, &to, None)?
    };
    println!("{}: {summary}", options.to.display());
    Ok(())
}

/// Adds to the folder `to`, which stands for a disk that has `room` left if that is known.
fn import(options: &Options, sources: &[PathBuf], to: &Path, room: Option<Room>) -> Result<String> {
    let mut report = Report {
        bar: ProgressBar::new_spinner().with_message("Looking for games"),
        skipped: 0,
        unfitting: 0,
    };
    let items = finding::find(sources, &mut report);
    fs::create_dir_all(to).map_err(Error::at(to))?;
    let (mut ledger, stage) = (Ledger::read(to)?, to.join(STAGE));
    fs::remove_dir_all(&stage).ok();
    ledger.install_programs(to, &report)?;
    let (mut menu, mut shelves) = (Menu::open(to)?, Shelves::of(to));
    let must_all_fit = room.is_some() && options.size.is_none();
    let mut room = Room::of(to, options.size)?.within(room);

    report.bar.finish_and_clear();
    let style =
        ProgressStyle::with_template("{bar:30} {pos} of {len} {wide_msg}").map_err(Error::new)?;
    report.bar = ProgressBar::new(items.len() as u64).with_style(style);
    let (mut entries, mut known) = (Vec::new(), 0);
    for item in &items {
        report.advance();
        report.bar.set_message(item.name.clone());
        let contents = match Contents::of(item) {
            Ok(contents) => contents,
            Err(cause) => {
                report.skip(&item.path, cause);
                continue;
            }
        };
        if ledger.has(&contents.key) {
            known += 1;
        } else if menu.count() + entries.len() >= MAX_ENTRIES.into() {
            report.refuse(&item.path, &format!("a menu, which holds {MAX_ENTRIES} entries"));
        } else {
            match Game::new(item, &contents, options.unpack, &mut shelves, &report) {
                Ok(game) if !room.take(game.sizes()) => report.refuse(&item.path, "the disk"),
                Ok(mut game) => {
                    game.write(&stage)?;
                    ledger.add(&contents.key);
                    entries.push(game.entry);
                }
                Err(cause) => report.skip(&item.path, cause),
            }
        }
    }
    report.bar.finish_and_clear();
    if must_all_fit && report.unfitting > 0 {
        fail!(
            "{} has no room for {} of the games, and is as it was. `pilota dist --fixed-disk MB` \
             makes a larger one, and --size takes what fits",
            options.to.display(),
            report.unfitting
        );
    }
    staging::move_in(&stage, to)?;
    let added = entries.len();
    menu.add(entries)?;
    ledger.write(to)?;
    let Report { skipped, unfitting, .. } = report;
    Ok(format!("{added} added, {known} there already, {skipped} skipped, {unfitting} did not fit."))
}

/// `path` without links, though its end may not exist yet.
fn resolved(path: &Path) -> Result<PathBuf> {
    let path = std::path::absolute(path).map_err(Error::at(path))?;
    let real =
        |above: &Path| Some(fs::canonicalize(above).ok()?.join(path.strip_prefix(above).ok()?));
    Ok(path.ancestors().find_map(real).unwrap_or(path))
}
