//! `pilota dist`: the DOS files as a folder, a zip and disk images. Always the same bytes.
//!
//! The zip also records what the last run wrote, which tells the user's changes from an upgrade's.

use std::fs;
use std::io::{Cursor, Read, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use pilota_dosbox::floppy::{File, Format};
use pilota_dosbox::system::System;
use pilota_dosbox::{Error, Result, fail, fat, fixed_disk, release};
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipArchive, ZipWriter};

use crate::embedded::DISK;
use crate::files::{draft_of, read, replace};

/// The part of a disk's first sector that is the same at every size.
const BOOT_CODE: std::ops::Range<usize> = 62..446;

#[derive(Args)]
pub struct Options {
    /// The folder to write into
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Also write an image of this size: 720 or 1440
    #[arg(long = "image", value_name = "KB", value_delimiter = ',')]
    images: Vec<Format>,
    /// Take DOS from this image of a boot floppy, and write larger floppies and a fixed disk that
    /// start straight into the menu
    #[arg(long, value_name = "IMAGE")]
    dos: Option<PathBuf>,
    /// The size of that fixed disk, from 10 to 504 [default: 20; 10 for DOS 2]
    #[arg(long, value_name = "MB", requires = "dos", value_parser = parse_megabytes)]
    fixed_disk: Option<u16>,
    /// Replace the files and images that you have changed too
    #[arg(long)]
    force: bool,
}

pub fn run(options: &Options) -> Result {
    let (disk, zip_path) = (options.folder.join("disk"), options.folder.join("pilota.zip"));
    let files: Vec<File> = DISK.iter().map(|&(name, bytes)| (name.into(), bytes.into())).collect();
    let system = options.dos.as_deref().map(System::read).transpose()?;
    let images = match &system {
        Some(system) => boot_images(&files, options, system)?,
        None => release::images(&files, release::OPTIONAL, &options.images)?,
    };
    fs::create_dir_all(&disk).map_err(Error::at(&disk))?;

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
    for folder in [None, Some(fixed_disk::FOLDER)] {
        ours.extend(system.iter().flat_map(|system| system.start_up_files(folder)));
    }
    let no_boot = images[0].1[BOOT_CODE].to_vec();
    for (name, image) in images {
        let path = options.folder.join(name);
        let changes = read(&path)?.map_or_else(Vec::new, |old| {
            changes_in_image(old, &ours, [&no_boot, &image[BOOT_CODE]])
        });
        write(&path, &image, changes)?;
    }
    // Last, so that a run that is cut short leaves the record of the one before.
    write(&zip_path, &zip().map_err(Error::new)?, changed_in_zip)?;
    if !refusals.is_empty() {
        fail!(
            "{refusals}Those are left as they were. Move them away, or replace them with --force."
        );
    }
    println!(
        "{}",
        match system {
            Some(_) => "The 360 KB disks hold no DOS. The others start straight into the menu.",
            None => "The disk holds no DOS and does not boot: start DOS first, then type PILOTA.",
        }
    );
    Ok(())
}

fn parse_megabytes(text: &str) -> std::result::Result<u16, &'static str> {
    let number = text.trim_end_matches(['M', 'm', 'B', 'b', ' ']).parse().ok();
    number
        .filter(|size| fixed_disk::SIZES.contains(size))
        .ok_or("a fixed disk has from 10 to 504 MB")
}

/// The two 360 KB floppies, which have no room for DOS, and the disks that boot.
fn boot_images(files: &[File], options: &Options, system: &System) -> Result<Vec<File>> {
    let mut images = release::images(files, release::OPTIONAL, &[])?;
    let mut sizes = options.images.clone();
    sizes.retain(|&size| size != Format::Kb360);
    if sizes.is_empty() {
        sizes = release::bootable_sizes(system);
    }
    for size in sizes {
        let (image, left_out) = release::boot_floppy(files, size, system)?;
        if !left_out.is_empty() {
            eprintln!("Beside DOS, {} has no room for {}.", image.0, left_out.join(", "));
        }
        images.push(image);
    }
    let megabytes = options.fixed_disk.unwrap_or(if system.version < 300 { 10 } else { 20 });
    images.push(("pilota-fixed.img".to_owned(), fixed_disk::image(system, megabytes, files)?));
    Ok(images)
}

/// What makes `image` other than one that was written here, from files of `ours` and one of `boot_codes`.
fn changes_in_image(mut image: Vec<u8>, ours: &[File], boot_codes: [&[u8]; 2]) -> Vec<String> {
    let has_our_code = image.get(BOOT_CODE).is_some_and(|code| boot_codes.contains(&code));
    let read = |volume: &mut [u8]| {
        Ok((fat::open(volume, |root, _, _| Ok(fat::walk(root)?))?, fat::has_deleted_file(volume)))
    };
    let Ok((found, has_deleted)) = fixed_disk::volume_of(&mut image).and_then(read) else {
        return vec!["it is no disk that can be read".to_owned()];
    };
    let own_folder = format!("{}\\", fixed_disk::FOLDER);
    let is_ours = |(path, bytes): &File| {
        let name = path.strip_prefix(&own_folder).unwrap_or(path);
        name.is_empty() || ours.iter().any(|file| file.0 == name && file.1 == *bytes)
    };
    let foreign = found.iter().filter(|found| !is_ours(&found.file));
    let mut changes: Vec<_> = foreign.map(|found| found.file.0.clone()).collect();
    if changes.is_empty()
        && (has_deleted || !has_our_code || !found.iter().all(|found| found.has_our_date))
    {
        changes.push("a file deleted or touched, or another boot sector".to_owned());
    }
    changes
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
