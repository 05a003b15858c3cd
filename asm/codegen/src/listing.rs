//! The code after each pass, as text, if that was asked for.

use std::fmt::Display;

pub struct Listing(Option<String>);

impl Listing {
    pub fn new(is_wanted: bool) -> Self {
        Self(is_wanted.then(String::new))
    }

    pub fn into_text(self) -> String {
        self.0.unwrap_or_default()
    }

    pub fn add(&mut self, pass: &str, code: &impl Display) {
        self.add_with(pass, || code.to_string());
    }

    pub fn add_with(&mut self, pass: &str, print: impl FnOnce() -> String) {
        if let Some(text) = &mut self.0 {
            *text += &format!("; after {pass}\n{}\n", print());
        }
    }
}
