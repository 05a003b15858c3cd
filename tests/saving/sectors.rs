//! Cuts at every sector that a real DOS writes:
//!
//!     DOS_IMAGES=FOLDER cargo test -p pilota-tests --test saving -- --ignored --nocapture
//!
//! `DOS_NAMES=PCDOS200,DRDOS` chooses other disks, by the start of their names.

use std::path::{Path, PathBuf};
use std::{env, fs};

use pilota_tests::floppy::Format;
use pilota_tests::{
    Drive, Machine, Profile, Result, Session, add_child, disk_folder, tool, wait_for_real_prompt,
};

/// See `cut.asm`.
const CONTROL: usize = 0x4F0;
const IS_CUT: usize = 0x4F3;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Manner {
    PowerFails = 1,
    DoorOpens = 2,
}

struct Case {
    file: &'static str,
    program: &'static str,
    /// The file before the save, unless it is a shipped one.
    old: &'static str,
    /// What is typed before the save, and then to save.
    prepare: &'static str,
    save: &'static str,
    /// A command that only reads the file, and one that saves it.
    read: &'static str,
    save_again: &'static str,
}

const MENU: Case = Case {
    file: "PILOTA.INI",
    program: "PILOTA.COM",
    old: "",
    prepare: "PILOTA\n",
    save: "F5",
    read: "PILOTA /CHECK",
    save_again: "PILOTA /SCAN B:\\",
};

const CONNECT4: Case = Case {
    file: "MINE.SAV",
    program: "CONNECT4.COM",
    old: "Pilota CONNECT4 1\nstart 7 x 6\nplayers 0 0\n4 4\nend\n",
    prepare: "CONNECT4 /TEXT\nload MINE\n5\nsave MINE",
    save: "Enter",
    read: "CONNECT4 /TEXT <READ.TXT",
    save_again: "CONNECT4 /TEXT <SAVE.TXT",
};

const CHESS: Case = Case {
    file: "MINE.PGN",
    program: "CHESS.COM",
    // In a dialogue, only a file as we write it may be replaced.
    old: "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n\
        [Black \"?\"]\n[Result \"*\"]\n\n1. e4 e5 *\n\n",
    prepare: "CHESS /TEXT\nload MINE\nforce\nNf3\nsave MINE",
    save: "Enter",
    read: "CHESS /TEXT <READ.TXT",
    save_again: "CHESS /TEXT <SAVE.TXT",
};

#[test]
#[ignore = "needs boot disks in DOS_IMAGES"]
fn a_saved_game_survives_every_cut() -> Result {
    cut_on_each_dos(&CONNECT4)
}

#[test]
#[ignore = "needs boot disks in DOS_IMAGES"]
fn a_pgn_file_survives_every_cut() -> Result {
    cut_on_each_dos(&CHESS)
}

#[test]
#[ignore = "needs boot disks in DOS_IMAGES"]
fn the_menu_survives_every_cut() -> Result {
    cut_on_each_dos(&MENU)
}

fn cut_on_each_dos(case: &Case) -> Result {
    let folder = PathBuf::from(env::var_os("DOS_IMAGES").expect("DOS_IMAGES names a folder"));
    let names = env::var("DOS_NAMES").unwrap_or("PCDOS210,MSDOS330,MSDOS622".into());
    for name in names.split(',') {
        let mut images = fs::read_dir(&folder)?.map(|entry| entry.expect("a readable folder"));
        let image = images.find(|entry| entry.file_name().to_string_lossy().starts_with(name));
        let dos = image.unwrap_or_else(|| panic!("no {name} in {}", folder.display())).path();
        let mut bench = Bench::new(case, &dos)?;
        for manner in [Manner::PowerFails, Manner::DoorOpens] {
            let (old, new) = bench.cut_everywhere(manner)?;
            println!("{name}, {}, {manner:?}: {old} cuts leave the old, {new} the new", case.file);
        }
    }
    Ok(())
}

struct Bench<'a> {
    case: &'a Case,
    images: Drive,
    clean: Vec<u8>,
    /// A PC that is never cut, in which each disk is tried afterwards.
    inspector: Session,
}

impl<'a> Bench<'a> {
    fn new(case: &'a Case, dos: &Path) -> Result<Self> {
        let (files, images) = (Drive::new()?, Drive::new()?);
        for name in [case.program, "PILOTA.INI"] {
            files.copy(&disk_folder().join(name), name)?;
        }
        add_child(&files, "saving/cut.asm")?;
        files.write_text("NO.TXT", "N\n")?;
        files.write_text("READ.TXT", "load MINE\n")?;
        files.write_text("SAVE.TXT", "load MINE\nsave MINE\n")?;
        if !case.old.is_empty() {
            files.write_text(case.file, case.old)?;
        }
        // The draft's entry gets another sector of the directory than the file's.
        for number in 0..16 {
            files.write_text(&format!("Z{number}"), "filler")?;
        }
        let clean = files.floppy(Format::Kb360)?;
        images.write("DOS.IMG", fs::read(dos)?)?;
        // Without these every DOS asks for the date, and loads nothing.
        for name in ["::CONFIG.SYS", "::AUTOEXEC.BAT"] {
            tool("mdel").arg("-i").arg(images.file("DOS.IMG")).arg(name).output()?;
        }
        images.write("SPARE.IMG", &clean)?;
        let inspector = boot(&images, "SPARE.IMG")?;
        Ok(Self { case, images, clean, inspector })
    }

