//! What only a real DOS shows. `DOS_IMAGES` names a folder of boot disks:
//!
//!     DOS_IMAGES=FOLDER cargo test -p pilota-tests --test spawn real_dos -- --ignored

use std::fs;
use std::path::{Path, PathBuf};

use pilota_tests::floppy::Format;
use pilota_tests::{Drive, Machine, Profile, Result, disk_folder, release, root, test_path, tool};
use pilota_toolchain::{Job, Kind, Toolchain};

use crate::rig::{MODES, Pc, program, zoo};

const DOS_2: [&str; 3] = ["PCDOS200-DISK1", "PCDOS210-DISK1", "COMPAQ-DOS212"];
const LATER: [&str; 7] = [
    "PCDOS310-DISK1",
    "MSDOS320-DISK1",
    "MSDOS330-DISK1",
    "MSDOS500-DISK1",
    "MSDOS622-BOOT",
    "DRDOS341-DISK1",
    "DRDOS600-DISK1",
];

fn mtool(name: &str, image: &Path, arguments: &[&str]) -> Result<Vec<u8>> {
    let mut command = tool(name);
    Ok(command.env("MTOOLS_SKIP_CHECK", "1").arg("-i").arg(image).args(arguments).output()?.stdout)
}

/// Scratch copies of a boot disk, without its start-up files, and of a 360 KB floppy.
struct Disks(Drive);

impl Disks {
    fn new(dos: &str, files: &Drive) -> Result<Self> {
        let folder = PathBuf::from(std::env::var_os("DOS_IMAGES").expect("DOS_IMAGES is set"));
        let disks = Self(Drive::new()?);
        disks.0.write("dos.img", fs::read(folder.join(dos).with_extension("img"))?)?;
        for name in ["::CONFIG.SYS", "::AUTOEXEC.BAT"] {
            mtool("mattrib", &disks.dos(), &["-r", name])?;
            mtool("mdel", &disks.dos(), &[name])?;
        }
        disks.0.write("files.img", files.floppy(Format::Kb360)?)?;
        Ok(disks)
    }

    fn dos(&self) -> PathBuf {
        self.0.file("dos.img")
    }

    fn files(&self) -> PathBuf {
        self.0.file("files.img")
    }

    /// Puts a file on the second floppy, in a folder that is made for it.
    fn add_batch(&self, folder: &str, name: &str, text: &str) -> Result {
        self.0.write_text(name, text)?;
        let (source, folder) = (self.0.file(name).display().to_string(), format!("::{folder}"));
        mtool("mmd", &self.files(), &["-D", "s", &folder])?;
        mtool("mcopy", &self.files(), &[&source, &format!("{folder}/{name}")]).map(drop)
    }

    /// The emulator always has two. The boot sector gets code in place of an error message.
    fn deny_the_second_drive(&self) -> Result {
        let mut image = fs::read(self.dos())?;
        let at = image.windows(10).position(|text| text == b"Non-System").expect("the message");
        let start = usize::from(image[1]) + 2;
        // xor ax, ax; mov ds, ax; and byte [410h], 3Fh; jmp start
        let code = [0x31, 0xC0, 0x8E, 0xD8, 0x80, 0x26, 0x10, 0x04, 0x3F, 0xE9];
        let jump = |from: usize, to: usize| (to.wrapping_sub(from + 3) as u16).to_le_bytes();
        image[at..at + 12].copy_from_slice(&[&code[..], &jump(at + 9, start)].concat());
        image[..3].copy_from_slice(&[&[0xE9][..], &jump(0, at)].concat());
        Ok(fs::write(self.dos(), image)?)
    }

    fn boot(&self, machine: Machine) -> Result<Pc> {
        Pc::booted(machine.cycles(3000).boot(self.dos()).floppy('B', self.files()))
    }
}

fn xt() -> Machine {
    Machine::new(Profile::XtCga)
}

/// The zoo without its folder, which a floppy made in one step cannot hold.
fn flat_zoo() -> Result<Drive> {
    let drive = zoo()?;
    fs::remove_dir_all(drive.file("GAMES"))?;
    Ok(drive)
}

