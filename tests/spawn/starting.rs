//! Finding a program, and what it is given.

use pilota_tests::{Machine, Output, Profile, Result, exits_with};

use crate::rig::{MODES, Pc, Report, boot_image, zoo};

/// An .EXE file that exits with `code`.
fn exe_exits_with(code: u8) -> Vec<u8> {
    let header: [u16; 16] = [0x5A4D, 37, 1, 0, 2, 32, 0xFFFF, 0, 512, 0, 0, 0, 28, 0, 0, 0];
    header.iter().flat_map(|word| word.to_le_bytes()).chain(exits_with(code)).collect()
}

fn xt_with(files: &[(&str, &[u8])]) -> Result<Pc> {
    let drive = zoo()?;
    files.iter().try_for_each(|(name, bytes)| drive.write(name, bytes))?;
    Pc::start(Machine::new(Profile::XtCga), drive)
}

#[test]
fn programs_are_found_in_the_order_of_the_shell() -> Result {
    let mut pc = xt_with(&[
        ("ALL.COM", &exits_with(1)),
        ("ALL.EXE", &exe_exits_with(2)),
        ("ALL.BAT", b"ECHO batch"),
        ("TWO.EXE", &exe_exits_with(3)),
        ("TWO.BAT", b"ECHO batch"),
        ("P1/TWO.COM", &exits_with(4)),
        ("P1/FAR.EXE", &exe_exits_with(5)),
        ("P2/FAR.COM", &exits_with(6)),
        ("P2/LAST.COM", &exits_with(7)),
        ("LAST.COM/IS.DIR", b"x"),
    ])?;
    let letter = pc.letter;
    pc.command(&format!("PATH ;W:\\;\\GONE;;{letter}\\P1\\;\\p2"))?;
    for (name, code) in [
        ("all", 1),
        ("ALL.exe", 2),
        ("TWO", 3),
        ("TWO.COM", 4),
        ("FAR", 5),
        ("FAR.COM", 6),
        ("LAST", 7),
        ("P2\\FAR", 6),
        ("P1\\..\\ALL", 1),
        (&format!("{letter}ALL"), 1),
        ("/IN P2 FAR", 6),
        ("/IN GONE /IN P1 TWO", 4),
        ("/DIR P1 TWO", 4),
    ] {
        pc.command(&format!("PARENT /KEEP {name}"))?.expect(&format!("exit {code}"));
    }
    for name in [".\\FAR", "/IN P1 ALL"] {
        pc.command(&format!("PARENT /KEEP {name}"))?.expect("error 2");
    }
    Ok(())
}

#[test]
fn what_cannot_start_gives_its_dos_number() -> Result {
    let mut huge = exe_exits_with(0);
    huge[10..12].copy_from_slice(&0xF000u16.to_le_bytes());
    let mut pc =
        xt_with(&[("EMPTY.COM", b""), ("HUGE.EXE", &huge), ("GAMES.COM", &exits_with(1))])?;
    for (command, number) in [
        ("MISSING", 2),
        ("NUL", 2),
        ("CON.COM", 2),
        ("SH?W", 2),
        ("GAMES\\", 2),
        ("/DIR GAMES .", 2),
        ("/DIR GONE SHOW", 3),
        ("HUGE", 8),
        ("EMPTY", 11),
        ("PROVA.DOC", 11),
        ("W:SHOW", 15),
        ("SHOW one~two", 87),
    ] {
        for mode in MODES {
            let report = pc.command(&format!("PARENT {mode} {command}"))?;
            assert_eq!(report.expect(&format!("error {number}")).field("lost"), "0");
        }
    }
    assert!(!pc.has_swap_file()?);
    Ok(())
}

#[test]
fn a_tail_of_126_characters_arrives_and_one_more_is_refused() -> Result {
    let mut pc = xt_with(&[("B.BAT", b"ECHO batch")])?;
    for mode in MODES {
        // PARENT makes 60 x's of each star.
        let report = pc.command(&format!("PARENT {mode} SHOW **12345"))?;
        let tail = format!("tail= {}12345^M", "x".repeat(120));
        assert!(report.expect("exit 42").text.replace('\n', "").contains(&tail), "{}", report.text);
        pc.command(&format!("PARENT {mode} SHOW **123456"))?.expect("error 13");
        pc.command(&format!("PARENT {mode} B **"))?.expect("error 13");
    }
    Ok(())
}

#[test]
fn the_child_gets_what_the_shell_would_give_it() -> Result {
    let mut pc = Pc::xt()?;
    for arguments in ["", " one", " A:ONE.TXT two.x", " /X y"] {
        let direct = pc.command(&format!("SHOW{arguments}"))?;
        for mode in MODES {
            let spawned = pc.command(&format!("PARENT {mode} SHOW{arguments}"))?;
            for name in ["ax", "tail", "directory", "ctrl-c", "critical", "handles", "indos"] {
                assert_eq!(spawned.field(name), direct.field(name), "{name} of SHOW{arguments}");
            }
        }
    }
    let blank = format!("^@{:11}^@", "");
    assert_eq!(pc.command("PARENT SHOW")?.field("fcbs"), blank);
    let after_a_path = pc.command("PARENT SHOW GAMES\\ONE.TXT two.x")?;
    assert!(after_a_path.field("fcbs").ends_with("^@TWO     X"), "{}", after_a_path.text);
    Ok(())
}

