//! A PC with SPAWN.COM, PARENT.COM and the zoo.
//!
//! If `PILOTA_BOOT_IMAGE` names a bootable floppy image, that DOS is booted and the files are on
//! B:. Otherwise they are on a mounted C: under the emulator's own DOS.

use std::collections::HashMap;
use std::fs;
use std::ops::{Deref, DerefMut};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use pilota_tests::{
    Drive, Machine, Profile, Result, Session, add_child, disk_folder, test_path, tool,
    wait_for_real_prompt,
};

/// The switches of SPAWN and PARENT for the two ways to run a child.
pub const MODES: [&str; 2] = ["/SWAP", "/KEEP"];

static PROGRAMS: LazyLock<HashMap<String, Vec<u8>>> =
    LazyLock::new(|| build_programs().expect("the test programs build"));

fn build_programs() -> Result<HashMap<String, Vec<u8>>> {
    let drive = Drive::new()?;
    add_child(&drive, "spawn/parent.rs")?;
    add_child(&drive, "spawn/claimer.rs")?;
    for entry in fs::read_dir(test_path("spawn/zoo"))? {
        let name = entry?.file_name().display().to_string();
        if name.ends_with(".asm") {
            add_child(&drive, &format!("spawn/zoo/{name}"))?;
        }
    }
    for name in ["SPAWN.COM", "PROVA.BAS", "PROVA.DOC"] {
        drive.copy(&disk_folder().join(name), name)?;
    }
    Ok(pilota_tests::floppy::files_in(drive.path())?.into_iter().collect())
}

/// The bytes of one of the programs.
pub fn program(name: &str) -> &'static [u8] {
    &PROGRAMS[name]
}

/// A drive with all the programs in its root, and a copy of SHOW.COM as GAMES\GAME.COM.
pub fn zoo() -> Result<Drive> {
    let drive = Drive::new()?;
    PROGRAMS.iter().try_for_each(|(name, bytes)| drive.write(name, bytes))?;
    drive.write("GAMES/GAME.COM", program("SHOW.COM"))?;
    Ok(drive)
}

/// The image of the real DOS to test on, if there is one.
pub fn boot_image() -> Option<PathBuf> {
    std::env::var_os("PILOTA_BOOT_IMAGE").map(PathBuf::from)
}

/// Makes a floppy image of a folder and all below it.
pub fn make_floppy(folder: &Path, kilobytes: u32, image: &Path) -> Result {
    let size = kilobytes.to_string();
    assert!(tool("mformat").args(["-C", "-f", &size, "-i"]).arg(image).status()?.success());
    let files = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    assert!(tool("mcopy").args(["-s", "-i"]).arg(image).args(files).arg("::").status()?.success());
    Ok(())
}

/// The `name=value` lines on the screen after a command.
pub struct Report {
    pub exit_code: u8,
    pub text: String,
}

impl Report {
    #[track_caller]
    pub fn field(&self, name: &str) -> &str {
        let value = self.text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix('='));
        value.unwrap_or_else(|| panic!("no {name} in\n{}", self.text))
    }

    #[track_caller]
    pub fn hex(&self, name: &str) -> usize {
        usize::from_str_radix(self.field(name), 16).expect("a hexadecimal field")
    }

    /// The environment that SHOW printed, over however many rows.
    pub fn variables(&self) -> Vec<String> {
        let after = self.text.split("environment=").nth(1).expect("SHOW ran");
        let list = after.split("end=").next().unwrap_or_default().replace('\n', "");
        list.split_terminator('|').map(String::from).collect()
    }

    /// Checks that PARENT saw this outcome, and has all its variables and handles.
    #[track_caller]
    pub fn expect(&self, outcome: &str) -> &Self {
        assert_eq!(
            (self.field("outcome"), self.field("parent")),
            (outcome, "whole"),
            "{}",
            self.text
        );
        self
    }
}

pub struct Pc {
    session: Session,
    /// The drive with the files, such as `C:`.
    pub letter: &'static str,
    pub drive: Drive,
    _images: Drive,
}

impl Pc {
    /// An XT with the zoo.
    pub fn xt() -> Result<Self> {
        Self::start(Machine::new(Profile::XtCga), zoo()?)
    }

    /// On the DOS under test.
    pub fn start(machine: Machine, drive: Drive) -> Result<Self> {
        let Some(dos) = boot_image() else { return Self::mounted(machine, drive) };
        let images = Drive::new()?;
        make_floppy(drive.path(), 1440, &images.file("b.img"))?;
        let pc = Self::booted(machine.boot(dos).floppy('B', images.file("b.img")))?;
        Ok(Self { drive, _images: images, ..pc })
    }

    /// At the prompt of B:, on a machine that boots a DOS.
    pub fn booted(machine: Machine) -> Result<Self> {
        let mut session = machine.start()?;
        // Some ask for the date and the time.
        session.press("Enter*2")?;
        let mut pc = Self { session, letter: "B:", drive: Drive::new()?, _images: Drive::new()? };
        pc.command("B:")?;
        Ok(pc)
    }

    /// Always on the emulator's DOS, for tests that need its mounted drives, EMS or XMS.
    pub fn mounted(machine: Machine, drive: Drive) -> Result<Self> {
        let session = machine.mount('C', drive.path()).start()?;
        let mut pc = Self { session, letter: "C:", drive, _images: Drive::new()? };
        pc.command("C:")?;
        Ok(pc)
    }

    /// Starts a command on a clear screen.
    pub fn begin(&mut self, command: &str) -> Result {
        self.run("CLS")?;
        self.wait_exit()?;
        self.run(command)
    }

    /// Waits for the prompt, and checks the memory chain.
    pub fn finish(&mut self) -> Result<Report> {
        let is_booted = self.letter == "B:";
        let exit_code = if is_booted { wait_for_real_prompt(self)? } else { self.wait_exit()? };
        self.memory_blocks()?;
        Ok(Report { exit_code, text: self.screen().text() })
    }

    pub fn command(&mut self, command: &str) -> Result<Report> {
        self.begin(command)?;
        self.finish()
    }

    /// What STATE prints.
    pub fn state(&mut self) -> Result<String> {
        let text = self.command(&format!("{}\\STATE", self.letter))?.text;
        Ok(text[text.find("timer=").expect("STATE ran")..].to_owned())
    }

    /// Whether the current directory has a swap file.
    pub fn has_swap_file(&mut self) -> Result<bool> {
        Ok(self.command("DIR *.SWP")?.text.contains('~'))
    }

    pub fn word(&self, address: usize) -> u16 {
        let bytes = self.read_memory(address, 2);
        u16::from_le_bytes([bytes[0], bytes[1]])
    }

    /// The bytes that `launcher` takes from a child with a four-letter name.
    pub fn cost(&mut self, launcher: &str) -> Result<usize> {
        let alone = self.command("SHOW")?.hex("paragraphs");
        Ok((alone - self.command(&format!("{launcher} SHOW"))?.hex("paragraphs")) * 16)
    }
}

impl Deref for Pc {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl DerefMut for Pc {
    fn deref_mut(&mut self) -> &mut Session {
        &mut self.session
    }
}
