//! Uses the library as a file tool does. It runs on DOS, and natively as a module of the tests.
//!
//! Stack: 4096 bytes.
#![cfg_attr(target_arch = "msp430", no_std)]

use core::fmt::Write;

use pilota::base::{DateTime, Text};
use pilota::dos::console::{Stderr, Stdout};
use pilota::dos::{self, Directory, Error, File, clock};
use pilota::{eprint, eprintln, print, println};

#[cfg(target_arch = "msp430")]
pilota::entry!(run);

/// Copies standard input to standard output, and then reports on the files that it makes.
pub fn run() -> u8 {
    match copy_input().and_then(|()| change_files()) {
        Ok(()) => 0,
        Err(error) => {
            let cause: &dyn core::error::Error = &error;
            eprintln!("{cause}");
            error.number()
        }
    }
}

fn copy_input() -> dos::Result<()> {
    let (mut input, mut output, mut buffer) = (File::stdin()?, File::stdout()?, [0; 100]);
    while let count @ 1.. = input.read(&mut buffer)? {
        output.write(&buffer[..count])?;
    }
    output.close()
}

fn change_files() -> dos::Result<()> {
    for line in 1..=2 {
        writeln!(File::append(b"LOG.TXT")?, "più {line}")?;
    }
    println!("{:?}", File::open_read_write(b"NONE").err().map(Error::number));
    println!("{:?}", write!(File::open(b"LOG.TXT")?, "{}", clock::seed()).map_err(Error::number));

    let mut file = File::create(b"DATA.BIN")?;
    file.seek(70_000)?;
    file.write(b"0123456789")?;
    file.close()?;
    let (mut file, mut pair) = (File::open_read_write(b"DATA.BIN")?, [0; 2]);
    print!("{} {} ", file.position()?, file.seek_end()?);
    file.seek(70_002)?;
    file.read(&mut pair)?;
    file.write(&pair)?;
    file.truncate()?;
    println!("{}", file.position()?);
    file.set_modified(const { DateTime::new(1988, 2, 29, 13, 45, 59).unwrap() })?;
    file.close()?;

    let mut entry = Directory::new();
    entry.first(b"DATA.BIN")?;
    println!("{} {} {}", File::open(b"DATA.BIN")?.modified()?, entry.modified(), entry.size());
    let (written, now) = (File::open(b"LOG.TXT")?.modified()?, clock::now());
    println!("{}", now.date() >= written.date() && now > entry.modified());

    dos::replace_file(b"NEW.TXT", &mut |out| _ = writeln!(out, "{:>4}", 'é'))?;
    let _ = Stdout.write_str("a line that is long enough to be scanned by rows: già €\n");
    println!("{:─<130}{}", 1, core::str::from_utf8(&[b'x'; 130]).unwrap_or_default());
    println!();
    eprint!("{}", Text::<8>::new().capacity());
    let _ = Stderr.write_char('°');
    eprintln!();
    Ok(())
}