/// Runs `command` once for each of its transfers, which fails, until none is left to fail.
fn fail_each_transfer(dos: &str, files: &Drive, command: &str, keys: &str) -> Result {
    let kept = release::packed(&pilota_tests::floppy::files_in(files.path())?);
    for transfer in 0.. {
        let disks = Disks::new(dos, files)?;
        let mut pc = disks.boot(xt())?;
        pc.command("DOOR")?;
        pc.begin(command)?;
        pc.wait_idle()?;
        pc.write_memory(0x4F6, &[transfer, 5]);
        pc.type_text(keys)?;
        while !pc.wait_idle().map(|_| pc.is_at_prompt())? {
            // A failure within function 4Bh is the shell's to ask about.
            let key = if pc.screen().contains("Retry") { "R" } else { " " };
            pc.type_text(key)?;
        }
        let (report, has_failed) = (pc.finish()?, pc.read_memory(0x4F7, 1) != [5]);
        assert!(!report.text.contains("damaged"), "{dos}, transfer {transfer}: {}", report.text);
        pc.write_memory(0x4F7, &[0]);
        pc.command("COPY DOOR.COM AFTER.COM")?;
        drop(pc);
        for (name, bytes) in &kept {
            let now = mtool("mtype", &disks.files(), &[&format!("::{name}")])?;
            assert!(now == *bytes, "{dos}, transfer {transfer}: {name} has changed");
        }
        if !has_failed {
            assert!(transfer > 5, "{dos}: only {transfer} transfers");
            break;
        }
    }
    Ok(())
}

fn with_door(names: &[&str]) -> Result<Drive> {
    let files = Drive::new()?;
    ["DOOR.COM"].iter().chain(names).try_for_each(|name| files.write(name, program(name)))?;
    for name in ["AMOEBA.COM", "CHESS.COM"] {
        files.copy(&disk_folder().join(name), name)?;
    }
    Ok(files)
}

#[test]
#[ignore = "needs boot disks in DOS_IMAGES"]
fn no_failed_transfer_in_a_save_harms_another_file() -> Result {
    let files = with_door(&[])?;
    DOS_2
        .iter()
        .try_for_each(|dos| fail_each_transfer(dos, &files, "CHESS /TEXT", "save X\nquit\n"))
}

#[test]
#[ignore = "needs boot disks in DOS_IMAGES"]
fn no_failed_transfer_in_a_swap_harms_a_file_or_the_parent() -> Result {
    let files = with_door(&["PARENT.COM", "QUIT.COM"])?;
    fail_each_transfer(DOS_2[1], &files, "PARENT /SWAP /WAIT QUIT.COM", " ")
}

#[test]
#[ignore = "needs boot disks in DOS_IMAGES"]
fn programs_start_as_they_do_from_the_prompt() -> Result {
    let files = flat_zoo()?;
    files.write_text("NEAR.BAT", "ECHO near=%1\n")?;
    for dos in DOS_2.into_iter().chain(["PCDOS300-DISK1"]).chain(LATER) {
        let disks = Disks::new(dos, &files)?;
        disks.add_batch("BIN", "FAR.BAT", "ECHO OFF\nNEAR %1\n")?;
        disks.add_batch("BIN", "SETS.BAT", "ECHO OFF\nSET A=%1\nSET B=%1\nSET C=%1\nSHOW\n")?;
        let mut pc = disks.boot(xt())?;
        for arguments in [" /X A.TXT", " /A/B", " one two.x", " /FAST x", " one/B two", " one/two"]
        {
            let (direct, spawned) = (
                pc.command(&format!("SHOW{arguments}"))?,
                pc.command(&format!("PARENT SHOW{arguments}"))?,
            );
            assert_eq!(spawned.field("fcbs"), direct.field("fcbs"), "{dos}:{arguments}");
        }
        for (command, name, value) in [
            ("NEAR it", "near", "it"),
            ("BIN\\FAR it", "near", "it"),
            ("ECHO.said=it", "said", "it"),
            ("\"SHOW/FAST\"", "tail", "/FAST^M"),
            ("SHOW.COM,1", "tail", ",1^M"),
        ] {
            let report = pc.command(&format!("PARENT {command}"))?;
            assert!(report.text.contains(&format!("{name}={value}\n")), "{dos}: {}", report.text);
        }
        pc.command("PARENT SHOW x}OUT")?;
        if LATER[1..].contains(&dos) {
            let variables = pc.command("PARENT BIN\\SETS *")?.variables();
            assert!(variables.contains(&format!("C={}", "x".repeat(60))), "{dos}: {variables:?}");
        }
        assert!(pc.cost("PARENT /SWAP")? <= 512);
        drop(pc);
        let redirected = mtool("mtype", &disks.files(), &["::OUT"])?;
        assert!(String::from_utf8_lossy(&redirected).contains("tail"), "{dos}");
    }
    Ok(())
}

