//! `pilota dist`: the DOS files as a folder, a zip and floppy images. Always the same bytes.
//!
//! The zip also records what the last run wrote, which tells the user's changes from an upgrade's.

use std::fs;
use std::io::{self, Cursor, Read, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use pilota_dosbox::floppy::{self, File, Format};
use pilota_dosbox::{Error, Result, fail, release};
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipArchive, ZipWriter};

use crate::embedded::DISK;
use crate::files::{draft_of, read, replace};

#[derive(Args)]
pub struct Options {
    /// The folder to write into
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Also write an image of this size: 720 or 1440
    #[arg(long = "image", value_name = "KB", value_delimiter = ',')]
    images: Vec<Format>,
    /// Replace the files and images that you have changed too
    #[arg(long)]
    force: bool,
}

pub fn run(options: &Options) -> Result {
    let (disk, zip_path) = (options.folder.join("disk"), options.folder.join("pilota.zip"));
    fs::create_dir_all(&disk).map_err(Error::at(&disk))?;
    let files: Vec<File> = DISK.iter().map(|&(name, bytes)| (name.into(), bytes.into())).collect();
    let images = release::images(&files, release::OPTIONAL, &options.images)?;

    let (mut ours, mut changed_in_zip) = (files.clone(), Vec::new());
    if let Some(old) = read(&zip_path)? {
        match unzip(&old) {
            Ok((written, changed)) => (ours, changed_in_zip) = ([ours, written].concat(), changed),
            Err(_) => changed_in_zip.push("it is no zip file".to_owned()),
        }
    }

    let mut kept = 0;
    for (name, bytes) in &files {
        let path = disk.join(name);
        let is_changed = read(&path)?.is_some_and(|old| !ours.contains(&(name.clone(), old)));
        let yours = if is_changed { Some(path.clone()) } else { draft_of(&path) };
        if let Some(yours) = yours.filter(|_| !options.force) {
            eprintln!("Keeping your {}; --force installs this version's {name}.", yours.display());
            kept += 1;
        } else {
            replace(&path, bytes)?;
        }
    }
    println!("{}: {} files", disk.display(), files.len() - kept);

    let mut refusals = String::new();
    let mut write = |path: &Path, bytes: &[u8], changes: Vec<String>| {
        if changes.is_empty() || options.force {
            replace(path, bytes)?;
            println!("{}: {} bytes", path.display(), bytes.len());
        } else {
            refusals += &format!("{} has your changes: {}\n", path.display(), changes.join(", "));
        }
        Result::Ok(())
    };
    ours.sort();
    ours.dedup();
    ours.extend(release::packed(&ours));
    for (name, image) in images {
        let path = options.folder.join(name);
        let changes = read(&path)?.map_or_else(Vec::new, |old| changes_in_image(&old, &ours));
        write(&path, &image, changes)?;
    }
    // Last, so that a run that is cut short leaves the record of the one before.
    write(&zip_path, &zip().map_err(Error::new)?, changed_in_zip)?;
    if !refusals.is_empty() {
        fail!(
            "{refusals}Those are left as they were. Move them away, or replace them with --force."
        );
    }
    println!("The disk holds no DOS and does not boot: start DOS first, then type PILOTA.");
    Ok(())
}

/// What makes `image` other than one that was written here, from files of `ours`.
fn changes_in_image(image: &[u8], ours: &[File]) -> Vec<String> {
    let Ok(files) = files_in_image(image) else {
        return vec!["it is no floppy that can be read".to_owned()];
    };
    let foreign = files.iter().filter(|file| !ours.contains(file));
    let mut changes: Vec<_> = foreign.map(|(name, _)| name.clone()).collect();
    let rebuilt =
        (image.len() / 1024).to_string().parse().and_then(|size| floppy::image(size, &files));
    if changes.is_empty() && !rebuilt.is_ok_and(|rebuilt| rebuilt == image) {
        changes.push("a file deleted or touched, or another boot sector".to_owned());
    }
    changes
}

/// The root folder, in its order. A folder in it is an empty file whose name ends in `\`.
fn files_in_image(image: &[u8]) -> io::Result<Vec<File>> {
    let disk = fatfs::FileSystem::new(Cursor::new(image.to_vec()), fatfs::FsOptions::new())?;
    let mut files = Vec::new();
    for entry in disk.root_dir().iter() {
        let (entry, mut bytes) = (entry?, Vec::new());
        if entry.is_file() {
            entry.to_file().take(image.len() as u64).read_to_end(&mut bytes)?;
        }
        files.push((entry.file_name() + if entry.is_dir() { "\\" } else { "" }, bytes));
    }
    Ok(files)
}

fn release_date() -> DateTime {
    DateTime::from_date_and_time(1987, 11, 1, 0, 0, 0).expect("a valid date")
}

fn zip() -> ZipResult<Vec<u8>> {
    let options = SimpleFileOptions::default().last_modified_time(release_date());
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in DISK {
        zip.start_file(name, options)?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// The files that bear our date, and the names of the others.
fn unzip(bytes: &[u8]) -> ZipResult<(Vec<File>, Vec<String>)> {
    let mut zip = ZipArchive::new(Cursor::new(bytes))?;
    let (mut ours, mut others) = (Vec::new(), Vec::new());
    for index in 0..zip.len() {
        let (mut entry, mut bytes) = (zip.by_index(index)?, Vec::new());
        if entry.last_modified() == Some(release_date()) {
            entry.read_to_end(&mut bytes)?;
            ours.push((entry.name().to_owned(), bytes));
        } else {
            others.push(entry.name().to_owned());
        }
    }
    Ok((ours, others))
}
