//! Writes a line for each token of an XML document, and for the first error.
#![no_std]

mod port;

use core::fmt::Write;
use port::Output;
use xmlparser::{ElementEnd, Token, Tokenizer};

#[unsafe(no_mangle)]
pub extern "C" fn kernel(_: u16) -> u16 {
    let mut buffer = [0; 512];
    let mut tokens = Tokenizer::from(str::from_utf8(port::read(&mut buffer)).unwrap());
    let written = tokens.try_for_each(|token| match token {
        Ok(Token::Declaration { version, .. }) => writeln!(Output, "version {version}"),
        Ok(Token::ElementStart { local, .. }) => writeln!(Output, "open {local}"),
        Ok(Token::Attribute { local, value, .. }) => writeln!(Output, "{local} is {value}"),
        Ok(Token::ElementEnd { end: ElementEnd::Open, .. }) => Ok(()),
        Ok(Token::ElementEnd { .. }) => writeln!(Output, "close"),
        Ok(Token::Text { text } | Token::Cdata { text, .. }) => writeln!(Output, "text {text}"),
        Ok(_) => writeln!(Output, "other"),
        Err(error) => writeln!(Output, "error at {}:{}", error.pos().row, error.pos().col),
    });
    written.is_err().into()
}
