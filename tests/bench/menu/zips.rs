//! UNPACK.COM against PKUNZIP, which `PKUNZIP` names, on the zips that `ZIPS` holds or on our disk.

use std::path::PathBuf;
use std::{env, fs};

use pilota_tests::collection::zip;
use pilota_tests::floppy::files_in;
use pilota_tests::{Profile, Result, Session, disk, disk_folder};

fn seconds(pc: &mut Session, command: &str) -> Result<f64> {
    let start = pc.seconds();
    pc.run(command)?;
    assert_eq!(pc.wait_exit()?, 0, "{command}\n{}", pc.screen());
    Ok(pc.seconds() - start)
}

pub fn measure() -> Result {
    let zips = match env::var_os("ZIPS") {
        Some(folder) => files_in(&PathBuf::from(folder))?,
        None => vec![("PILOTA.ZIP".into(), zip(&files_in(&disk_folder())?))],
    };
    let pkunzip = env::var_os("PKUNZIP").map(fs::read).transpose()?;
    println!("| Zip | KB | UNPACK | PKUNZIP | Ratio |\n|---|--:|--:|--:|--:|");
    for (name, bytes) in zips {
        let drive = disk()?;
        drive.write("A.ZIP", &bytes)?;
        drive.write("PKUNZIP.EXE", pkunzip.as_deref().unwrap_or_default())?;
        let mut pc = drive.machine(Profile::XtCga).timeout(3000.0).start()?;
        pc.set_patience(900.0);
        let ours = seconds(&mut pc, "UNPACK A.ZIP")?;
        let theirs =
            if pkunzip.is_some() { seconds(&mut pc, "PKUNZIP -d A.ZIP OUT\\")? } else { f64::NAN };
        println!(
            "| {name} | {} | {ours:.1} | {theirs:.1} | {:.2} |",
            bytes.len() / 1024,
            ours / theirs
        );
    }
    Ok(())
}