#[test]
#[ignore = "needs boot disks in DOS_IMAGES"]
fn claims_are_put_back_on_the_way_to_a_real_shell() -> Result {
    for dos in [DOS_2[0], DOS_2[2], LATER[2], LATER[4], LATER[6]] {
        let disks = Disks::new(dos, &flat_zoo()?)?;
        let mut pc = disks.boot(xt().setting("serial", "serial1", "dummy"))?;
        let before = (pc.command("STATE")?.text, pc.read_memory(0x0C * 4, 4));
        for (ending, keys) in [
            ("exit", ""),
            ("panic", ""),
            ("swap QUIT", ""),
            ("break", "Ctrl+Break"),
            ("abort", "A"),
        ] {
            pc.begin(&format!("CLAIMER {ending}"))?;
            if !keys.is_empty() {
                pc.wait_until("graphics", |screen| screen.mode == 4)?;
            }
            // Not every DOS looks idle while it reads its standard input.
            pc.run_for(3.0)?;
            pc.press(keys)?;
            let text = pc.finish()?.text;
            assert!(text.contains("CLAIMER"), "{dos} {ending}: {text}");
            assert_eq!(
                (pc.command("STATE")?.text, pc.read_memory(0x0C * 4, 4)),
                before,
                "{dos} {ending}"
            );
        }
    }
    Ok(())
}

#[test]
#[ignore = "needs boot disks in DOS_IMAGES"]
fn pc_dos_2_starts_children_with_its_own_disk_out() -> Result {
    for (dos, mode) in DOS_2.into_iter().zip(MODES) {
        let disks = Disks::new(dos, &flat_zoo()?)?;
        let mut pc = disks.boot(xt())?;
        for is_loader_lost in [false, true] {
            pc.begin(&format!("B:PARENT {mode} /WAIT /TIMES 3 A:WIPE"))?;
            pc.wait_idle()?;
            pc.insert('A', disks.files(), true)?;
            if is_loader_lost {
                let top = usize::from(pc.word(0x413)) * 1024;
                pc.write_memory(top - 2048, &[0; 2048]);
                pc.press("Space")?;
                pc.wait_for("Insert the disk with COMMAND.COM")?;
                pc.insert('A', disks.dos(), true)?;
                pc.press("Space")?;
                pc.wait_for("Insert the disk with A:\\WIPE.COM")?;
                pc.insert('A', disks.files(), true)?;
            }
            pc.press("Space")?;
            assert!(!pc.wait_idle()?.contains("Insert"), "{}", pc.screen());
            pc.insert('A', disks.dos(), true)?;
            pc.press("Space")?;
            pc.finish()?.expect("exit 0");
        }
    }
    Ok(())
}

