//! `pilota script`.

use pilota_tests::{Drive, Result, add_child};

use crate::pilota;

#[test]
fn a_script_finds_its_files_and_saves_screenshots() -> Result {
    let (folder, programs) = (Drive::new()?, Drive::new()?);
    add_child(&programs, "host/children/chart.asm")?;
    folder.copy(programs.path(), "my tests/100% é")?;
    let script =
        "machine cga mda\nmount D \"100% é\"\nrun D:CHART\nwait \"@ABC\"\nscreenshot {machine}.png";
    folder.write("my tests/a.script", script)?;
    pilota(&folder, &["script", "my tests/a.script"])?.assert(0, "ok: my tests/a.script on xt-mda");
    for (name, width, height) in [("xt-cga", 640_u32, 400_u32), ("xt-mda", 720, 350)] {
        let png = folder.read(&format!("my tests/{name}.png"))?;
        assert_eq!(png[16..24], [width.to_be_bytes(), height.to_be_bytes()].concat());
    }
    Ok(())
}

#[test]
fn a_failure_prints_the_line_and_the_screen() -> Result {
    let folder = Drive::new()?;
    folder.write("a.script", "run ECHO here\nexpect \"there\"\n")?;
    let outcome = pilota(&folder, &["script", "a.script", "--machine", "vga"])?;
    outcome.assert(1, "a.script:2: expect \"there\"\non at-vga: ");
    outcome.assert(1, "|C:\\>ECHO here");
    Ok(())
}
