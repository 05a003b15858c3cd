//! The settings in a source's opening comment.

use crate::error::Result;
use crate::files::read;
use crate::job::Job;

impl Job {
    /// Takes what the source's opening comment declares: `//! Stack: 4096 bytes.`,
    /// `//! Recursion: 20 levels.` and `//! Fast: games::chess::search, games::chess::board.`
    pub fn with_header(mut self) -> Result<Self> {
        let text = String::from_utf8_lossy(&read(&self.source)?).into_owned();
        for (key, value) in
            text.lines().filter_map(|line| line.strip_prefix("//! ")?.split_once(": "))
        {
            let number = || {
                let first = value.split([' ', '.']).next().unwrap_or("");
                first.parse().map_err(|_| {
                    self.fail(format!("`{key}:` needs a number below 65536, not `{value}`"))
                })
            };
            match key {
                "Stack" => self.stack = number()?,
                "Recursion" => self.recursion = Some(number()?),
                "Fast" => self.fast.extend(
                    value
                        .split([',', ' ', '.', '`'])
                        .filter(|path| !path.is_empty())
                        .map(String::from),
                ),
                _ => {}
            }
        }
        Ok(self)
    }
}
