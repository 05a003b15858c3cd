//! The project's copy of the library, through moves and upgrades.

use std::fs;

use pilota_tests::Result;

use super::scratch::Project;

/// Makes the copy look as another version of the command left it, with one more file.
fn age(project: &Project) -> Result {
    let (old, gone) = ("compile_error!(\"another version\");\n", "// Gone since.\n");
    project.write(".pilota/lib.rs", old)?;
    project.write(".pilota/gone.rs", gone)?;
    let list = project.read(".pilota/checksums.txt")?;
    let kept = list.lines().filter(|line| !line.ends_with(" lib.rs")).map(String::from);
    let line = |(name, text): (_, &str)| format!("{:08x} {name}", crc32fast::hash(text.as_bytes()));
    let lines: Vec<_> = kept.chain([("lib.rs", old), ("gone.rs", gone)].map(line)).collect();
    project.write(".pilota/checksums.txt", &lines.join("\r\n"))
}

#[test]
fn a_project_names_no_place_on_this_machine_and_builds_the_same_after_a_move() -> Result {
    let mut project = Project::new()?;
    project.exit_code("")?;
    let before = fs::read(project.file("TOOL.COM"))?;
    fs::remove_dir_all(project.file("target"))?;
    fs::remove_file(project.file("TOOL.COM"))?;
    for file in pilota_toolchain::files_under(&project.file(""))? {
        let text = String::from_utf8_lossy(&fs::read(&file)?).into_owned();
        for place in [project.drive.path(), pilota_tests::root(), &pilota_toolchain::cache_dir()] {
            assert!(!text.contains(&*place.to_string_lossy()), "{}", file.display());
        }
    }
    fs::rename(project.file(""), project.drive.file("elsewhere"))?;
    project.folder = "elsewhere".into();
    project.cargo("check --offline --locked")?.assert(0, "Finished");
    project.exit_code("")?;
    assert!(fs::read(project.file("TOOL.COM"))? == before);
    Ok(())
}

#[test]
fn an_upgrade_replaces_the_library_but_never_a_change_of_the_user_s() -> Result {
    let project = Project::new()?;
    let file = ".pilota/dos/file.rs";
    let original = project.read(file)?;
    project.write(".pilota/notes.txt", "mine")?;
    project.append(file, "// Mine.")?;
    project.exit_code("")?;

    age(&project)?;
    project.pilota("build")?.assert(1, "dos/file.rs has been changed");
    assert!(
        project.read(file)?.ends_with("// Mine.\n") && project.file(".pilota/gone.rs").exists()
    );

    project.write(file, &original.replace('\n', "\r\n"))?;
    project.pilota("build")?.assert(0, "up to date");
    assert_eq!(project.run("TOOL.COM")?.1, "Hello, world!\n");
    assert!(
        !project.file(".pilota/gone.rs").exists() && project.file(".pilota/notes.txt").exists()
    );
    Ok(())
}

#[test]
fn a_package_of_cargo_s_own_making_is_told_how_to_get_the_library() -> Result {
    let project = Project::new()?;
    project.library("plain", "[dependencies]\n", "#![no_std]")?;
    project.write("plain/src/main.rs", "#![no_std]")?;
    project.pilota("build plain")?.assert(1, "Add `pilota = { path = \".pilota\" }`");
    project.append("plain/Cargo.toml", "pilota = { path = \".pilota\" }")?;
    project.write("plain/src/main.rs", &project.read("src/main.rs")?)?;
    project.pilota("build plain")?.assert(0, "PLAIN.COM: ");
    Ok(())
}
