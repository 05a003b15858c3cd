//! `SFV FILE...` lists files with their checksums, and `SFV /C LIST` checks them against a list.
#![no_std]

extern crate alloc;

use alloc::vec::Vec;
use pilota::base::Arg::{Switch, Word};
use pilota::base::{Key, Text, parse, path};
use pilota::dos::{self, Directory, Error, File, Path, Reader, console, keyboard};
use pilota::{eprint, eprintln, println};

pilota::entry!(run);

/// Returns 0 if all is well, 1 if a file is not, and 2 for a wrong command or Esc.
fn run() -> u8 {
    dos::catch_errors();
    let arguments: Vec<_> = dos::arguments().collect();
    let mut all_well = true;
    match arguments[..] {
        [Switch(b"C" | b"c"), Word(list)] => all_well = reported(list, check(list)),
        [Word(_), ..] if arguments.iter().all(|argument| matches!(argument, Word(_))) => {
            for Word(pattern) | Switch(pattern) in arguments {
                all_well &= reported(pattern, make(pattern));
            }
        }
        _ => {
            eprintln!("Usage: SFV FILE... >LIST.SFV, or SFV /C LIST.SFV");
            return 2;
        }
    }
    u8::from(!all_well)
}

fn reported(name: &[u8], result: dos::Result<bool>) -> bool {
    result.unwrap_or_else(|error| {
        console::eprint(name);
        eprintln!(": {error}");
        false
    })
}

static CRC32: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

fn checksum(name: &[u8]) -> dos::Result<u32> {
    let (mut file, mut digest) = (File::open(name)?, CRC32.digest());
    let (mut buffer, mut kilobytes) = ([0; 8192], 0u32);
    loop {
        let count = file.read(&mut buffer)?;
        digest.update(&buffer[..count]);
        if keyboard::poll() == Some(Key::ESCAPE) {
            eprintln!("Stopped  ");
            dos::exit(2);
        }
        if count < buffer.len() {
            eprint!("         \r");
            return Ok(digest.finalize());
        }
        kilobytes += 8;
        eprint!("{kilobytes} KB\r");
    }
}

/// The path of `name` in the folder of `neighbour`.
fn beside(neighbour: &[u8], name: &[u8]) -> dos::Result<Path> {
    let mut full = Path::new();
    full.add(path::folder(neighbour)).add(name);
    if full.overflowed() { Err(Error::PATH_NOT_FOUND) } else { Ok(full) }
}

fn make(pattern: &[u8]) -> dos::Result<bool> {
    let (mut search, mut names) = (Directory::new(), Vec::new());
    let mut found = search.first(pattern)?;
    while found {
        // A list would otherwise hold itself, half written.
        if !search.is_directory() && !parse::same(path::extension(search.name()), b".SFV") {
            names.push(search.name().to_vec());
        }
        found = search.advance()?;
    }
    if names.is_empty() {
        return Err(Error::FILE_NOT_FOUND);
    }
    names.sort();
    let list = |name: &[u8]| {
        let sum = checksum(&beside(pattern, name)?)?;
        console::print(name);
        println!(" {sum:08X}");
        Ok(true)
    };
    Ok(names.iter().filter(|name| !reported(name, list(name))).count() == 0)
}

/// The name and the checksum in a line such as `GOAT.TBL 1C291CA3`.
fn entry(line: &[u8]) -> Option<(&[u8], u32)> {
    let (name, digits) = line.split_at(line.iter().rposition(u8::is_ascii_whitespace)?);
    let digits = str::from_utf8(&digits[1..]).ok().filter(|digits| digits.len() == 8)?;
    Some((parse::trim(name), u32::from_str_radix(digits, 16).ok()?))
}

fn check(list: &[u8]) -> dos::Result<bool> {
    let (mut buffer, mut line) = ([0; 512], Text::<128>::new());
    let mut reader = Reader::new(File::open(list)?, &mut buffer);
    let (mut number, mut good, mut bad) = (0u32, 0u32, 0u32);
    while reader.read_line(&mut line) {
        number += 1;
        let text = parse::trim(&line);
        if text.is_empty() || text.starts_with(b";") {
            continue;
        }
        let Some((name, sum)) = entry(text).filter(|_| !line.overflowed()) else {
            eprintln!("Line {number} is not a name and eight hexadecimal digits");
            bad += 1;
            continue;
        };
        let same = beside(list, name).and_then(|file| checksum(&file)).map(|found| found == sum);
        if same == Ok(false) {
            console::print(name);
            println!(" differs");
        }
        if reported(name, same) {
            good += 1;
        } else {
            bad += 1;
        }
    }
    reader.result()?;
    println!("{good} good, {bad} bad");
    Ok(bad == 0 && good > 0)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_line_gives_a_name_and_a_checksum() {
        assert_eq!(super::entry(b"GOAT.TBL  1c291ca3"), Some((&b"GOAT.TBL"[..], 0x1C29_1CA3)));
        assert_eq!(super::entry(b"GOAT.TBL 1C29"), None);
    }
}
