//! Follows docs/first-tool.md, and tries the tool that comes of it.

use std::fs;

use pilota_tests::{Drive, Profile, Result, root};

use super::scratch::Project;

/// The contents of the page's blocks in one language.
fn blocks(language: &str) -> Result<Vec<String>> {
    let page = fs::read_to_string(root().join("docs/first-tool.md"))?;
    let blocks = page.split("```").filter_map(|it| it.strip_prefix(language)?.strip_prefix('\n'));
    Ok(blocks.map(String::from).collect())
}

#[test]
fn the_page_leads_to_the_example_which_works() -> Result {
    let (source, script) = (blocks("rust")?.join("\n"), blocks("text")?.concat());
    assert_eq!(source, fs::read_to_string(root().join("examples/sfv/src/main.rs"))?);
    assert_eq!(script, fs::read_to_string(root().join("examples/sfv/sfv.script"))?);

    let mut project = Project { drive: Drive::new()?, folder: String::new() };
    for line in blocks("sh")?.concat().lines() {
        if line == "cargo test" {
            project.write("src/main.rs", &source)?;
            project.write("sfv.script", &script)?;
        }
        match line.split_once(' ') {
            Some(("cd", folder)) => project.folder = folder.into(),
            Some(("cargo", arguments)) => project.cargo(arguments)?.assert(0, ""),
            Some(("pilota", arguments)) => project.pilota(arguments)?.assert(0, ""),
            _ => panic!("{line}"),
        }
    }
    project.cargo("clippy --all-targets -- -Dwarnings")?.assert(0, "Finished");
    try_hard_cases(&fs::read(project.file("SFV.COM"))?)
}

fn try_hard_cases(program: &[u8]) -> Result {
    let drive = Drive::new()?;
    drive.write("SFV.COM", program)?;
    let mut random = fastrand::Rng::with_seed(1987);
    let mut list = String::new();
    for (name, size) in [("EMPTY", 0), ("EVEN.BIN", 16_384), ("LARGE.BIN", 70_001)] {
        let bytes: Vec<u8> = (0..size).map(|_| random.u8(..)).collect();
        list += &format!("{name} {:08X}\n", crc32fast::hash(&bytes));
        drive.write(&format!("DATA/{name}"), bytes)?;
    }
    let text = format!("\u{FEFF}; As Windows saves it\r\n\r\n{}", list.to_lowercase());
    drive.write(
        "DATA/WIDE.SFV",
        text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    )?;
    drive.write("DATA/BAD.SFV", "EMPTY 00000000\nEMPTY 00000001\nLOST 00000000\nEMPTY 0")?;

    let mut pc = drive.start(Profile::XtCga)?;
    assert_eq!(pc.pipe("SFV DATA\\*.*", "")?.text, list);
    for (command, code, lines) in [
        ("SFV /C DATA\\WIDE.SFV", 0, &["3 good, 0 bad"][..]),
        ("SFV /C DATA\\BAD.SFV", 1, &["EMPTY differs", "LOST: ", "Line 4 is not", "1 good, 3 bad"]),
        ("SFV *.XYZ", 1, &["*.XYZ: "]),
        ("SFV /X", 2, &["Usage"]),
    ] {
        pc.run(command)?;
        assert_eq!(pc.wait_exit()?, code, "{command}");
        assert!(lines.iter().all(|line| pc.screen().contains(line)), "{}", pc.screen());
    }
    drive.write("HUGE.BIN", vec![0; 2_000_000])?;
    let mut pc = drive.start(Profile::XtCga)?;
    pc.run("SFV HUGE.BIN")?;
    pc.wait_for(" KB")?;
    pc.press("Esc")?;
    assert_eq!(pc.wait_exit()?, 2);
    Ok(())
}
