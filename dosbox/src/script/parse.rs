//! Turns one script line into a command.

use super::words::Words;
use crate::{Button, Key, Profile, Result, cp437, fail, keys};

pub enum Command {
    Machines(Vec<Profile>),
    Hardware(Hardware),
    Timeout(f64),
    File { name: String, contents: Vec<u8> },
    Copy { source: String, name: Option<String> },
    Delete(String),
    Insert(Floppy),
    Action(Action),
    Expect(Expectation),
}

/// A part of the machine, which must be settled before it starts.
pub enum Hardware {
    Memory(u32),
    Cycles(u32),
    Ems(bool),
    Xms(bool),
    Mouse(bool),
    Mount(char, String),
    Floppy(Floppy),
    Boot(String),
    FixedDisk(String),
}

/// A floppy for drive A: or B:. Without an image it is made of the files on C:.
pub struct Floppy {
    pub letter: char,
    pub image: Option<String>,
    pub protected: bool,
}

pub enum Action {
    Run(String),
    Pipe { command: String, input: String },
    Keys(Vec<Key>),
    Interrupt(String),
    Press(String),
    Release(String),
    Click(Place, Button),
    Drag(Place, Place),
    Point(usize, usize, Option<Button>),
    WaitFor(String),
    WaitGone(String),
    WaitIdle,
    WaitExit,
    WaitSeconds(f64),
    Remember(String),
    Compare { name: String, ignored_rows: Vec<usize> },
    Screenshot(String),
    Print,
}

pub enum Expectation {
    Text(String, Option<(usize, usize)>),
    NoText(String),
    Attribute(u8, Place),
    Cursor(Option<(usize, usize)>),
    Mode(u8),
    Exit(u8),
    Output(String),
    File(String, FileCheck),
    IntactMemory,
    Pixel { x: usize, y: usize, colour: u32 },
    Picture(String),
    Tones(Vec<f64>),
    NoTone,
}

pub enum FileCheck {
    Exists,
    Absent,
    Size(usize),
    Holds(String),
}

/// A cell, by its row and column or by the text that begins there.
pub enum Place {
    At(usize, usize),
    Of(String),
}

/// Returns `None` for a blank line or a comment.
pub fn line(line: &str) -> Result<Option<Command>> {
    let line = line.trim();
    // DOS gives quotes and # its own meanings, so `run` takes its line as it stands.
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    if first.eq_ignore_ascii_case("run") {
        if rest.is_empty() {
            fail!("the DOS command is missing");
        }
        return Ok(Some(Command::Action(Action::Run(rest.trim().to_owned()))));
    }
    let mut words = Words::split(line)?;
    let Some(name) = words.optional() else { return Ok(None) };
    let command = command(&name.to_ascii_lowercase(), &mut words)?;
    words.finish()?;
    Ok(Some(command))
}

fn command(name: &str, words: &mut Words) -> Result<Command> {
    Ok(match name {
        "machine" => {
            let profile = |words: &mut Words| words.word("the machine's name")?.parse();
            Command::Machines([vec![profile(words)?], words.all(profile)?].concat())
        }
        "memory" => Command::Hardware(Hardware::Memory(words.number("a size in KB")?)),
        "cycles" => Command::Hardware(Hardware::Cycles(words.number("a number of cycles")?)),
        "ems" => Command::Hardware(Hardware::Ems(switch(words)?)),
        "xms" => Command::Hardware(Hardware::Xms(switch(words)?)),
        "mouse" => Command::Hardware(Hardware::Mouse(switch(words)?)),
        "mount" => Command::Hardware(Hardware::Mount(letter(words)?, words.word("the folder")?)),
        "floppy" => Command::Hardware(Hardware::Floppy(floppy(words)?)),
        "insert" => Command::Insert(floppy(words)?),
        "disk" => Command::Hardware(Hardware::FixedDisk(words.word("the image")?)),
        "boot" => Command::Hardware(Hardware::Boot(words.word("the image")?)),
        "timeout" => Command::Timeout(seconds(words)?),
        "file" => {
            let name = words.word("the file's name")?;
            Command::File { name, contents: cp437::encode(&lines(words)?)? }
        }
        "copy" => Command::Copy { source: words.word("the file")?, name: words.optional() },
        "delete" => Command::Delete(words.word("the file's name")?),
        "expect" => Command::Expect(expectation(words)?),
        _ => Command::Action(action(name, words)?),
    })
}

