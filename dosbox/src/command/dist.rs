//! `pilota dist`: the DOS files as a folder, a zip and floppy images. Always the same bytes.

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use pilota_dosbox::floppy::Format;
use pilota_dosbox::{Error, Result, release};
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipWriter};

use crate::embedded::DISK;

#[derive(Args)]
pub struct Options {
    /// The folder to write into
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Also write an image of this size: 720 or 1440
    #[arg(long = "image", value_name = "KB", value_delimiter = ',')]
    images: Vec<Format>,
}

pub fn run(options: &Options) -> Result {
    let disk = options.folder.join("disk");
    fs::create_dir_all(&disk).map_err(Error::at(&disk))?;
    for (name, bytes) in DISK {
        let path = disk.join(name);
        fs::write(&path, bytes).map_err(Error::at(&path))?;
    }
    println!("{}: {} files", disk.display(), DISK.len());
    write(&options.folder.join("pilota.zip"), &zip().map_err(Error::new)?)?;

    let files: Vec<_> =
        DISK.iter().map(|&(name, bytes)| (name.to_owned(), bytes.to_vec())).collect();
    for (name, image) in release::images(&files, release::OPTIONAL, &options.images)? {
        write(&options.folder.join(name), &image)?;
    }
    println!("The disk holds no DOS and does not boot: start DOS first, then type PILOTA.");
    Ok(())
}

fn write(path: &Path, bytes: &[u8]) -> Result {
    fs::write(path, bytes).map_err(Error::at(path))?;
    println!("{}: {} bytes", path.display(), bytes.len());
    Ok(())
}

fn zip() -> ZipResult<Vec<u8>> {
    let date = DateTime::from_date_and_time(1987, 11, 1, 0, 0, 0).expect("a valid date");
    let options = SimpleFileOptions::default().last_modified_time(date);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in DISK {
        zip.start_file(name, options)?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