#[test]
fn batch_files_internal_commands_and_redirection_go_through_the_shell() -> Result {
    let mut pc = xt_with(&[("GAMES/B.BAT", b"ECHO got=%2\r\n")])?;
    for mode in MODES {
        assert_eq!(pc.command(&format!("PARENT {mode} /IN GAMES B x y"))?.field("got"), "y");
        assert_eq!(pc.command(&format!("PARENT {mode} echo said=it"))?.field("said"), "it");
        // PARENT makes > of a brace.
        let report = pc.command(&format!("PARENT {mode} SHOW x}}OUT"))?;
        assert!(!report.text.contains("tail="));
        assert_eq!(pc.command("TYPE OUT")?.field("tail"), " x^M");
        pc.command("DEL OUT")?;
    }
    assert_eq!(pc.command("PARENT /LITERAL SHOW x}OUT")?.field("tail"), " x>OUT^M");
    pc.command("PARENT /LITERAL GAMES\\B x}OUT")?.expect("error 87");
    assert!(!pc.command("TYPE OUT")?.text.contains('='));
    Ok(())
}

#[test]
fn the_shell_is_found_without_comspec_and_with_another_switch_character() -> Result {
    let mut pc = Pc::xt()?;
    if boot_image().is_some() {
        pc.command("PATH A:\\")?;
    }
    pc.command("SET COMSPEC=")?;
    assert_eq!(pc.command("PARENT ECHO said=it")?.field("said"), "it");
    pc.command("SWITCH")?;
    assert_eq!(pc.command("PARENT ECHO said=it")?.field("said"), "it");
    pc.command("PATH GONE")?;
    pc.command("PARENT ECHO said=it")?.expect("error 2");
    Ok(())
}

#[test]
fn variables_are_added_replaced_and_removed_for_the_child_alone() -> Result {
    let mut pc = Pc::xt()?;
    for variable in ["OLD=1", "OLDER=2", "GONE=3"] {
        pc.command(&format!("SET {variable}"))?;
    }
    let ours = |mut variables: Vec<String>| {
        variables
            .retain(|variable| ["OLD", "GONE", "NEW"].iter().any(|own| variable.starts_with(own)));
        variables.sort();
        variables
    };
    for mode in MODES {
        let report =
            pc.command(&format!("PARENT {mode} /SET old=a=b /SET New=c /SET GONE= SHOW"))?;
        assert_eq!(ours(report.expect("exit 42").variables()), ["NEW=c", "OLD=a=b", "OLDER=2"]);
        let plain = pc.command(&format!("PARENT {mode} SHOW"))?;
        assert_eq!(ours(plain.variables()), ["GONE=3", "OLD=1", "OLDER=2"]);
    }
    Ok(())
}

#[test]
fn an_environment_larger_than_the_launcher_arrives_whole() -> Result {
    let machine = Machine::new(Profile::XtCga).setting("dosbox", "shell environment size", "30000");
    let mut pc = Pc::mounted(machine, zoo()?)?;
    let lines = (0..250).map(|number| format!("@SET V{number}={number:0100}\n"));
    pc.drive.write_text("FILL.BAT", &lines.collect::<String>())?;
    pc.command("FILL")?;
    let mut variables = |command: &str| -> Result<Vec<String>> {
        let Output { exit_code, text, .. } = pc.pipe(command, "")?;
        Ok(Report { exit_code, text }.variables())
    };
    let direct = variables("SHOW")?;
    assert!(direct.len() > 250, "{}", direct.len());
    for switches in ["/SWAP", "/SWAP /HIGH", "/KEEP"] {
        assert!(variables(&format!("SPAWN {switches} SHOW"))? == direct, "{switches}");
    }
    Ok(())
}

#[test]
fn the_child_runs_in_its_directory_and_the_parent_stays_in_its_own() -> Result {
    let mut pc = Pc::xt()?;
    let (before, games) = (pc.state()?, format!("{}\\GAMES", pc.letter));
    for mode in MODES {
        let report = pc.command(&format!("PARENT {mode} /DIR games\\ GAME"))?;
        assert_eq!(report.expect("exit 42").field("directory"), games);
        pc.command(&format!("PARENT {mode} /DIR games MISSING"))?.expect("error 2");
        assert_eq!(pc.state()?, before);
    }
    Ok(())
}

#[test]
fn a_child_can_be_loaded_above_64_kb() -> Result {
    let mut pc = Pc::mounted(Machine::new(Profile::XtCga), zoo()?)?;
    for mode in MODES {
        assert!(pc.command(&format!("SPAWN {mode} /LEAVE SHOW"))?.hex("segment") < 0x1000);
        let segment = pc.command(&format!("SPAWN {mode} /LEAVE /HIGH SHOW"))?.hex("segment");
        assert!((0x1000..0x1200).contains(&segment), "{segment:04X}");
    }
    Ok(())
}

