//! On the host nothing but the program writes to the screen.

pub struct Shield;

impl Shield {
    pub fn raise(_rows: u8) -> Self {
        Self
    }
}

pub fn remove_notice(_columns: u8) {}
