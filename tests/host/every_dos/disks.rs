//! The disks of the tour, made and judged by mtools and fsck.fat.

use std::path::{Path, PathBuf};

use pilota_tests::floppy::Format;
use pilota_tests::{Drive, Error, Result, disk, disk_folder, fail, tool};

use crate::drive_with;

const MENU: &str = "[A com file]\nrun = TELL.COM one\n\
                    [An exe file]\nrun = TOLD.EXE two\n\
                    [A batch file]\nrun = GAMES\\ALPHA\\GO.BAT three\n\
                    [With a setting]\nrun = GAMES\\ALPHA\\SOUND.BAT\n\
                    [Swapped out]\nrun = TELL.COM\nswap = yes\n\
                    [By default]\nrun = TELL.COM\n";

/// Runs one of mtools, which is not to doubt a disk as old as DOS 2.
fn mtool(name: &str, image: &Path, arguments: &[&str]) -> Result<String> {
    let mut command = tool(name);
    let output =
        command.env("MTOOLS_SKIP_CHECK", "1").arg("-i").arg(image).args(arguments).output()?;
    if !output.status.success() {
        fail!("{name} {arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// A file on a floppy.
pub fn read(image: &Path, name: &str) -> Result<String> {
    mtool("mtype", image, &[&format!("::{name}")])
}

/// Fails if a floppy is damaged, or if a draft or a swap file was left on it.
pub fn check(image: &Path) -> Result {
    let output = tool("fsck.fat").arg("-n").arg(image).output()?;
    let names = mtool("mdir", image, &["-a", "-b", "-/", "::"])?;
    if !output.status.success() || names.contains(".$$$") || names.contains(".SWP") {
        fail!("{}{names}", String::from_utf8_lossy(&output.stdout));
    }
    Ok(())
}

/// A folder of scratch images.
pub struct Shelf(Drive);

impl Shelf {
    pub fn new() -> Result<Self> {
        Drive::new().map(Self)
    }

    fn put(&self, name: &str, bytes: Vec<u8>) -> Result<PathBuf> {
        self.0.write(name, bytes)?;
        Ok(self.0.file(name))
    }

    /// A copy of a boot disk that neither loads drivers nor starts its installer.
    pub fn bare_dos(&self, image: &Path) -> Result<PathBuf> {
        let copy = self.put("dos.img", std::fs::read(image).map_err(Error::at(image))?)?;
        for name in ["::/CONFIG.SYS", "::/AUTOEXEC.BAT"] {
            if mtool("mdir", &copy, &["-a", "-b", "::"])?.lines().any(|line| line == name) {
                mtool("mattrib", &copy, &["-r", name])?;
                mtool("mdel", &copy, &[name])?;
            }
        }
        Ok(copy)
    }

    /// The first floppy, as it ships.
    pub fn shipped(&self) -> Result<PathBuf> {
        self.put("shipped.img", disk()?.floppy(Format::Kb360)?)
    }

    /// A floppy with the menu and Spawn, a program of each kind, and two folders to scan.
    pub fn collection(&self) -> Result<PathBuf> {
        let files = drive_with(&["tell"])?;
        for name in ["PILOTA.COM", "SPAWN.COM"] {
            files.copy(&disk_folder().join(name), name)?;
        }
        files.write("TOLD.EXE", as_exe(&files.read("TELL.COM")?))?;
        files.write_text("PILOTA.INI", MENU)?;
        let image = self.put("collection.img", files.floppy(Format::Kb360)?)?;

        mtool("mmd", &image, &["::GAMES", "::GAMES/ALPHA", "::GAMES/BETA"])?;
        files.write_text("GO.BAT", "ECHO OFF\nHERE %1\n")?;
        files.write_text("SOUND.BAT", "ECHO OFF\nSET SOUND=A220 I5 D1\nHERE %SOUND%\n")?;
        for (from, to) in [
            ("GO.BAT", "ALPHA/GO.BAT"),
            ("SOUND.BAT", "ALPHA/SOUND.BAT"),
            ("TELL.COM", "ALPHA/HERE.COM"),
            ("TOLD.EXE", "BETA/BETA.EXE"),
        ] {
            mtool(
                "mcopy",
                &image,
                &[&files.file(from).to_string_lossy(), &format!("::GAMES/{to}")],
            )?;
        }
        Ok(image)
    }

    /// An XT's empty 10 MB disk, as DOS 2 formats it: 306 cylinders, 4 heads and 17 sectors.
    pub fn fixed(&self) -> Result<PathBuf> {
        let (first, sectors) = (17, 305 * 4 * 17 - 17);
        let mut bytes = vec![0; 306 * 4 * 17 * 512];
        bytes[0x1BE..0x1C6].copy_from_slice(&[0x80, 1, 1, 0, 1, 3, 0x40 | 17, 0x30]);
        bytes[0x1C6..0x1CE].copy_from_slice(&[first, sectors].map(u32::to_le_bytes).concat());
        bytes[510..512].copy_from_slice(&[0x55, 0xAA]);
        let image = self.put("fixed.img", bytes)?;
        let partition = PathBuf::from(format!("{}@@{}", image.display(), first * 512));
        let layout = format!("-T {sectors} -h 4 -s 17 -H {first} -c 8 -r 32 -L 8 -m 248 ::");
        mtool("mformat", &partition, &Vec::from_iter(layout.split(' ')))?;
        Ok(image)
    }
}

/// Puts an MZ header before code that can run anywhere. Its stack lies 4 KB on.
fn as_exe(code: &[u8]) -> Vec<u8> {
    let size = 32 + code.len() as u16;
    let header = [
        0x5A4D,
        size % 512,
        size.div_ceil(512),
        0,
        2,
        0x100,
        0xFFFF,
        0,
        0x1000,
        0,
        0,
        0,
        0x1C,
        0,
        0,
        0,
    ];
    header.into_iter().flat_map(u16::to_le_bytes).chain(code.iter().copied()).collect()
}
