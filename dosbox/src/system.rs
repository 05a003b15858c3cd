//! The part of a DOS boot floppy that makes another disk boot.

use std::fs;
use std::path::Path;

use crate::fat::{self, File, Layout};
use crate::geometry::{Geometry, SECTOR};
use crate::{Error, Result, fail};

const FREEDOS_CODE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/freedos_boot.bin"));

/// The files that a boot sector loads.
const KERNELS: [&[&str]; 3] =
    [&["IO.SYS", "MSDOS.SYS"], &["IBMBIO.COM", "IBMDOS.COM"], &[FREEDOS_KERNEL]];
const FREEDOS_KERNEL: &str = "KERNEL.SYS";
const SHELL: &str = "COMMAND.COM";
/// FreeDOS takes all disks that this version of MS-DOS does.
const LIKE_FREEDOS: Version = 500;

const READ_ONLY_HIDDEN_SYSTEM: u8 = 7;

/// Places in a boot sector.
const LAYOUT: usize = 0x0B;
const HIDDEN_SECTORS: usize = 0x1C;
const DRIVE_BEFORE_3_2: usize = 0x1E;
const DRIVE_BEFORE_4: usize = 0x1FD;
const DRIVE: usize = 0x24;
const EXTENSION_MARK: usize = 0x26;
const TABLE_KIND: usize = 0x36;
const CODE: usize = 0x3E;

/// 330 is 3.30.
pub type Version = u16;

/// A boot sector, a kernel and a shell.
pub struct System {
    boot_sector: Vec<u8>,
    /// The kernel's files in their order, and then the shell.
    files: Vec<File>,
    /// The version of DOS.
    pub version: Version,
}

impl System {
    /// Takes it from an image of a floppy that boots MS-DOS, PC DOS or FreeDOS.
    pub fn read(image: &Path) -> Result<Self> {
        Geometry::of_floppy(image)?;
        let mut floppy = fs::read(image).map_err(Error::at(image))?;
        Self::find(&mut floppy).map_err(|cause| {
            Error::new(format!("{} is no boot disk that can be used: {cause}", image.display()))
        })
    }

    fn find(floppy: &mut [u8]) -> Result<Self> {
        let found = fat::open(floppy, |root, _, _| Ok(fat::walk(root)?))
            .map_err(|cause| Error::new(format!("its files cannot be read ({cause})")))?;
        let file = |name: &str| found.iter().map(|found| &found.file).find(|file| file.0 == name);
        let kernel = KERNELS.iter().find_map(|names| {
            names.iter().map(|name| file(name).cloned()).collect::<Option<Vec<_>>>()
        });
        let Some(mut files) = kernel else {
            fail!(
                "it has neither IO.SYS and MSDOS.SYS, nor IBMBIO.COM and IBMDOS.COM, nor KERNEL.SYS"
            );
        };
        // FreeDOS keeps its shell in a folder.
        let is_shell = |file: &&File| file.0.rsplit('\\').next() == Some(SHELL);
        let Some((_, shell)) = file(SHELL).or(found.iter().map(|found| &found.file).find(is_shell))
        else {
            fail!("it has no {SHELL}");
        };
        let (boot_sector, first) = (floppy[..SECTOR].to_vec(), files[0].0.clone());
        let (stem, extension) = first.split_once('.').unwrap_or_default();
        let entry = format!("{stem:8}{extension}");
        // Compaq's boot sectors name no file, and take the first two.
        let names_kernel = boot_sector
            .windows(entry.len())
            .any(|part| part.eq_ignore_ascii_case(entry.as_bytes()));
        if !names_kernel && !boot_sector.windows(12).any(|part| part == b"boot failure") {
            fail!("its boot sector does not load {first}; DOS's SYS command mends that");
        }
        let version = if first == FREEDOS_KERNEL { Some(LIKE_FREEDOS) } else { version_of(shell) };
        let Some(version @ 200..800) = version else {
            fail!("its {SHELL} is not that of MS-DOS or PC DOS 2 to 7, or of FreeDOS");
        };
        files.push((SHELL.to_owned(), shell.clone()));
        Ok(Self { boot_sector, files, version })
    }

    /// Refuses what the system cannot boot: `disk` needs DOS `version`.
    pub(crate) fn require(&self, version: Version, disk: &str) -> Result {
        let name = |version: Version| format!("{}.{:02}", version / 100, version % 100);
        if self.version < version {
            fail!("{disk} needs DOS {}, and this is {}", name(version), name(self.version));
        }
        Ok(())
    }

    /// Its files, and the two that start the menu in `folder`.
    pub fn start_up_files(&self, folder: Option<&str>) -> Vec<File> {
        // Without /F, DOS 6 waits two seconds for a key.
        let switches = if self.version >= 600 { "SWITCHES=/F\r\n" } else { "" };
        let settings = format!("{switches}FILES=12\r\nBUFFERS=8\r\n");
        let quietly = if self.version >= 330 { "@" } else { "" };
        let enter =
            folder.map_or(String::new(), |name| format!("PATH C:\\{name}\r\nCD \\{name}\r\n"));
        let commands = format!("{quietly}ECHO OFF\r\n{enter}PILOTA\r\n");
        let own = [
            ("CONFIG.SYS".to_owned(), settings.into()),
            ("AUTOEXEC.BAT".to_owned(), commands.into()),
        ];
        self.files.iter().cloned().chain(own).collect()
    }

    /// A volume that lies behind `hidden` sectors, and boots into the menu in `folder`.
    pub(crate) fn format(
        &self,
        layout: Layout,
        hidden: u16,
        folder: Option<&str>,
    ) -> Result<Vec<u8>> {
        let mut volume = layout.format(None)?;
        fat::open(&mut volume, |root, _, _| {
            self.start_up_files(folder)
                .iter()
                .try_for_each(|(name, bytes)| fat::write(root, name, bytes))
        })?;
        fat::set_attributes(&mut volume, self.files.len() - 1, READ_ONLY_HIDDEN_SYSTEM);
        volume[HIDDEN_SECTORS..][..2].copy_from_slice(&hidden.to_le_bytes());

        let mut sector = self.boot_sector.clone();
        let is_extended = sector[EXTENSION_MARK] == volume[EXTENSION_MARK];
        let end = if is_extended {
            CODE
        } else if self.version > 330 {
            DRIVE
        } else {
            DRIVE_BEFORE_3_2
        };
        sector[LAYOUT..end].copy_from_slice(&volume[LAYOUT..end]);
        let drive = if self.version < 320 { DRIVE_BEFORE_3_2 } else { DRIVE_BEFORE_4 };
        if !is_extended && sector[drive] == 0 {
            sector[drive] = volume[DRIVE];
        }
        if self.files[0].0 == FREEDOS_KERNEL && volume[TABLE_KIND..].starts_with(b"FAT16") {
            sector[..3].copy_from_slice(&[0xEB, CODE as u8 - 2, 0x90]);
            sector[CODE..][..FREEDOS_CODE.len()].copy_from_slice(FREEDOS_CODE);
        }
        volume[..SECTOR].copy_from_slice(&sector);
        Ok(volume)
    }
}

/// The shell names it in its greeting.
fn version_of(shell: &[u8]) -> Option<Version> {
    shell.windows(12).find_map(|part| match part.strip_prefix(b"Version ")? {
        &[major, b'.', tens, units] => str::from_utf8(&[major, tens, units]).ok()?.parse().ok(),
        _ => None,
    })
}
