use std::sync::LazyLock;

use pilota_tests::{Drive, Profile, Result, add_child};

fn drive() -> Result<Drive> {
    static PROBE: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let drive = Drive::new().expect("a scratch drive");
        add_child(&drive, "library/probe.rs")
            .and_then(|()| drive.read("PROBE.COM"))
            .expect("it builds")
    });
    let drive = Drive::new()?;
    drive.write("BIN/PROBE.COM", &*PROBE)?;
    Ok(drive)
}

#[test]
fn lines_end_in_any_way() -> Result {
    let input = b"\xEF\xBB\xBFa\r\nb\n\nc\rfar too long\r\nlast\x1Aunseen";
    let output = drive()?.start(Profile::XtCga)?.pipe_bytes("BIN\\PROBE lines", input)?;
    assert_eq!(output.bytes, b"a.\r\nb.\r\n.\r\nc.\r\nfar too ...\r\nlast.\r\n");
    Ok(())
}

#[test]
fn lines_come_as_code_page_437_from_any_encoding() -> Result {
    let text = "\u{FEFF}àèìòùàèì\r\nК–e\u{301}🐐\n“far too long”";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let drive = drive()?;
    let mut machine = drive.start(Profile::XtCga)?;
    for input in [text.as_bytes(), &utf16(u16::to_le_bytes), &utf16(u16::to_be_bytes)[2..]] {
        let output = machine.pipe_bytes("BIN\\PROBE lines", input)?;
        let expected = pilota::cp437!("àèìòùàèì.\r\n?-é?.\r\n\"far too...\r\n");
        assert_eq!(output.bytes, expected);
    }
    Ok(())
}

#[test]
fn far_blocks_are_zeroed_reach_past_64_kb_and_are_freed() -> Result {
    assert_eq!(drive()?.start(Profile::XtCga)?.pipe("BIN\\PROBE far", "")?.text, "0 513 7 0");
    Ok(())
}

#[test]
fn only_files_are_replaced() -> Result {
    let drive = drive()?;
    drive.write("OLD.TXT", "the old text")?;
    let mut pc = drive.start(Profile::XtCga)?;
    for (name, code, text) in [
        ("bin/../old.txt", 0, "C:\\OLD.TXT 5"),
        ("NEW", 0, "C:\\NEW 5"),
        ("NONE\\A.TXT", 3, "The directory was not found"),
        ("BIN", 5, "Access is denied"),
        ("NUL", 5, "Access is denied"),
    ] {
        let output = pc.pipe(&format!("BIN\\PROBE replace {name}"), "")?;
        assert_eq!((output.exit_code, &*output.text), (code, text), "{name}");
    }
    assert_eq!(drive.read("OLD.TXT")?, b"new\r\n");
    assert!(!drive.file("BIN.$$$").exists());
    Ok(())
}

#[test]
fn the_environment_and_the_own_folder_are_read() -> Result {
    let drive = drive()?;
    let mut pc = drive.start(Profile::XtCga)?;
    pc.pipe("SET GREETING=a=b c", "")?;
    assert_eq!(pc.pipe("BIN\\PROBE variable GREETING", "")?.text.trim_end(), "a=b c");
    assert_eq!(pc.pipe("BIN\\PROBE variable GREET", "")?.text, "");
    assert_eq!(pc.pipe("BIN\\PROBE beside A.TBL", "")?.text, "C:\\BIN\\A.TBL");
    Ok(())
}

#[test]
fn ticks_go_on_across_midnight() -> Result {
    let drive = drive()?;
    let mut pc = drive.start(Profile::XtCga)?;
    pc.run("BIN\\PROBE clock")?;
    pc.wait_for("Ready")?;
    pc.write_memory(0x46C, &(0x18_00B0_u32 - 20).to_le_bytes());
    pc.press("Space")?;
    pc.wait_for("40 ticks, hour 0")?;
    Ok(())
}

#[test]
fn each_adapter_is_told_apart() -> Result {
    let drive = drive()?;
    for (profile, name) in [
        (Profile::XtHercules, "mono"),
        (Profile::XtCga, "CGA"),
        (Profile::AtEga, "EGA"),
        (Profile::AtVga, "VGA"),
    ] {
        assert_eq!(drive.start(profile)?.pipe("BIN\\PROBE adapter", "")?.text, name);
    }
    Ok(())
}