#[test]
#[ignore = "needs boot disks in DOS_IMAGES"]
fn with_one_drive_the_request_for_a_diskette_leaves_the_screen_as_it_was() -> Result {
    for dos in [DOS_2[1], LATER[2], LATER[4]] {
        let disks = Disks::new(dos, &flat_zoo()?)?;
        disks.deny_the_second_drive()?;
        let mut pc = xt().cycles(3000).boot(disks.dos()).start()?;
        pc.press("Enter*2")?;
        pc.insert('A', disks.files(), true)?;
        pc.run("CLAIMER session")?;
        let before = pc.wait_for("Frame").and_then(|_| pc.wait_idle())?;
        pc.press("Space")?;
        let asking = pc.wait_idle()?;
        assert!(asking.row(24).contains("Insert"), "{dos}: {asking}");
        assert_eq!(asking.difference(&before, &[24]), None, "{dos}");
        pc.press("Space")?;
        assert!(pc.wait_idle()? == before, "{dos}: {}", pc.screen());
    }
    Ok(())
}

#[test]
#[ignore = "needs boot disks in DOS_IMAGES"]
fn real_memory_managers_hold_the_program() -> Result {
    const HIMEM: &str = "DEVICE=HIMEM.SYS /TESTMEM:OFF\n";
    for dos in ["MSDOS622-BOOT", "PCDOS700-1440K"] {
        for drivers in
            [HIMEM.into(), format!("{HIMEM}DEVICE=EMM386.EXE 1024 FRAME=E000 X=C000-DFFF\n")]
        {
            let disks = Disks::new(dos, &flat_zoo()?)?;
            disks.0.write_text("CONFIG.SYS", &format!("SWITCHES=/F /N\n{drivers}"))?;
            mtool(
                "mcopy",
                &disks.dos(),
                &[&disks.0.file("CONFIG.SYS").display().to_string(), "::"],
            )?;
            let mut pc = disks.boot(Machine::new(Profile::AtVga).ems(false).xms(false))?;
            // Without /SWAP no floppy is used, so a parent this small is in a driver's memory.
            assert!(pc.cost("PARENT")? <= 512);
            // Twelve of these are more than the machine has.
            pc.command("PARENT /KB 400 /TIMES 12 WIPE")?.expect("exit 0");
            assert!(pc.cost("PARENT /KB 400")? <= 512);
            let has_ems = drivers.contains("EMM386");
            assert_eq!(pc.command("PARENT /KB 400 PAGES")?.field("outcome") != "exit 0", has_ems);
        }
    }
    Ok(())
}

#[test]
#[ignore = "needs boot disks in DOS_IMAGES"]
fn an_exe_file_of_several_segments_swaps_and_comes_back_elsewhere() -> Result {
    let (files, work) = (Drive::new()?, tempfile::tempdir()?);
    let job =
        Job::new(Kind::Program, test_path("toolchain/children/large/main.rs"), root(), work.path());
    files.write("LARGE.EXE", Toolchain::find()?.build(&Job { exe: true, ..job })?.com)?;
    for name in ["SHOW.COM", "RESIDENT.COM"] {
        files.write(name, program(name))?;
    }
    let sums = files.start(Profile::XtCga)?.pipe("LARGE", "")?.text;
    assert!(sums.starts_with("named="), "{sums}");
    for (dos, kilobytes) in
        [DOS_2[0], LATER[2]].into_iter().flat_map(|dos| [(dos, 256), (dos, 640)])
    {
        let disks = Disks::new(dos, &files)?;
        let mut pc = disks.boot(xt().memory(kilobytes))?;
        let alone = pc.command("SHOW")?.hex("paragraphs");
        let mut run = |arguments: &str| -> Result<_> {
            let report = pc.command(&format!("LARGE {arguments}"))?;
            assert!(report.text.contains(&sums), "{dos}, {kilobytes} KB: {}", report.text);
            Ok(report)
        };
        assert_eq!(run("TICKS")?.field("wrong"), "0", "{dos}");
        assert_eq!(run("KEEP SHOW")?.field("exit"), "42", "{dos}");
        assert!(alone - run("SWAP SHOW")?.hex("paragraphs") < 64, "{dos}");
        assert_ne!(run("SWAP RESIDENT")?.field("moved"), "0", "{dos}");
        assert!(pc.command("LARGE PANIC 119")?.text.contains("Panic at "), "{dos}");
    }
    Ok(())
}
