//! Code page 437, the IBM PC's character set.

use crate::{Error, Result};

const LOW: &str = " ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";
const HIGH: &str = "⌂ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐\
                    └┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■ ";

/// The picture that the screen shows for `byte`. The two blanks, 0 and 255, are spaces.
pub fn glyph(byte: u8) -> char {
    let found = match byte {
        0..32 => LOW.chars().nth(byte.into()),
        32..127 => Some(byte.into()),
        127.. => HIGH.chars().nth((byte - 127).into()),
    };
    found.expect("the tables cover every byte")
}

/// The byte for `character`, if the code page has it. ASCII controls stand for themselves.
pub fn byte(character: char) -> Option<u8> {
    if character.is_ascii() {
        return Some(character as u8);
    }
    (0..=255).find(|&byte| glyph(byte) == character)
}

/// Reads a DOS text file or a program's output: CRLF becomes `\n`, and controls stay controls.
pub fn decode(bytes: &[u8]) -> String {
    let text: String =
        bytes.iter().map(|&byte| if byte < 128 { byte.into() } else { glyph(byte) }).collect();
    text.replace("\r\n", "\n")
}

/// Makes a DOS text file: code page 437, with CRLF line ends.
pub fn encode(text: &str) -> Result<Vec<u8>> {
    let lacking = |character| Error::new(format!("code page 437 has no '{character}'"));
    let text = text.replace("\r\n", "\n").replace('\n', "\r\n");
    text.chars().map(|character| byte(character).ok_or_else(|| lacking(character))).collect()
}
