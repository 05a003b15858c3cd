//! Reads XPM files while a program is compiled. A fault is a panic, and so a compile error.
//!
//! The file is C source, of which only the strings count: the sizes, a string for each colour, and
//! one for each row of pixels.

use super::rgb::Rgb;

const LONGEST_SIDE: usize = 4096;

/// What a character of the picture stands for.
#[derive(Clone, Copy)]
pub enum Shade {
    Undefined,
    Transparent,
    Color(Rgb),
    /// A colour by a name that we do not know, and its place in the file.
    Named(usize),
}

#[derive(Clone, Copy)]
pub struct Xpm<'a> {
    pub file: &'a [u8],
    pub width: usize,
    pub height: usize,
    pub shades: [Shade; 256],
    /// Where reading goes on.
    at: usize,
}

impl<'a> Xpm<'a> {
    /// Reads up to the first row.
    pub const fn open(file: &'a [u8]) -> Self {
        let mut xpm = Self { file, width: 0, height: 0, shades: [Shade::Undefined; 256], at: 0 };
        let is_binary =
            matches!(file, [0x89, b'P', ..] | [b'G', b'I', b'F', ..] | [b'B', b'M', ..]);
        if is_binary || !xpm.find_string() {
            xpm.fail(0, "this is not an XPM file");
        }
        (xpm.width, xpm.height) = (xpm.number(), xpm.number());
        let mut colors = xpm.number();
        if xpm.number() != 1 {
            xpm.fail(xpm.at, "a pixel must be one character: use 90 colours or fewer");
        }
        xpm.leave_string();
        while colors > 0 {
            xpm.read_color();
            colors -= 1;
        }
        xpm
    }

    /// Where the characters of the next row begin. One too few shows as an undefined `"`.
    pub const fn next_row(&mut self) -> usize {
        if !self.find_string() {
            self.fail(self.at, "there are fewer rows than the first string says");
        }
        let start = self.at;
        self.at += self.width;
        if self.peek() != b'"' {
            self.fail(start, "this row is not as wide as the first string says");
        }
        self.at += 1;
        start
    }

    /// After the last row.
    pub const fn close(&mut self) {
        if self.find_string() && !matches!(self.word(), b"XPMEXT") {
            self.fail(self.at, "there are more rows than the first string says");
        }
    }

    const fn read_color(&mut self) {
        if !self.find_string() || self.peek() == b'"' {
            self.fail(self.at, "there are fewer colours than the first string says");
        }
        let (start, character) = (self.at, self.peek() as usize);
        if !matches!(self.shades[character], Shade::Undefined) {
            self.fail(start, "this character has a colour already");
        }
        self.at += 1;
        // Other keys give a symbolic name, or the shade on a screen without colours.
        loop {
            match self.word() {
                b"c" => break,
                b"" => self.fail(start, "a colour is expected here, such as \"# c #FF8000\""),
                _ => {}
            }
        }
        self.shades[character] = match self.word() {
            [b'#', digits @ ..] => Shade::Color(self.hexadecimal(digits)),
            name if name.eq_ignore_ascii_case(b"none") => Shade::Transparent,
            name if name.eq_ignore_ascii_case(b"black") => Shade::Color(Rgb(0)),
            name if name.eq_ignore_ascii_case(b"white") => Shade::Color(Rgb(0xFFFFFF)),
            _ => Shade::Named(start),
        };
        self.leave_string();
    }

    const fn hexadecimal(&self, digits: &[u8]) -> Rgb {
        let (each, mut rgb, mut index) = (digits.len() / 3, 0, 0);
        let mut is_good = matches!(digits.len(), 3 | 6 | 9 | 12);
        while is_good && index < digits.len() {
            match (digits[index] as char).to_digit(16) {
                Some(digit) if each == 1 => rgb = rgb << 8 | (digit * 17),
                Some(digit) if index % each < 2 => rgb = rgb << 4 | digit,
                Some(_) => {}
                None => is_good = false,
            }
            index += 1;
        }
        if !is_good {
            self.fail(self.at, "a colour is written #RRGGBB");
        }
        Rgb(rgb)
    }

    const fn number(&mut self) -> usize {
        if let Ok(word) = core::str::from_utf8(self.word())
            && let Ok(number @ 1..=LONGEST_SIDE) = usize::from_str_radix(word, 10)
        {
            return number;
        }
        self.fail(
            self.at,
            "width, height, colours and characters a pixel are expected, from 1 to 4096",
        )
    }

    /// A string's next word; empty at its end.
    const fn word(&mut self) -> &'a [u8] {
        while matches!(self.peek(), b' ' | b'\t') {
            self.at += 1;
        }
        let start = self.at;
        while !matches!(self.peek(), b' ' | b'\t' | b'"' | b'\n' | 0) {
            self.at += 1;
        }
        self.file.split_at(self.at).0.split_at(start).1
    }

    const fn leave_string(&mut self) {
        while !self.word().is_empty() {}
        if self.peek() != b'"' {
            self.fail(self.at, "the closing quote is missing");
        }
        self.at += 1;
    }

    /// Goes past the next opening quote that is not in a comment.
    const fn find_string(&mut self) -> bool {
        let mut is_comment = false;
        while self.at < self.file.len() {
            let byte = self.peek();
            self.at += 1;
            match (byte, self.peek()) {
                (b'/', b'*') => is_comment = true,
                (b'*', b'/') => is_comment = false,
                (b'"', _) if !is_comment => return true,
                _ => {}
            }
        }
        false
    }

    const fn peek(&self) -> u8 {
        if self.at < self.file.len() { self.file[self.at] } else { 0 }
    }

    /// Panics with `cause`, and the number of the line that holds the byte at `place`.
    pub const fn fail(&self, place: usize, cause: &str) -> ! {
        let (mut line, mut at) = (1_u32, 0);
        while at < place && at + 1 < self.file.len() {
            line += (self.file[at] == b'\n') as u32;
            at += 1;
        }
        let (mut message, mut length) = ([0; 128], 0);
        let (mut digits, count) = ([0; 10], line.ilog10() as usize + 1);
        let mut index = count;
        while index > 0 {
            index -= 1;
            (digits[index], line) = (b'0' + (line % 10) as u8, line / 10);
        }
        let mut parts: &[&[u8]] =
            &[b"line ", digits.split_at(count).0, b" of the picture: ", cause.as_bytes()];
        while let [part, rest @ ..] = parts {
            message.split_at_mut(length).1.split_at_mut(part.len()).0.copy_from_slice(part);
            (parts, length) = (rest, length + part.len());
        }
        match core::str::from_utf8(message.split_at(length).0) {
            Ok(message) => panic!("{}", message),
            Err(_) => panic!("{}", cause),
        }
    }
}
