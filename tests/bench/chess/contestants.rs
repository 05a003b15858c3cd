//! The programs that play in a match.

use cozy_chess::Board;
use pilota_tests::{Drive, Profile, Result, Session, disk, tool};
use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Stdio};
use std::time::{Duration, Instant};

pub trait Contestant {
    fn begin(&mut self, start: &Board) -> Result;

    /// Its move, after the other side's `last`. `None` if its time ran out.
    fn answer(&mut self, last: Option<&str>) -> Result<Option<String>>;
}

/// A CHESS.COM on the XT profile. Its clock is the emulator's, so a busy host takes nothing from it,
/// and it stands still while the other side thinks.
pub struct Xt {
    pc: Session,
    _drive: Drive,
    is_playing: bool,
}

impl Xt {
    pub fn start(program: &Path, level: u8, seed: usize) -> Result<Self> {
        let drive = disk()?;
        drive.copy(program, "PLAYER.COM")?;
        let mut pc = drive.start(Profile::XtCga)?;
        pc.set_timeout(400.0);
        pc.run(&format!("PLAYER /TEXT /SEED {seed}"))?;
        pc.type_text(&format!("level {level}\n"))?;
        Ok(Self { pc, _drive: drive, is_playing: false })
    }
}

impl Contestant for Xt {
    fn begin(&mut self, start: &Board) -> Result {
        self.is_playing = false;
        self.pc.type_text("reset\nforce\n")?;
        if *start == Board::default() {
            Ok(())
        } else {
            self.pc.type_text(&format!("position {start}\n"))
        }
    }

    fn answer(&mut self, last: Option<&str>) -> Result<Option<String>> {
        let mut lines = last.map(|mv| format!("{mv}\n")).unwrap_or_default();
        if !std::mem::replace(&mut self.is_playing, true) {
            lines += "go\n";
        }
        self.pc.type_text(&lines)?;
        let screen = self.pc.wait_idle()?.text();
        let mv = screen.lines().rev().find_map(|line| line.strip_prefix("move "));
        mv.map(|mv| Some(mv.trim().into())).ok_or_else(|| self.pc.failure("no move"))
    }
}

/// Fairy-Max on the host, with the wall clock. It needs a core to itself.
pub struct FairyMax {
    child: Child,
    output: Lines<BufReader<ChildStdout>>,
    left: Duration,
}

const MINUTES: u64 = 2;
const INCREMENT: Duration = Duration::from_secs(1);

impl FairyMax {
    pub fn start() -> Result<Self> {
        let mut child = tool("fairymax").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let output = BufReader::new(child.stdout.take().expect("a pipe")).lines();
        Ok(Self { child, output, left: Duration::ZERO })
    }

    fn send(&mut self, text: &str) -> Result {
        Ok(writeln!(self.child.stdin.as_ref().expect("a pipe"), "{text}")?)
    }
}

impl Contestant for FairyMax {
    fn begin(&mut self, start: &Board) -> Result {
        assert_eq!(*start, Board::default(), "Fairy-Max reads no FEN");
        self.left = Duration::from_secs(MINUTES * 60);
        self.send(&format!("xboard\nnew\nrandom\nlevel 0 {MINUTES} {}", INCREMENT.as_secs()))
    }

    fn answer(&mut self, last: Option<&str>) -> Result<Option<String>> {
        let started = Instant::now();
        self.send(&format!("time {}\n{}", self.left.as_millis() / 10, last.unwrap_or("go")))?;
        let mut lines = self.output.by_ref().map_while(|line| line.ok());
        let mv = lines.find_map(|line| Some(line.strip_prefix("move ")?.to_owned()));
        let Some(left) = self.left.checked_sub(started.elapsed()) else { return Ok(None) };
        self.left = left + INCREMENT;
        Ok(Some(mv.expect("Fairy-Max ended early")))
    }
}

impl Drop for FairyMax {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