fn action(name: &str, words: &mut Words) -> Result<Action> {
    Ok(match name {
        "pipe" => Action::Pipe { command: words.text()?, input: lines(words)? },
        "type" => {
            let mut keys: Vec<_> = words.text()?.chars().map(Key::typing).collect::<Result<_>>()?;
            if !words.is_empty() {
                keys.extend(Key::list(&key_names(words)?)?);
            }
            Action::Keys(keys)
        }
        "key" => Action::Keys(Key::list(&key_names(words)?)?),
        "interrupt" => {
            let names = key_names(words)?;
            Key::list(&names)?;
            Action::Interrupt(names)
        }
        "click" => {
            let button = if words.keyword("right") { Button::Right } else { Button::Left };
            if words.keyword("pixel") {
                let (x, y) = x_and_y(words)?;
                Action::Point(x, y, Some(button))
            } else {
                Action::Click(place(words)?, button)
            }
        }
        "drag" => Action::Drag(place(words)?, place(words)?),
        "point" => x_and_y(words).map(|(x, y)| Action::Point(x, y, None))?,
        "press" | "release" => {
            let names = key_names(words)?;
            keys::scan_codes(&names)?;
            if name == "press" { Action::Press(names) } else { Action::Release(names) }
        }
        "wait" if words.next_is_quoted() => Action::WaitFor(words.text()?),
        "wait" if words.keyword("gone") => Action::WaitGone(words.text()?),
        "wait" if words.keyword("idle") => Action::WaitIdle,
        "wait" if words.keyword("exit") => Action::WaitExit,
        "wait" => match seconds(words) {
            Ok(seconds) => Action::WaitSeconds(seconds),
            Err(_) => {
                fail!("wait takes \"text\", gone \"text\", idle, exit or a number of seconds")
            }
        },
        "remember" => Action::Remember(words.word("a name for the screen")?),
        "compare" => {
            let name = words.word("the remembered screen's name")?;
            let except = words.keyword("except");
            let ignored_rows =
                if except { words.all(|words| words.number("a row"))? } else { vec![] };
            Action::Compare { name, ignored_rows }
        }
        "screenshot" => Action::Screenshot(words.word("the PNG file's name")?),
        "print" => Action::Print,
        _ => fail!("there is no command '{name}'; `pilota script --help` lists them"),
    })
}

