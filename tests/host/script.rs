//! The script language.

use std::path::Path;

use pilota_tests::{Drive, Key, Profile, Result, Script, add_child, script_with};

use crate::drive_with;

fn parse(source: &str) -> Result<Script> {
    Script::parse(source, Path::new("t.script"))
}

#[test]
fn the_tour_passes() -> Result {
    script_with("host/scripts/tour.script", |drive| {
        let children = ["keys", "mouse", "upper", "chart"];
        children.iter().try_for_each(|name| add_child(drive, &format!("host/children/{name}.asm")))
    })
}

#[test]
fn a_bad_line_is_named_before_anything_runs() {
    for (line, cause) in [
        ("jump", "no command 'jump'"),
        ("run", "command is missing"),
        ("type hello", "double quotes"),
        ("type \"hello", "closing quote"),
        ("type \"€\"", "cannot type '€'"),
        ("key Entr", "no key is called 'Entr'"),
        ("key F11", "no key is called"),
        ("wait forever", "wait takes"),
        ("wait NaN", "wait takes"),
        ("timeout -1", "from 0 to"),
        ("expect exit 256", "0 to 255"),
        ("expect attribute red 1 1", "hexadecimal"),
        ("expect \"a\" \"b\"", "one word too many"),
        ("compare before", "`remember before`"),
        ("machine vga", "already running"),
        ("machine c64", "xt-cga, xt-hercules"),
        ("mount CD x", "drive letter"),
        ("press Hyper", "no key is called 'Hyper'"),
        ("release é", "no key for 'é'"),
        ("point 1", "y is missing"),
        ("expect pixel 1 1 red", "six hexadecimal digits"),
        ("expect tone 5", "from 19 to 5000"),
        ("insert C x.img", "A: or B:"),
        ("disk x.img", "already running"),
    ] {
        let error = parse(&format!("run DIR\n\n{line}\n")).err().expect(line).to_string();
        assert!(error.starts_with(&format!("t.script:3: {line}\n")), "{error}");
        assert!(error.contains(cause), "{error}");
    }
    assert!(parse("# nothing\nmachine cga\n").is_err());
}

#[test]
fn each_expectation_can_fail_and_shows_line_and_screen() -> Result {
    let drive = drive_with(&["chart", "keys"])?;
    for (line, cause) in [
        ("expect \"absent\"", "not on the screen"),
        ("expect \"ABC\" at 0 66", "has \"BCD\" there"),
        ("expect \"ABC\" at 25 0", "off the screen"),
        ("expect no \"ABC\"", "row 0, column 65"),
        ("expect attribute 07 at \"ABC\"", "attribute 41"),
        ("expect cursor hidden", "row 10, column 5"),
        ("expect mode 7", "mode is 3"),
        ("expect file GONE.TXT", "GONE.TXT"),
        ("expect no file KEYS.COM", "exists"),
        ("compare prompt", "row 0, column 0 holds"),
        ("wait gone \"ABC\"", "after 1 guest seconds"),
        ("expect exit 0", "the program to end"),
        ("run DIR", "still running"),
    ] {
        let script = parse(&format!("timeout 1\nremember prompt\nrun CHART\n{line}"))?;
        let error = script.run(Profile::XtCga, &drive).expect_err(line).to_string();
        assert!(error.starts_with(&format!("t.script:4: {line}\non xt-cga: ")), "{error}");
        assert!(error.contains(cause) && error.contains("@ABCDEFG"), "{error}");
    }
    let wrong_code = parse("run KEYS\nkey Esc\nexpect exit 0")?.run(Profile::XtCga, &drive);
    assert!(wrong_code.unwrap_err().to_string().contains("the exit code is 42"));
    Ok(())
}

#[test]
fn a_script_reads_the_same_however_it_was_saved() -> Result {
    let clean = "# é\nMachine VGA\nfile A.TXT \"é\"\n\n\texpect  file A.TXT size 3 \n";
    let wide = format!("\u{FEFF}{clean}");
    let saved: [Vec<u8>; 6] = [
        clean.replace('\n', "\r\n").into(),
        clean.replace('\n', "\r").into(),
        wide.trim_end().into(),
        wide.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        wide.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        [pilota_tests::cp437::encode(clean)?, vec![0x1A]].concat(),
    ];
    for bytes in saved {
        let drive = Drive::new()?;
        drive.write("t.script", bytes)?;
        let script = Script::load(&drive.file("t.script"))?;
        assert_eq!(script.profiles(), [Profile::AtVga]);
        script.run(Profile::AtVga, &drive)?;
        assert_eq!(drive.read("A.TXT")?, b"\x82\r\n");
    }
    Ok(())
}

#[test]
fn random_lines_are_accepted_or_refused_by_number() {
    let words: Vec<_> =
        "expect wait key type file floppy insert disk press point pixel tone click compare machine mount no at exit \
                         \" \"\" \"é\" # * a*3 ** 0 -1 99999999999 Ctrl+ + Alt+é A: F0 \u{1A}"
            .split_whitespace()
            .collect();
    let mut random = fastrand::Rng::with_seed(1987);
    for _ in 0..5000 {
        let length = random.usize(1..6);
        let line: Vec<_> = (0..length).map(|_| words[random.usize(..words.len())]).collect();
        if let Err(error) = parse(&format!("print\n{}", line.join(" "))) {
            assert!(error.to_string().starts_with("t.script:2: "), "{error}");
        }
    }
}

#[test]
fn every_printable_character_has_a_key() -> Result {
    for byte in 32..127 {
        let [scan_code, character] = Key::typing(byte as char)?.0.to_be_bytes();
        assert!(scan_code != 0 && character == byte, "{}", byte as char);
    }
    Ok(())
}
