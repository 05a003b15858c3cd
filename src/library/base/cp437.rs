//! Code page 437, the character set of the PC's screen.

/// The pictures that the screen shows for codes 0 to 31.
const LOWER: [u16; 32] = code_points("\0☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼");

const UPPER: [u16; 128] = code_points(concat!(
    "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐",
    "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u{a0}",
));

/// The code that shows `character`, if there is one.
pub const fn from_char(character: char) -> Option<u8> {
    if character as u32 > 0xFFFF { None } else { from_code_point(character as u16) }
}

/// The code that shows the Unicode character `point`, if there is one.
pub const fn from_code_point(point: u16) -> Option<u8> {
    if point < 0x80 {
        return Some(point as u8);
    }
    let mut index = 0;
    while index < UPPER.len() {
        if UPPER[index] == point {
            return Some(0x80 + index as u8);
        }
        index += 1;
    }
    None
}

/// The Unicode character for a code from 128 up.
pub fn upper_code_point(code: u8) -> u16 {
    UPPER[usize::from(code & 0x7F)]
}

/// The character that the screen shows for `code`.
pub fn to_char(code: u8) -> char {
    let point = match code {
        0 => b' '.into(),
        1..32 => LOWER[usize::from(code)],
        0x7F => '⌂' as u16,
        0x80.. => upper_code_point(code),
        _ => code.into(),
    };
    char::from_u32(point.into()).unwrap_or('?')
}

/// Turns a string constant into code page 437 while compiling: `cp437!("già ►")` is a
/// `&'static [u8; 5]`. A character that the PC lacks is a compile error.
#[macro_export]
macro_rules! cp437 {
    ($text:expr) => {
        &const { $crate::base::cp437::encode::<{ $crate::base::cp437::count($text) }>($text) }
    };
}

#[doc(hidden)]
pub const fn count(text: &str) -> usize {
    let (mut count, mut at) = (0, 0);
    while at < text.len() {
        count += text.is_char_boundary(at) as usize;
        at += 1;
    }
    count
}

#[doc(hidden)]
pub const fn encode<const N: usize>(text: &str) -> [u8; N] {
    let points = code_points::<N>(text);
    let mut codes = [0; N];
    let mut index = 0;
    while index < N {
        codes[index] = match from_code_point(points[index]) {
            Some(code) => code,
            None => picture(points[index]),
        };
        index += 1;
    }
    codes
}

const fn picture(point: u16) -> u8 {
    let mut code = 0;
    while code < LOWER.len() {
        if LOWER[code] == point {
            return code as u8;
        }
        code += 1;
    }
    assert!(point == '⌂' as u16, "code page 437 lacks this character");
    0x7F
}

const fn code_points<const N: usize>(text: &str) -> [u16; N] {
    assert!(count(text) == N);
    let mut points = [0; N];
    let (mut at, mut next) = (0, 0);
    while at < text.len() {
        let byte = text.as_bytes()[at];
        if text.is_char_boundary(at) {
            assert!(byte < 0xF0, "code page 437 lacks this character");
            points[next] = (byte & (0x7F >> byte.leading_ones())) as u16;
            next += 1;
        } else {
            points[next - 1] = points[next - 1] << 6 | (byte & 0x3F) as u16;
        }
        at += 1;
    }
    points
}
