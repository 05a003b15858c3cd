//! A game's `/TEXT` dialogue on the XT profile, timed by the guest's clock, and match scores.
//! Amoeba's benchmark includes this file.

use std::fmt;

use pilota_tests::{Drive, Profile, Result, Session, disk};

/// A running game.
pub struct Console {
    session: Session,
    _drive: Drive,
}

impl Console {
    pub fn start(program: &str) -> Result<Self> {
        Self::start_in(program, 640)
    }

    pub fn start_in(program: &str, kilobytes: u32) -> Result<Self> {
        let drive = disk()?;
        let mut session = drive.machine(Profile::XtCga).memory(kilobytes).start()?;
        session.set_timeout(3600.0);
        session.run(&format!("{program} /TEXT /SEED 1"))?;
        session.wait_idle()?;
        Ok(Self { session, _drive: drive })
    }

    /// The lines that answer `command`, and the XT seconds that they took.
    pub fn ask(&mut self, command: &str) -> Result<(Vec<String>, f64)> {
        self.session.type_text(&format!("{command}\n"))?;
        let seconds = self.session.response_seconds()?;
        let screen = self.session.screen().text();
        let after_echo = screen.rsplit(&format!("> {command}\n")).next().unwrap_or_default();
        let answer = after_echo.lines().take_while(|line| !line.starts_with('>'));
        let answer: Vec<String> = answer.map(String::from).collect();
        if answer.iter().any(|line| line.starts_with("error")) {
            return Err(self.session.failure(format!("{command} was refused")));
        }
        Ok((answer, seconds))
    }
}

/// Whether the command line names `part`, or names nothing.
pub fn is_wanted(part: &str) -> bool {
    let named: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    named.is_empty() || named.iter().any(|word| word == part)
}

/// Times in seconds.
#[derive(Default)]
pub struct Times(pub Vec<f64>);

impl Times {
    pub fn total(&self) -> f64 {
        self.0.iter().sum()
    }

    pub fn mean(&self) -> f64 {
        self.total() / self.0.len() as f64
    }
}

impl fmt::Display for Times {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        let [median, ninetieth, longest] =
            [50, 90, 100].map(|n| sorted[(sorted.len() - 1) * n / 100]);
        write!(out, "mean {:.2} s, median {median:.2}, ", self.mean())?;
        write!(out, "90th percentile {ninetieth:.2}, longest {longest:.2}")
    }
}

/// One player's results.
#[derive(Default)]
pub struct Tally {
    wins: u32,
    draws: u32,
    losses: u32,
}

impl Tally {
    /// Counts the game if `answer` ends it, for the player of the side called `name`.
    pub fn count(&mut self, answer: &[String], name: &str) -> bool {
        let winner = answer.iter().find_map(|line| line.strip_prefix("over: "));
        match winner {
            Some("draw") => self.draws += 1,
            Some(winner) if winner == name => self.wins += 1,
            Some(_) => self.losses += 1,
            None => {}
        }
        winner.is_some()
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { wins, draws, losses } = self;
        let percent = f64::from(100 * wins + 50 * draws) / f64::from(wins + draws + losses);
        write!(out, "{percent:.1}% (+{wins} ={draws} -{losses})")
    }
}