fn expectation(words: &mut Words) -> Result<Expectation> {
    if words.next_is_quoted() {
        let text = words.text()?;
        let at = words.keyword("at").then(|| row_and_column(words)).transpose()?;
        return Ok(Expectation::Text(text, at));
    }
    Ok(match words.word("what to expect")?.to_ascii_lowercase().as_str() {
        "no" if words.keyword("file") => {
            Expectation::File(words.word("the file's name")?, FileCheck::Absent)
        }
        "no" if words.keyword("tone") => Expectation::NoTone,
        "no" => Expectation::NoText(words.text()?),
        "attribute" => {
            let digits = words.word("the attribute")?;
            let Ok(attribute) = u8::from_str_radix(&digits, 16) else {
                fail!("an attribute is two hexadecimal digits, not '{digits}'");
            };
            words.keyword("at");
            Expectation::Attribute(attribute, place(words)?)
        }
        "cursor" if words.keyword("hidden") => Expectation::Cursor(None),
        "cursor" => {
            words.keyword("at");
            Expectation::Cursor(Some(row_and_column(words)?))
        }
        "mode" => Expectation::Mode(words.number("a video mode")?),
        "exit" => Expectation::Exit(words.number("an exit code from 0 to 255")?),
        "output" => Expectation::Output(words.text()? + "\n" + &lines(words)?),
        "file" => {
            let name = words.word("the file's name")?;
            let check = if words.is_empty() {
                FileCheck::Exists
            } else if words.keyword("size") {
                FileCheck::Size(words.number("a size in bytes")?)
            } else {
                FileCheck::Holds(words.text()?)
            };
            Expectation::File(name, check)
        }
        "pixel" => {
            let ((x, y), digits) = (x_and_y(words)?, words.word("the colour")?);
            match u32::from_str_radix(&digits, 16) {
                Ok(colour) if digits.len() == 6 => Expectation::Pixel { x, y, colour },
                _ => fail!("a colour is six hexadecimal digits, RRGGBB, not '{digits}'"),
            }
        }
        "picture" => Expectation::Picture(words.word("the PNG file's name")?),
        "tone" => Expectation::Tones(words.all(pitch)?),
        "memory" if words.keyword("intact") => Expectation::IntactMemory,
        other => fail!(
            "cannot expect '{other}'; try \"text\", no, attribute, cursor, mode, exit, output, \
             file, pixel, picture, tone or memory intact"
        ),
    })
}

fn lines(words: &mut Words) -> Result<String> {
    Ok(words.all(|words| Ok(words.text()? + "\n"))?.concat())
}

fn key_names(words: &mut Words) -> Result<String> {
    let key = |words: &mut Words| words.word("a key");
    Ok([vec![key(words)?], words.all(key)?].concat().join(" "))
}

fn switch(words: &mut Words) -> Result<bool> {
    let on = words.keyword("on");
    if !on && !words.keyword("off") {
        fail!("expected on or off");
    }
    Ok(on)
}

fn letter(words: &mut Words) -> Result<char> {
    let word = words.word("the drive letter")?;
    match word.strip_suffix(':').unwrap_or(&word).parse::<char>() {
        Ok(letter) if letter.is_ascii_alphabetic() => Ok(letter),
        _ => fail!("expected a drive letter, not '{word}'"),
    }
}

fn floppy(words: &mut Words) -> Result<Floppy> {
    let letter = letter(words)?.to_ascii_uppercase();
    if !matches!(letter, 'A' | 'B') {
        fail!("a floppy goes in A: or B:, not {letter}:");
    }
    let (protected, image) = (words.keyword("protected"), words.optional());
    Ok(Floppy { letter, image, protected: protected || words.keyword("protected") })
}

fn seconds(words: &mut Words) -> Result<f64> {
    let seconds: f64 = words.number("a number of seconds")?;
    if !(0.0..=86_400.0).contains(&seconds) {
        fail!("a time goes from 0 to 86400 seconds");
    }
    Ok(seconds)
}

fn row_and_column(words: &mut Words) -> Result<(usize, usize)> {
    Ok((words.number::<u8>("a row")?.into(), words.number::<u8>("a column")?.into()))
}

fn x_and_y(words: &mut Words) -> Result<(usize, usize)> {
    Ok((words.number::<u16>("the pixel's x")?.into(), words.number::<u16>("the pixel's y")?.into()))
}

fn pitch(words: &mut Words) -> Result<f64> {
    let hertz: f64 = words.number("a pitch in hertz")?;
    if !(19.0..=5000.0).contains(&hertz) {
        fail!("a pitch goes from 19 to 5000 hertz");
    }
    Ok(hertz)
}

fn place(words: &mut Words) -> Result<Place> {
    if words.next_is_quoted() {
        return Ok(Place::Of(words.text()?));
    }
    row_and_column(words).map(|(row, column)| Place::At(row, column))
}
