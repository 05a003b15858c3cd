//! Shows a fault with its line and a caret.

use super::input::{CURLY_QUOTE, END};
use super::scanner::{Lexeme, Scanner};
use crate::games::zrf::fault::{Fault, MESSAGES};
use crate::games::zrf::sources::{Includes, Source, write_beside};
use pilota::base::{Text, parse};

/// How much of a long line is shown before the caret, in bytes of the file.
const LEAD: u32 = 56;
const WIDTH: usize = 78;

/// Hands `print` the lines that describe `fault` in a file with these `includes`.
#[inline(never)]
pub fn report(
    source: &mut dyn Source,
    includes: &Includes,
    fault: Fault,
    print: &mut dyn FnMut(&[u8]),
) {
    let (file, tokens_before) = includes.locate(fault.token);
    let (mut text, mut line_start, mut place) = (Text::<240>::new(), 0, 0);
    match file {
        0 => _ = text.add(source.name()),
        _ => write_beside(source.name(), includes.name(file), &mut text),
    }
    let is_placed = fault.token != Fault::NOWHERE && source.open(includes.name(file)).is_some();
    let mut scanner = Scanner::new(source);
    if is_placed {
        scanner.input.seek(0);
        for _ in 0..tokens_before {
            spell_next(&mut scanner);
        }
        scanner.skip_blanks();
        (line_start, place) = (scanner.line_start, scanner.input.offset());
        text.add(", line ").number(scanner.line);
        spell_next(&mut scanner);
    }
    text.add(if fault.is_error() { ": error: " } else { ": warning: " });
    for &letter in parse::item(MESSAGES.as_bytes(), fault.problem as u8) {
        match letter {
            b'%' => text.push(b'"').add(&scanner.word).push(b'"'),
            _ => text.push(letter),
        };
    }
    print(&text);
    if !is_placed {
        return;
    }

    let input = &mut scanner.input;
    input.seek(line_start);
    while input.offset() + LEAD < place && input.current != END {
        input.advance();
    }
    let mut column = 0;
    text.clear();
    while !matches!(input.current, b'\n' | END) && text.len() < WIDTH {
        if input.offset() <= place {
            column = text.len();
        }
        input.append(if input.current <= CURLY_QUOTE { b'"' } else { input.current }, &mut text);
        input.advance();
    }
    print(&text);
    print(text.clear().pad_to(column).push(b'^'));
}

/// Reads one lexeme of any kind into `scanner.word`.
fn spell_next(scanner: &mut Scanner) {
    let lexeme = scanner.next();
    if lexeme != Lexeme::Word {
        scanner.word.clear();
    }
    if lexeme == Lexeme::String {
        while let Some(letter @ 1..) = scanner.string_character() {
            scanner.input.append(letter.max(b' '), &mut scanner.word);
        }
    } else if lexeme != Lexeme::Word {
        scanner.word.push(if lexeme == Lexeme::Open { b'(' } else { b')' });
    }
}
