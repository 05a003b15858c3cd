//! Booted systems, fixed disks and changes of floppy, with boot sectors in place of a real DOS.

use pilota_tests::floppy::{Format, image};
use pilota_tests::{Drive, Profile, Result, Script};

use crate::drive_with;

fn run(shelf: &Drive, source: &str) -> Result {
    Script::parse(source, &shelf.file("t.script"))?.run(Profile::XtCga, &Drive::new()?)
}

/// A folder with `boot.img`, which starts this one of `children/`.
fn shelf_with_boot_disk(child: &str) -> Result<Drive> {
    let shelf = drive_with(&[child])?;
    let (mut disk, code) = (image(Format::Kb360, &[])?, shelf.read(&format!("{child}.COM"))?);
    disk[62..code.len()].copy_from_slice(&code[62..]);
    shelf.write("boot.img", disk)?;
    Ok(shelf)
}

/// A blank image, with `mark` where `sector.asm` reads.
fn marked(kilobytes: usize, heads: usize, sectors: usize, mark: [u8; 2]) -> Vec<u8> {
    let mut disk = vec![0; kilobytes * 1024];
    disk[((heads + 1) * sectors + 8) * 512..][..2].copy_from_slice(&[mark[1], mark[0]]);
    disk
}

#[test]
fn run_waits_for_a_late_kernel_and_is_safe_under_dos_2() -> Result {
    let script = "boot boot.img\nrun HELLO\nexpect \"HELLO\"\nexpect exit 7\nrun AGAIN";
    run(&shelf_with_boot_disk("olddos")?, script)
}

#[test]
fn a_booted_system_sees_each_floppy_with_its_own_size_and_protection() -> Result {
    let shelf = shelf_with_boot_disk("sector")?;
    shelf.write("small.img", marked(360, 2, 9, *b"SM"))?;
    shelf.write("large.img", marked(1440, 2, 18, *b"LG"))?;
    shelf.write("one side.img", vec![0; 180 * 1024])?;
    let script = r#"
        boot boot.img
        insert B small.img
        type "DDBWB"
        wait "6OK 0OK 0SM 0OK 0OK "
        insert B large.img protected
        type "DBWB"
        wait "6OK 0LG 3OK 0LG "
        insert A small.img
        insert B "one side.img"
        type "AB"
        wait "0LG 0OK 4-- "
    "#;
    run(&shelf, script)?;
    assert!(shelf.read("small.img")? == marked(360, 2, 9, *b"SM"));
    Ok(())
}

#[test]
fn the_emulator_s_dos_sees_a_change_while_a_program_runs() -> Result {
    let shelf = Drive::new()?;
    // Each text lies where the other disk's table has something else.
    let files = |name: &str, filler| {
        let text = format!("{}the {name} disk", " ".repeat(1500));
        [("FILLER".into(), vec![0; filler]), (format!("{name}.TXT"), text.into())]
    };
    shelf.write("one.img", image(Format::Kb360, &files("ONE", 1))?)?;
    shelf.write("two.img", image(Format::Kb1440, &files("TWO", 500_000))?)?;
    shelf.write("three.img", image(Format::Kb360, &files("THREE", 3000))?)?;
    let script = r#"
        floppy B one.img
        file GO.BAT "COPY B:ONE.TXT B:KEPT.TXT" "PAUSE" "TYPE B:TWO.TXT"
        run GO
        wait "any key"
        insert B two.img
        key Space
        wait "the TWO disk"
        insert B three.img
        run TYPE B:THREE.TXT
        wait "the THREE disk"
        insert B one.img
        run TYPE B:KEPT.TXT
        wait "the ONE disk"
        insert A three.img
        run TYPE A:THREE.TXT
        wait "the THREE disk"
    "#;
    run(&shelf, script)
}

#[test]
fn a_fixed_disk_has_the_geometry_of_its_partition_table() -> Result {
    let shelf = shelf_with_boot_disk("sector")?;
    shelf.write("blank.img", marked(10_404, 4, 17, *b"XT"))?;
    // 100 cylinders of 6 heads and 26 sectors.
    let mut disk = marked(7800, 6, 26, *b"RL");
    disk[0x1BE..0x1C6].copy_from_slice(&[0x80, 1, 1, 0, 1, 5, 26, 99]);
    disk[0x1C6..0x1CE].copy_from_slice(&[26, 15_574].map(u32::to_le_bytes).concat());
    disk[510..512].copy_from_slice(&[0x55, 0xAA]);
    shelf.write("parted.img", disk)?;
    run(&shelf, "boot boot.img\ndisk blank.img\nkey C\nwait \"0XT\"")?;
    run(&shelf, "disk parted.img\nboot boot.img\nkey C\nwait \"0RL\"")
}

#[test]
fn a_wrong_disk_is_named() -> Result {
    let shelf = shelf_with_boot_disk("sector")?;
    shelf.write("fixed.img", vec![0; 4 << 20])?;
    for (source, cause) in [
        ("boot boot.img\ndisk boot.img\nprint", "boot.img is no fixed disk"),
        ("disk fixed.img\nprint", "for a booted DOS"),
        ("insert A fixed.img", "fixed.img: a floppy image has one of 160, "),
        ("insert A gone.img", "gone.img: "),
        ("floppy A\ninsert A boot.img protected", "all protected or all writable"),
        ("mount A .\ninsert A boot.img", "no floppy drive A:"),
    ] {
        let error = run(&shelf, source).expect_err(source).to_string();
        assert!(error.contains(cause), "{error}");
    }
    Ok(())
}
