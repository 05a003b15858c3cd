//! Keys, as the BIOS of an American PC keyboard reports them.

use std::str::FromStr;

use crate::{Error, Result, cp437};

/// One keystroke: the scan code in the high byte, the character in the low.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(pub u16);

/// Each row of character keys: its first scan code, then its characters without and with Shift.
const ROWS: [(u8, &str, &str); 5] = [
    (0x02, "1234567890-=", "!@#$%^&*()_+"),
    (0x10, "qwertyuiop[]", "QWERTYUIOP{}"),
    (0x1E, "asdfghjkl;'`", "ASDFGHJKL:\"~"),
    (0x2B, "\\zxcvbnm,./", "|ZXCVBNM<>?"),
    (0x39, " ", " "),
];

const NAMED: [(&str, u16); 28] = [
    ("enter", 0x1C0D),
    ("esc", 0x011B),
    ("tab", 0x0F09),
    ("space", 0x3920),
    ("backspace", 0x0E08),
    ("up", 0x4800),
    ("down", 0x5000),
    ("left", 0x4B00),
    ("right", 0x4D00),
    ("home", 0x4700),
    ("end", 0x4F00),
    ("pgup", 0x4900),
    ("pgdn", 0x5100),
    ("ins", 0x5200),
    ("del", 0x5300),
    ("escape", 0x011B),
    ("pageup", 0x4900),
    ("pagedown", 0x5100),
    ("shift+tab", 0x0F00),
    ("ctrl+enter", 0x1C0A),
    ("ctrl+backspace", 0x0E7F),
    ("ctrl+left", 0x7300),
    ("ctrl+right", 0x7400),
    ("ctrl+home", 0x7700),
    ("ctrl+end", 0x7500),
    ("ctrl+pgup", 0x8400),
    ("ctrl+pgdn", 0x7600),
    // No keyboard sends this; the agent raises INT 1Bh for it.
    ("ctrl+break", 0xFFFF),
];

/// The keys that put nothing in the BIOS buffer, and those of the keypad that have no name there.
const AT_THE_PORT: [(&str, u8); 12] = [
    ("ctrl", 0x1D),
    ("shift", 0x2A),
    ("leftshift", 0x2A),
    ("rightshift", 0x36),
    ("prtsc", 0x37),
    ("alt", 0x38),
    ("capslock", 0x3A),
    ("numlock", 0x45),
    ("scrolllock", 0x46),
    ("minus", 0x4A),
    ("centre", 0x4C),
    ("plus", 0x4E),
];

/// The scan code of F1 under each modifier.
const FUNCTION_KEYS: [(&str, u8); 4] =
    [("f", 0x3B), ("shift+f", 0x54), ("ctrl+f", 0x5E), ("alt+f", 0x68)];

impl Key {
    /// The Enter key.
    pub const ENTER: Self = Self(0x1C0D);

    /// The key that types `character`; `\n` is Enter and `\t` is Tab.
    pub fn typing(character: char) -> Result<Self> {
        match character {
            '\n' => Ok(Self::ENTER),
            '\t' => "tab".parse(),
            _ => cp437::byte(character)
                .map(|byte| Self::new(scan_code(character).unwrap_or(0), byte))
                .ok_or_else(|| Error::new(format!("a PC keyboard cannot type '{character}'"))),
        }
    }

    /// Reads key names with blanks between, such as `Down*3 Alt+F Enter`.
    pub fn list(names: &str) -> Result<Vec<Self>> {
        let mut keys = Vec::new();
        for word in names.split_whitespace() {
            let repeated = word.rsplit_once('*').filter(|(name, _)| !name.is_empty());
            let (name, times) = repeated
                .and_then(|(name, times)| Some((name, times.parse::<u16>().ok()?)))
                .unwrap_or((word, 1));
            keys.extend(std::iter::repeat_n(name.parse::<Self>()?, times.into()));
        }
        Ok(keys)
    }

    fn new(scan_code: u8, character: u8) -> Self {
        Self(u16::from_be_bytes([scan_code, character]))
    }

    fn named(name: &str) -> Option<Self> {
        let named = NAMED.iter().find(|(known, _)| *known == name).map(|&(_, code)| Self(code));
        let function = FUNCTION_KEYS.iter().find_map(|&(prefix, first)| {
            let number = name.strip_prefix(prefix)?.parse::<u8>().ok()?;
            (1..=10).contains(&number).then(|| Self::new(first + number - 1, 0))
        });
        named.or(function).or_else(|| {
            let (modifier, character) = name.split_once('+')?;
            let character = character.parse::<char>().ok()?;
            let scan = scan_code(character)?;
            match (modifier, character) {
                ("ctrl", 'a'..='z') => Some(Self::new(scan, character as u8 & 0x1F)),
                ("alt", 'a'..='z') => Some(Self::new(scan, 0)),
                ("alt", '0'..='9' | '-' | '=') => Some(Self::new(scan + 0x76, 0)),
                _ => None,
            }
        })
    }
}

impl FromStr for Key {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        if let Ok(character) = name.parse() {
            return Self::typing(character);
        }
        Self::named(&name.to_ascii_lowercase()).ok_or_else(|| {
            Error::new(format!(
                "no key is called '{name}'; try a character, Enter, Esc, Tab, Space, Backspace, \
                 Up, Home, PgUp, Ins, Del, F1, Ctrl+C or Alt+X"
            ))
        })
    }
}

/// What an 83-key keyboard sends when the named keys go down. `Ctrl+C` names two.
pub(crate) fn scan_codes(names: &str) -> Result<Vec<u8>> {
    let parts = |word| if word == "+" { vec![word] } else { str::split(word, '+').collect() };
    let code = |name: &str| {
        let special = AT_THE_PORT.iter().find(|(known, _)| name.eq_ignore_ascii_case(known));
        match special
            .map_or_else(|| name.parse().map(|key: Key| (key.0 >> 8) as u8), |key| Ok(key.1))?
        {
            0 => Err(Error::new(format!("an American keyboard has no key for '{name}'"))),
            code => Ok(code),
        }
    };
    names.split_whitespace().flat_map(parts).map(code).collect()
}

fn scan_code(character: char) -> Option<u8> {
    ROWS.iter().find_map(|(first, plain, shifted)| {
        let column = plain.find(character).or_else(|| shifted.find(character))?;
        Some(first + column as u8)
    })
}