    /// Returns how many cuts left the old file, and how many the new.
    fn cut_everywhere(&mut self, manner: Manner) -> Result<(u16, u16)> {
        let file = self.case.file;
        let (whole, is_cut) = self.save(manner, u16::MAX)?;
        let (old, new) = (self.extract(&self.clean, file)?, self.extract(&whole, file)?);
        assert!(!is_cut && !old.is_empty() && !new.is_empty() && old != new);
        let mut saved_again = Vec::new();
        for disk in [self.clean.clone(), whole] {
            let disk = self.inspect(&disk, &[self.case.save_again], true)?;
            saved_again.push(self.extract(&disk, file)?);
        }
        let mut outcomes = Vec::new();
        for sectors in 0.. {
            let (disk, true) = self.save(manner, sectors)? else { break };
            let cut = format!("{file}, {manner:?} after {sectors} sectors");

            let read = self.inspect(&disk, &[self.case.read], true)?;
            let found = self.extract(&read, file)?;
            assert!(found == old || found == new, "{cut}: {}", String::from_utf8_lossy(&found));
            outcomes.push(found == new);
            let saved = self.inspect(&disk, &[self.case.save_again], true)?;
            let expected = &saved_again[usize::from(found == new)];
            assert_eq!(&self.extract(&saved, file)?, expected, "{cut}, saved again");
            assert_eq!(self.names(&saved)?, self.names(&self.clean)?, "{cut}");

            // Another file may take the clusters that the cut left free. CHKDSK then sees a link.
            let commands = ["COPY CUT.COM OTHER", self.case.read, self.case.save_again];
            let shared = self.inspect(&disk, &commands, false)?;
            assert_eq!(self.extract(&shared, "OTHER")?, self.extract(&disk, "CUT.COM")?, "{cut}");
            assert_eq!(&self.extract(&shared, file)?, expected, "{cut}, after a copy");
        }
        let new = outcomes.iter().filter(|&&is_new| is_new).count() as u16;
        assert!(outcomes.is_sorted() && new > 0 && !outcomes[0], "{outcomes:?}");
        Ok((outcomes.len() as u16 - new, new))
    }

    /// The disk after a save of at most so many sectors, and whether it was cut.
    fn save(&self, manner: Manner, sectors: u16) -> Result<(Vec<u8>, bool)> {
        self.images.write("CUT.IMG", &self.clean)?;
        let mut pc = boot(&self.images, "CUT.IMG")?;
        command(&mut pc, "B:")?;
        command(&mut pc, "CUT")?;
        pc.type_text(self.case.prepare)?;
        // A dialogue does not look idle on every DOS, so these wait by the clock.
        pc.run_for(3.0)?;
        let [low, high] = sectors.to_le_bytes();
        pc.write_memory(CONTROL, &[low, high, manner as u8, 0]);
        pc.strike(self.case.save)?;
        pc.run_for(3.0)?;
        let is_cut = pc.read_memory(IS_CUT, 1) == [1];
        if !is_cut || manner == Manner::DoorOpens {
            pc.run_for(3.0)?;
        }
        Ok((self.images.read("CUT.IMG")?, is_cut))
    }

    /// The disk after the commands. CHKDSK may find lost clusters, which any cut write leaves.
    fn inspect(&mut self, disk: &[u8], commands: &[&str], check: bool) -> Result<Vec<u8>> {
        self.images.write("LOOK.IMG", disk)?;
        let pc = &mut self.inspector;
        pc.insert('B', self.images.file("LOOK.IMG"), false)?;
        command(pc, "B:")?;
        commands.iter().try_for_each(|line| command(pc, line))?;
        if check {
            command(pc, "CLS")?;
            command(pc, "A:CHKDSK B: <NO.TXT")?;
            let report = pc.screen().text().to_lowercase();
            let is_bad =
                ["cross", "allocation error", "invalid"].iter().any(|it| report.contains(it));
            if is_bad || !report.contains("total disk space") {
                return Err(pc.failure(format!("CHKDSK complains after {commands:?}")));
            }
        }
        command(pc, "A:")?;
        self.images.read("LOOK.IMG")
    }

    fn mtools(&self, disk: &[u8], program: &str, arguments: &[&str]) -> Result<Vec<u8>> {
        self.images.write("HOST.IMG", disk)?;
        let image = self.images.file("HOST.IMG");
        Ok(tool(program).arg("-i").arg(image).args(arguments).output()?.stdout)
    }

    fn extract(&self, disk: &[u8], name: &str) -> Result<Vec<u8>> {
        self.mtools(disk, "mtype", &[&format!("::{name}")])
    }

    fn names(&self, disk: &[u8]) -> Result<Vec<String>> {
        let listing = self.mtools(disk, "mdir", &["-b", "::"])?;
        let mut names: Vec<_> = String::from_utf8_lossy(&listing).lines().map(From::from).collect();
        names.sort();
        Ok(names)
    }
}

fn boot(images: &Drive, floppy: &str) -> Result<Session> {
    let machine = Machine::new(Profile::XtCga).cycles(3000).floppy('B', images.file(floppy));
    let mut pc = machine.boot(images.file("DOS.IMG")).start()?;
    for word in ["date", "time"] {
        pc.wait_until(word, |screen| screen.text().to_lowercase().contains(word))?;
        pc.press("Enter")?;
    }
    pc.wait_until("the prompt", |screen| screen.contains("A>") || screen.contains("A:\\>"))?;
    Ok(pc)
}

fn command(pc: &mut Session, line: &str) -> Result {
    pc.run(line)?;
    wait_for_real_prompt(pc).map(drop)
}
