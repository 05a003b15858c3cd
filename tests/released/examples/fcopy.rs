//! `FCOPY FROM TO` copies a file. It never writes over one, and leaves no half of one.
#![no_std]

use pilota::base::Arg::Word;
use pilota::dos::{self, Error, File, console};

pilota::entry!(run);

fn run() -> u8 {
    dos::catch_errors();
    let mut arguments = dos::arguments();
    let (Some(Word(from)), Some(Word(to)), None) =
        (arguments.next(), arguments.next(), arguments.next())
    else {
        console::eprintln("Usage: FCOPY FROM TO");
        return 1;
    };
    if dos::exists(to) {
        return fail(to, b"It is there already");
    }
    let mut source = match File::open(from) {
        Ok(file) => file,
        Err(error) => return fail(from, error.sentence()),
    };
    if let Err(error) = File::create(to).and_then(|target| copy(&mut source, target)) {
        let _ = dos::remove(to);
        return fail(to, error.sentence());
    }
    0
}

fn copy(source: &mut File, mut target: File) -> Result<(), Error> {
    let mut buffer = [0; 8192];
    loop {
        match source.read(&mut buffer)? {
            0 => return target.close(),
            count => target.write(&buffer[..count])?,
        }
    }
}

fn fail(path: &[u8], cause: &[u8]) -> u8 {
    console::eprint(path);
    console::eprint(": ");
    console::eprintln(cause);
    1
}
