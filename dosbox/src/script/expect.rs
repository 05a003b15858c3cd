//! Checks a script's expectations.

use std::path::PathBuf;

use super::parse::{Expectation, FileCheck, Place};
use crate::tones::is_near;
use crate::{Drive, Result, Session, cp437, fail};

/// `output` is that of the last `pipe`, and `locate_file` finds a picture by its name in the script.
pub fn check(
    wanted: &Expectation,
    session: &mut Session,
    drive: &Drive,
    output: Option<&str>,
    locate_file: impl Fn(&str) -> PathBuf,
) -> Result {
    let screen = session.screen();
    let complaint = match wanted {
        Expectation::Text(text, None) => {
            (!screen.contains(text)).then(|| "the text is not on the screen".to_owned())
        }
        Expectation::Text(text, Some((row, column))) => {
            let (row, column) = locate(&Place::At(*row, *column), session)?;
            let found: String =
                screen.row(row).chars().skip(column).take(text.chars().count()).collect();
            (found != *text).then(|| format!("the screen has \"{found}\" there"))
        }
        Expectation::NoText(text) => screen
            .find(text)
            .map(|(row, column)| format!("the text is at row {row}, column {column}")),
        Expectation::Attribute(attribute, place) => {
            let (row, column) = locate(place, session)?;
            let found = screen.cell(row, column).attribute;
            (found != *attribute)
                .then(|| format!("row {row}, column {column} has attribute {found:02X}"))
        }
        Expectation::Cursor(place) => (screen.cursor != *place).then(|| match screen.cursor {
            Some((row, column)) => format!("the cursor is at row {row}, column {column}"),
            None => "the cursor is hidden".to_owned(),
        }),
        Expectation::Mode(mode) => {
            (screen.mode != *mode).then(|| format!("the video mode is {}", screen.mode))
        }
        Expectation::Exit(code) => {
            let found = session.wait_exit()?;
            (found != *code).then(|| format!("the exit code is {found}"))
        }
        Expectation::Output(lines) => {
            let Some(output) = output else { fail!("no `pipe` has run yet") };
            if !format!("\n{output}\n").contains(&format!("\n{lines}")) {
                fail!("those lines are not in the output, which is:\n{output}");
            }
            None
        }
        Expectation::File(name, check) => check_file(drive, name, check),
        Expectation::IntactMemory => session.memory_blocks().map(|_| None)?,
        Expectation::Pixel { x, y, colour } => {
            let found = session.pixel(*x, *y)?;
            (found != *colour).then(|| format!("that pixel is {found:06X}"))
        }
        Expectation::Picture(name) => {
            session.picture()?.compare(&locate_file(name)).err().map(|cause| cause.to_string())
        }
        Expectation::Tones(wanted) => {
            let heard = session.tones()?;
            let mut rest = heard.iter();
            let in_order = wanted.iter().all(|pitch| rest.any(|&tone| is_near(tone, *pitch)));
            (heard.is_empty() || !in_order).then(|| describe(&heard))
        }
        Expectation::NoTone => {
            Some(session.tones()?).filter(|heard| !heard.is_empty()).as_deref().map(describe)
        }
    };
    complaint.map_or(Ok(()), |complaint| Err(session.failure(complaint)))
}

fn describe(tones: &[f64]) -> String {
    if tones.is_empty() {
        return "the speaker has played no tone".to_owned();
    }
    let pitches: Vec<_> = tones.iter().take(40).map(|pitch| format!("{pitch:.0}")).collect();
    let more = if tones.len() > pitches.len() { " and more" } else { "" };
    format!("the speaker has played {} Hz{more}", pitches.join(" "))
}

fn check_file(drive: &Drive, name: &str, check: &FileCheck) -> Option<String> {
    match (drive.read(name), check) {
        (Ok(_), FileCheck::Absent) => Some(format!("{name} exists")),
        (Err(_), FileCheck::Absent) | (Ok(_), FileCheck::Exists) => None,
        (Err(cause), _) => Some(cause.to_string()),
        (Ok(bytes), FileCheck::Size(size)) => {
            (bytes.len() != *size).then(|| format!("{name} has {} bytes", bytes.len()))
        }
        (Ok(bytes), FileCheck::Holds(text)) => {
            let contents = cp437::decode(&bytes);
            (!contents.contains(text)).then(|| format!("{name} holds:\n{contents}"))
        }
    }
}

/// The row and column of a place, which must be on the screen.
pub fn locate(place: &Place, session: &Session) -> Result<(usize, usize)> {
    let screen = session.screen();
    match *place {
        Place::At(row, column) if row < screen.rows() && column < screen.columns => {
            Ok((row, column))
        }
        Place::At(row, column) => {
            Err(session.failure(format!("row {row}, column {column} is off the screen")))
        }
        Place::Of(ref text) => screen
            .find(text)
            .ok_or_else(|| session.failure(format!("\"{text}\" is not on the screen"))),
    }
}