#[test]
fn a_drive_that_is_not_ready_is_an_error_or_passed_over() -> Result {
    let mut pc = xt_with(&[("GAMES/FAR.COM", &exits_with(3))])?;
    pc.command("UNREADY")?;
    pc.command("PARENT Q:QUIT")?.expect("error 21");
    pc.command("PARENT /DIR Q:\\ SHOW")?.expect("error 21");
    pc.command("SET TEMP=Q:\\")?;
    pc.command("PATH Q:\\;\\GAMES")?;
    pc.command("PARENT /SWAP FAR")?.expect("exit 3");
    Ok(())
}

#[test]
fn the_letters_of_a_switch_fill_a_file_control_block() -> Result {
    let mut pc = Pc::xt()?;
    for (arguments, first, second) in [
        ("/X A.TXT", "X", "A       TXT"),
        ("/A/B", "A", "B"),
        ("one/two", "ONE", "T"),
        ("/FAST x", "F", "AST"),
        ("one, ;two=three", "ONE", "TWO"),
    ] {
        let report = pc.command(&format!("PARENT SHOW {arguments}"))?;
        assert_eq!(report.field("fcbs"), format!("^@{first:11}^@{second}"), "{arguments}");
    }
    Ok(())
}

#[test]
fn a_name_ends_where_it_would_at_the_prompt() -> Result {
    let mut pc = xt_with(&[("GAMES.COM", &exits_with(1)), ("ECHO.COM", &exits_with(2))])?;
    // The quotes keep a slash in PARENT's word.
    for (command, tail) in [
        ("\"SHOW/FAST\" x", "/FAST x^M"),
        ("\"GAMES/GAME/A/B\"", "/A/B^M"),
        ("\"GAMES/GAME\"", "^M"),
        ("SHOW.COM,1", ",1^M"),
        ("SHOW=1", "=1^M"),
        ("SHOW+1", "+1^M"),
    ] {
        assert_eq!(pc.command(&format!("PARENT {command}"))?.field("tail"), tail, "{command}");
    }
    assert_eq!(pc.command("PARENT ECHO.said=it")?.field("said"), "it");
    assert!(pc.command("PARENT \"DIR/W\"")?.text.contains("WANDER"));
    pc.command("PARENT ECHO.COM")?.expect("exit 2");
    pc.command("PARENT \"MISSING/FAST\"")?.expect("error 3");
    Ok(())
}

/// An XT whose second shell is SHOW.
fn with_show_for_a_shell(files: &[&str]) -> Result<Pc> {
    let drive = zoo()?;
    files.iter().try_for_each(|name| drive.write(name, "REM"))?;
    let mut pc = Pc::mounted(Machine::new(Profile::XtCga), drive)?;
    pc.command("SET COMSPEC=C:\\SHOW.COM")?;
    Ok(pc)
}

#[test]
fn a_second_shell_is_given_room_for_variables() -> Result {
    let mut pc = with_show_for_a_shell(&["GO.BAT"])?;
    for (command, rest) in [("GO x", " /C C:\\GO.BAT x^M"), ("/SHELL", "^M")] {
        let report = pc.command(&format!("PARENT {command}"))?;
        let size = report.field("tail").strip_prefix(" /E:").and_then(|it| it.strip_suffix(rest));
        let used: usize = report.variables().iter().map(|variable| variable.len() + 1).sum();
        assert!(size.is_some_and(|size| size.parse::<usize>().unwrap() >= used + 512), "{size:?}");
    }
    let longest = pc.command(&format!("PARENT GO *{}", "y".repeat(52)))?;
    assert!(longest.field("tail").starts_with(" /C "), "{}", longest.text);
    Ok(())
}

#[test]
fn the_shell_of_dos_2_gets_a_bare_name_that_it_can_find() -> Result {
    let mut pc = with_show_for_a_shell(&["GO.BAT", "GAMES/FAR.BAT", "GAMES/GO.BAT"])?;
    pc.command("DOS2")?;
    pc.command("PATH C:\\BIN")?;
    for (command, tail, path) in [
        ("GO x", " /C GO.BAT x^M", "PATH=C:\\BIN"),
        ("SHOW }OUT", " /C SHOW.COM >OUT^M", "PATH=C:\\BIN"),
        ("GAMES\\FAR", " /C FAR.BAT^M", "PATH=C:\\GAMES;C:\\BIN"),
        ("/SET path=X: GAMES\\FAR", " /C FAR.BAT^M", "PATH=C:\\GAMES;X:"),
    ] {
        let report = pc.command(&format!("PARENT {command}"))?;
        let mut paths = report.variables();
        paths.retain(|variable| variable.starts_with("PATH="));
        assert_eq!((report.field("tail"), &paths[..]), (tail, &[path.to_owned()][..]));
    }
    pc.command("PARENT GAMES\\GO")?.expect("error 95");
    Ok(())
}
