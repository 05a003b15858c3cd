//! `pilota dist`.

use pilota_tests::floppy::files_in;
use pilota_tests::{Drive, Result, disk_folder, tool};

use crate::pilota;

#[test]
fn the_folder_the_zip_and_every_image_hold_the_whole_disk() -> Result {
    let folder = Drive::new()?;
    pilota(&folder, &["dist", "my disks", "--image", "720,1440"])?.assert(0, "does not boot");
    let shipped = files_in(&disk_folder())?;
    assert!(files_in(&folder.file("my disks/disk"))? == shipped);

    let unpacked = Drive::new()?;
    let zip = folder.file("my disks/pilota.zip");
    assert!(tool("unzip").arg("-q").arg(zip).current_dir(unpacked.path()).status()?.success());
    assert!(files_in(unpacked.path())? == shipped);

    for size in [360, 720, 1440] {
        let (image, copies) = (folder.file(&format!("my disks/pilota-{size}k.img")), Drive::new()?);
        assert!(tool("fsck.fat").arg("-n").arg(&image).output()?.status.success());
        assert!(
            tool("mcopy").arg("-i").arg(&image).arg("::*").arg(copies.path()).status()?.success()
        );
        assert!(files_in(copies.path())? == shipped, "{size}");
    }
    Ok(())
}

#[test]
fn two_runs_give_the_same_bytes() -> Result {
    let folder = Drive::new()?;
    pilota(&folder, &["dist", "one"])?.assert(0, "pilota-360k.img");
    pilota(&folder, &["dist", "two"])?.assert(0, "pilota.zip");
    let first = files_in(&folder.file("one"))?;
    assert!(first.len() == 2 && first == files_in(&folder.file("two"))?);
    Ok(())
}
