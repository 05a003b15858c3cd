//! What `pilota new` makes.

use std::fs;

use pilota_tests::{Profile, Result};

use super::scratch::Project;

#[test]
fn a_new_project_builds_small_and_runs_under_dos() -> Result {
    let mut project = Project::new()?;
    project.folder = String::new();
    project.pilota("build|my projects/tool")?.assert(0, "TOOL.COM: ");
    let com = project.drive.read("TOOL.COM")?;
    assert!(com.len() <= 255, "{}", com.len());
    let output = project.drive.start(Profile::XtCga)?.pipe("TOOL", "")?;
    assert_eq!((output.text.as_str(), output.exit_code), ("Hello, world!\n", 0));

    project
        .pilota("build|my projects/tool/Cargo.toml|-o|out/A.COM|--keep|kept")?
        .assert(0, "A.COM");
    assert!(project.drive.read("out/A.COM")? == com && project.file("kept/tool.elf").exists());
    project.folder = "my projects/tool/src".into();
    let again = project.pilota("build")?;
    again.assert(0, "TOOL.COM: ");
    assert!(!again.text.contains("Compiling"), "{}", again.text);
    project.folder = "my projects/tool".into();
    project.pilota("build")?.assert(0, "TOOL.COM: ");
    project.pilota("profile TOOL.COM")?.assert(0, "console_write");
    Ok(())
}

#[test]
fn cargo_works_in_it_with_no_set_up() -> Result {
    let project = Project::new()?;
    project.cargo("clippy --all-targets -- -Dwarnings")?.assert(0, "Finished");
    project.cargo("test")?.assert(0, "1 passed");
    project.cargo("run")?.assert(0, "Hello, world!");
    project.cargo("fmt --all --check")?.assert(0, "");
    project.cargo("doc")?.assert(0, "Generated");
    assert!(project.file("target/doc/pilota/dos/struct.File.html").exists());
    Ok(())
}

#[test]
fn nothing_is_replaced_and_a_refusal_leaves_nothing() -> Result {
    let project = Project::new()?;
    project.write("notes/todo.txt", "mine")?;
    project.pilota("new notes")?.assert(1, "notes is not empty: it holds todo.txt");
    project.pilota("new notes/todo.txt")?.assert(1, "notes/todo.txt: ");
    project.pilota("new pilota")?.assert(1, "--name");
    project.pilota("new 1987")?.assert(1, "`1987`");
    assert!(!project.file("pilota").exists() && !project.file("1987").exists());
    project.pilota("build -o Cargo.toml")?.assert(1, "is the source");

    project.write("Word Counter/.gitignore", "mine\n")?;
    project.pilota("new|Word Counter")?.assert(0, "WORD-COU.COM");
    assert!(project.read("Word Counter/.gitignore")?.starts_with("mine\n"));
    project.pilota("build|Word Counter")?.assert(0, "WORD-COU.COM: ");
    Ok(())
}

#[test]
fn a_project_stands_apart_from_a_workspace_that_has_the_library_itself() -> Result {
    let mut project = Project::new()?;
    project.folder = "checkout".into();
    let manifest = "[workspace]\nmembers = ['pilota']\n";
    project.write("Cargo.toml", manifest)?;
    project.library("pilota", "", "")?;
    project.pilota("new mine")?.assert(0, "MINE.COM");
    project.pilota("build mine")?.assert(0, "MINE.COM: ");
    assert_eq!(fs::read_to_string(project.file("Cargo.toml"))?, manifest);
    Ok(())
}
