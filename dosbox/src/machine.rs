//! The PC to emulate, and its DOSBox-X configuration.

use std::fmt;
use std::fs;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use crate::geometry::Geometry;
use crate::{Error, Result, Session, fail};

/// A kind of PC.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Profile {
    /// An 8086 at 4.77 MHz with a colour adapter.
    XtCga,
    /// The same with a Hercules card.
    XtHercules,
    /// The same with IBM's monochrome adapter.
    XtMda,
    /// A 286 at 12 MHz with EGA, EMS and XMS.
    AtEga,
    /// The same with VGA.
    AtVga,
}

impl Profile {
    /// Every profile.
    pub const ALL: [Self; 5] =
        [Self::XtCga, Self::XtHercules, Self::XtMda, Self::AtEga, Self::AtVga];

    /// The name that scripts and the command line use.
    pub fn name(self) -> &'static str {
        ["xt-cga", "xt-hercules", "xt-mda", "at-ega", "at-vga"][self as usize]
    }

    fn adapter(self) -> &'static str {
        ["cga", "hercules", "mda", "ega", "vgaonly"][self as usize]
    }

    fn is_at(self) -> bool {
        matches!(self, Self::AtEga | Self::AtVga)
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl FromStr for Profile {
    type Err = Error;

    /// Takes a full name, or the adapter alone.
    fn from_str(text: &str) -> Result<Self> {
        let wanted = text.to_ascii_lowercase();
        let named = |profile: &Self| profile.name() == wanted || profile.name()[3..] == wanted;
        Self::ALL.into_iter().find(named).ok_or_else(|| {
            let names = Self::ALL.map(Self::name).join(", ");
            Error::new(format!("no machine is called '{text}'; there are {names}"))
        })
    }
}

#[derive(Clone, Debug)]
enum Medium {
    Folder,
    Floppy { protected: bool },
}

/// A PC that has not been switched on yet.
#[derive(Clone, Debug)]
pub struct Machine {
    pub(crate) profile: Profile,
    pub(crate) cycles: u32,
    pub(crate) mouse: bool,
    pub(crate) speaker: bool,
    pub(crate) timeout: f64,
    pub(crate) boots: bool,
    pub(crate) boot_drive: char,
    /// Whether the emulator's own DOS is to notice a change of floppy, which slows it a little.
    pub(crate) changes_floppies: bool,
    fixed_disk: Option<PathBuf>,
    memory: u32,
    ems: bool,
    xms: bool,
    turbo: bool,
    drives: Vec<(char, PathBuf, Medium)>,
    settings: String,
}

impl Machine {
    /// A PC with 640 KB, no drives and no mouse.
    pub fn new(profile: Profile) -> Self {
        Self {
            profile,
            cycles: if profile.is_at() { 1510 } else { 240 },
            mouse: false,
            speaker: false,
            timeout: 120.0,
            boots: false,
            boot_drive: 'A',
            changes_floppies: false,
            fixed_disk: None,
            memory: 640,
            ems: profile.is_at(),
            xms: profile.is_at(),
            turbo: true,
            drives: Vec::new(),
            settings: String::new(),
        }
    }

    /// Sets the conventional memory, from 64 to 640 KB. Less than 640 leaves no EMS or XMS.
    pub fn memory(self, kilobytes: u32) -> Self {
        Self { memory: kilobytes, ..self }
    }

    /// Whether an AT has expanded memory.
    pub fn ems(self, ems: bool) -> Self {
        Self { ems, ..self }
    }

    /// Whether an AT has an XMS driver.
    pub fn xms(self, xms: bool) -> Self {
        Self { xms, ..self }
    }

    /// Whether there is a mouse driver, for [`Session::click`].
    pub fn mouse(self, mouse: bool) -> Self {
        Self { mouse, ..self }
    }

    /// Whether the speaker is listened to, for [`Session::tones`].
    pub fn speaker(self, speaker: bool) -> Self {
        Self { speaker, ..self }
    }

    /// Sets the instructions run in a guest millisecond: 240 on an XT, 1510 on an AT.
    pub fn cycles(self, cycles: u32) -> Self {
        Self { cycles, ..self }
    }

    /// Whether guest time passes as fast as the host can go (the default) or as real time does.
    pub fn turbo(self, turbo: bool) -> Self {
        Self { turbo, ..self }
    }

    /// Sets how many guest seconds any one wait may take. The default is 120.
    pub fn timeout(self, seconds: f64) -> Self {
        Self { timeout: seconds, ..self }
    }

    /// Shows a host folder as a drive. The guest starts on the first drive added.
    pub fn mount(self, letter: char, folder: impl Into<PathBuf>) -> Self {
        self.drive(letter, folder.into(), Medium::Folder)
    }

    /// Puts an image in drive A: or B:. The guest's writes change the file.
    pub fn floppy(self, letter: char, image: impl Into<PathBuf>) -> Self {
        self.drive(letter, image.into(), Medium::Floppy { protected: false })
    }

    /// Puts a write-protected image in drive A: or B:.
    pub fn protected_floppy(self, letter: char, image: impl Into<PathBuf>) -> Self {
        self.drive(letter, image.into(), Medium::Floppy { protected: true })
    }

    /// Boots a real DOS from a write-protected image in A:. That DOS sees no mounted folders.
    /// An AT then has a 386: on a 286 HIMEM.SYS uses LOADALL, which the emulator lacks.
    pub fn boot(self, image: impl Into<PathBuf>) -> Self {
        Self { boots: true, ..self.protected_floppy('A', image) }
    }

    /// Boots from the [fixed disk](Self::fixed_disk) instead.
    pub fn boot_fixed_disk(self) -> Self {
        Self { boots: true, boot_drive: 'C', ..self }
    }

    /// Gives a booted DOS a fixed disk: an image that begins with the partition table, or a blank
    /// one. The guest's writes change the file.
    pub fn fixed_disk(self, image: impl Into<PathBuf>) -> Self {
        Self { fixed_disk: Some(image.into()), ..self }
    }

    /// Overrides one line of the DOSBox-X configuration.
    pub fn setting(mut self, section: &str, name: &str, value: &str) -> Self {
        self.settings += &format!("[{section}]\n{name}={value}\n");
        self
    }

    /// Switches the PC on without a window, and waits until DOS wants a key.
    pub fn start(&self) -> Result<Session> {
        Session::start(self)
    }

    pub(crate) fn has_drive(&self, letter: char) -> bool {
        self.drives.iter().any(|(taken, ..)| *taken == letter)
    }

    /// The image that a drive starts with, and whether it is protected.
    pub(crate) fn floppy_in(&self, letter: char) -> Option<(PathBuf, bool)> {
        self.drives.iter().find_map(|(taken, path, medium)| match medium {
            Medium::Floppy { protected } if *taken == letter => Some((path.clone(), *protected)),
            _ => None,
        })
    }

    fn drive(mut self, letter: char, path: PathBuf, medium: Medium) -> Self {
        let letter = letter.to_ascii_uppercase();
        self.drives.retain(|(taken, ..)| *taken != letter);
        self.drives.push((letter, path, medium));
        self
    }

    /// Writes the configuration into `work`, the emulator's working folder, which is also drive Y:.
    /// `extra` holds further sections, and `commands` run once the drives are there.
    pub(crate) fn configure(&self, work: &Path, extra: &str, commands: &[&str]) -> Result {
        let Self { cycles, ems, xms, turbo, settings, .. } = self;
        if !(64..=640).contains(&self.memory) {
            fail!("a PC has from 64 to 640 KB of memory, not {}", self.memory);
        }
        if !(50..=200_000).contains(cycles) {
            fail!("cycles go from 50 to 200000, not {cycles}");
        }
        if (*ems || *xms) && !self.profile.is_at() {
            fail!("DOSBox-X has no EMS or XMS on an XT; use at-ega or at-vga");
        }
        let adapter = self.profile.adapter();
        let cpu = match (self.profile.is_at(), self.boots) {
            (false, _) => 8086,
            (true, false) => 286,
            (true, true) => 386,
        };
        let extended = self.profile.is_at() && self.memory == 640;
        let memory = if extended { 4096 } else { self.memory };
        let (ems, xms) = (*ems && extended, *xms && extended);
        let sound =
            if self.speaker { "[mixer]\nrate=44100\n[speaker]\npcspeaker=true\n" } else { "" };
        let mut text = format!(
            "{}[dosbox]\nmachine={adapter}\nmemsize=0\nmemsizekb={memory}\n\
             [cpu]\ncputype={cpu}\ncycles=fixed {cycles}\nturbo={turbo}\n\
             [dos]\nems={ems}\nxms={xms}\n{extra}{sound}{settings}[autoexec]\n@echo off\nmount Y . >NUL\n",
            include_str!("../profiles/common.conf"),
        );
        for (letter, path, medium) in &self.drives {
            text += &match medium {
                Medium::Floppy { protected } if self.changes_floppies && !self.boots => {
                    slot_command(work, *letter, path, *protected)?
                }
                _ => mount_command(work, *letter, path, medium)?,
            };
        }
        if self.boot_drive == 'C' && self.fixed_disk.is_none() {
            fail!("there is no fixed disk to boot from");
        }
        if let Some(image) = &self.fixed_disk {
            if !self.boots {
                fail!("a fixed disk is for a booted DOS; the emulator's own has folders as drives");
            }
            let Geometry { cylinders, heads, sectors } = Geometry::of_fixed_disk(image)?;
            let name = name_for_dos(work, '2', &std::path::absolute(image)?)?;
            let size = format!("512,{sectors},{heads},{cylinders}");
            text += &format!("imgmount 2 {name} -t hdd -fs none -size {size} >NUL\n");
        }
        if let Some((letter, ..)) = self.drives.first() {
            text += &format!("{letter}:\n");
        }
        text += &commands.join("\n");
        let path = work.join("dosbox.conf");
        fs::write(&path, text + "\n").map_err(Error::at(&path))
    }
}

fn mount_command(work: &Path, letter: char, path: &Path, medium: &Medium) -> Result<String> {
    let is_folder = fs::metadata(path).map_err(Error::at(path))?.is_dir();
    let (command, options) = match medium {
        Medium::Folder if !is_folder => fail!("{} is not a folder", path.display()),
        Medium::Folder if !('A'..='X').contains(&letter) => {
            fail!("a folder can be drive A: to X:, not {letter}:")
        }
        Medium::Floppy { .. } if is_folder => fail!("{} is not a disk image", path.display()),
        Medium::Floppy { .. } if !matches!(letter, 'A' | 'B') => {
            fail!("a floppy goes in A: or B:, not {letter}:")
        }
        Medium::Folder if letter < 'C' => ("mount", "-t floppy"),
        Medium::Folder => ("mount", ""),
        Medium::Floppy { protected: true } => ("imgmount", "-t floppy -ro"),
        Medium::Floppy { protected: false } => ("imgmount", "-t floppy"),
    };
    let name = name_for_dos(work, letter, &std::path::absolute(path)?)?;
    Ok(format!("{command} {letter} {name} {options} >NUL\n"))
}

/// The file in `work` that holds whichever floppy is in a drive of the emulator's own DOS.
pub(crate) fn slot(work: &Path, letter: char) -> PathBuf {
    work.join(format!("slot-{letter}"))
}

/// Overwrites a slot, which stays large enough for any floppy, since the emulator keeps it open.
pub(crate) fn fill_slot(slot: &Path, image: &Path) -> Result {
    Geometry::of_floppy(image)?;
    let mut bytes = fs::read(image).map_err(Error::at(image))?;
    bytes.resize(1440 * 1024, 0);
    fs::write(slot, bytes).map_err(Error::at(slot))
}

/// With `int13` the emulator's DOS asks the BIOS, and so the agent, whether the disk has changed.
fn slot_command(work: &Path, letter: char, image: &Path, protected: bool) -> Result<String> {
    fill_slot(&slot(work, letter), image)?;
    let protection = if protected { "-ro" } else { "" };
    Ok(format!("imgmount {letter} ./slot-{letter} -t floppy -o int13 {protection} >NUL\n"))
}

/// A link with a plain name keeps blanks, quotes and accents in a path away from the DOS shell.
#[cfg(unix)]
fn name_for_dos(work: &Path, letter: char, path: &Path) -> Result<String> {
    let name = format!("drive-{letter}");
    std::os::unix::fs::symlink(path, work.join(&name))?;
    Ok(format!("./{name}"))
}

/// A Windows path holds no quotes, so only `%` needs care.
#[cfg(not(unix))]
fn name_for_dos(_work: &Path, _letter: char, path: &Path) -> Result<String> {
    Ok(format!("\"{}\"", path.display().to_string().replace('%', "%%")))
}
