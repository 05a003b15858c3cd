//! `pilota import`.

use pilota_tests::collection::{genre, titles, year, zip};
use pilota_tests::{Drive, Profile, Result};

use super::pilota;

/// A game that says which one it is.
fn game(word: &str) -> Vec<u8> {
    zip(&[("GO.BAT", format!("ECHO {word}>\\PLAYED\r\n"))])
}

fn import(folder: &Drive, arguments: &str) -> Result<super::Outcome> {
    pilota(folder, &format!("import {arguments} --to card").split(' ').collect::<Vec<_>>())
}

/// The INI without its settings.
fn entries(folder: &Drive) -> Result<String> {
    Ok(folder.read_text("card/PILOTA.INI")?.split_once("\n\n").unwrap_or_default().1.into())
}

#[test]
fn a_collection_is_imported_and_played_from_a_copy_that_needs_no_new_index() -> Result {
    let (folder, titles) = (Drive::new()?, titles(700));
    for (number, title) in titles.iter().enumerate() {
        let name = format!("from/{title} v1.0 ({})(Acme) [{}].zip", year(number), genre(number));
        folder.write(&name, game(&number.to_string()))?;
    }
    import(&folder, "from")?.assert(0, "700 added, 0 there already, 0 skipped");
    let (card, mut files) = (Drive::new()?, 0);
    for shelf in folder.file("card/GAMES").read_dir()? {
        let names: Vec<_> =
            shelf?.path().read_dir()?.flatten().map(|file| file.file_name()).collect();
        assert!(names.len() <= 150 && names.iter().all(|name| name.len() <= 12));
        files += names.len();
    }
    assert_eq!(files, 700);
    assert!(
        std::process::Command::new("cp")
            .arg("-r")
            .args([&folder.file("card").join("."), card.path()])
            .status()?
            .success()
    );
    std::fs::File::options()
        .write(true)
        .open(card.file("PILOTA.INI"))?
        .set_modified(std::time::UNIX_EPOCH + std::time::Duration::from_secs(1 << 30))?;

    let (mut pc, index) =
        (card.machine(Profile::XtCga).memory(256).start()?, card.read("PILOTA.IDX")?);
    pc.run("PILOTA")?;
    pc.wait_for("1 of 700")?;
    assert!(card.read("PILOTA.IDX")?[2048..] == index[2048..]);
    pc.type_text("654")?;
    let screen = pc.wait_idle()?;
    assert!(
        screen.contains(&format!("Year   {}", year(654))) && screen.contains("By     Acme"),
        "{screen}"
    );
    pc.press("Enter")?;
    pc.wait_idle()?;
    assert_eq!(card.read_text("PLAYED")?, "654\n");
    Ok(())
}

#[test]
fn a_second_import_adds_what_is_new_and_keeps_edits_and_saves() -> Result {
    let folder = Drive::new()?;
    folder.write("from/Alpha.zip", game("a"))?;
    folder.write("from/Beta.zip", game("b"))?;
    import(&folder, "from --unpack")?.assert(0, "2 added");
    let edited = "\u{FEFF}; mine\n[Älpha]\nrun = GO.BAT\ndir = GAMES\\001\\ALPHA\n";
    folder.write("card/PILOTA.INI", edited)?;
    folder.write("card/GAMES/001/ALPHA/GO.BAT", "saved")?;
    folder.write("from/more/Alpha.zip", game("another"))?;
    import(&folder, "from")?.assert(0, "1 added, 2 there already");
    let added = "\n[Alpha]\nrun = GAMES\\001\\ALPHA2.ZIP\ngroup = more\n";
    assert_eq!(
        String::from_utf8_lossy(&folder.read("card/PILOTA.INI")?),
        format!("{edited}{added}")
    );
    assert_eq!(folder.read_text("card/GAMES/001/ALPHA/GO.BAT")?, "saved");
    pilota(&folder, &["import", "from", "--to", "from/card"])?
        .assert(1, "sources are never changed");
    Ok(())
}

#[test]
fn folders_get_dos_names_and_pictures_and_a_name_stays_text() -> Result {
    let folder = Drive::new()?;
    for name in [
        "Action/Moon Rally (1990)/game/Moon Rally.exe",
        "Action/Moon Rally (1990)/game/setup.exe",
        "Con/con.bat",
        "Lander (1983).bas",
    ] {
        folder.write(&format!("from/{name}"), "x")?;
    }
    folder.write("from/a] ; %1 > b\nrun = FORMAT.zip", game("a"))?;
    folder.write("from/KEEN4.ZIP", zip(&[("FILE_ID.DIZ", "== STAR ORCS v2 ==")]))?;
    folder.copy(&pilota_tests::root().join("docs/images/menu.png"), "from/Lander (1983).png")?;
    import(&folder, "from")?.assert(0, "5 added, 0 there already, 0 skipped");
    let expected = "\
        [a) ; %1 > b run = FORMAT]\nrun = GAMES\\001\\A1BRUNFO.ZIP\n\n\
        [Con]\nrun = CON~1.BAT\ndir = GAMES\\001\\CON2\n\n\
        [Star Orcs]\nrun = GAMES\\001\\STARORCS.ZIP\n\n\
        [Lander]\nrun = LANDER~1.BAS\ndir = GAMES\\001\\LANDER\nyear = 1983\npicture = GAMES\\001\\LANDER.BMP\n\n\
        [Moon Rally]\nrun = MOONRA~1.EXE\ndir = GAMES\\001\\MOONRALL\\GAME\nsetup = SETUP.EXE\ngroup = Action\nyear = 1990\n";
    assert_eq!(entries(&folder)?, expected);
    assert_eq!(folder.read("card/GAMES/001/LANDER.BMP")?.len(), 54 + 1024 + 64_000);
    Ok(())
}

#[test]
fn what_cannot_be_read_or_does_not_fit_is_named() -> Result {
    let (folder, mut random) = (Drive::new()?, fastrand::Rng::with_seed(1));
    let with_field = |offset: usize, value: u32| {
        let mut bytes = game("a");
        let at = bytes.windows(4).rposition(|mark| mark == b"PK\x01\x02").unwrap_or(0) + offset;
        bytes[at..][..4].copy_from_slice(&value.to_le_bytes());
        bytes
    };
    let large: Vec<u8> = (0..400_000).map(|_| random.u8(..)).collect();
    let files = [
        ("Good.zip", game("a")),
        ("Cut.zip", game("a")[..40].into()),
        ("Sum.zip", with_field(16, 1)),
        ("Bomb.zip", with_field(24, 1 << 31)),
    ];
    for (name, bytes) in
        files.into_iter().chain([("Large.zip", zip(&[("A", large)])), ("Other.rar", vec![1])])
    {
        folder.write(&format!("from/{name}"), bytes)?;
    }
    let outcome = import(&folder, "from --size 360K")?;
    for words in [
        "Cut.zip: skipped",
        "Sum.zip: skipped: GO.BAT",
        "Bomb.zip: skipped: it would unpack to 2048 MB",
        "Other.rar: skipped",
        "Large.zip: does not fit",
        "1 added",
    ] {
        outcome.assert(0, words);
    }
    import(&folder, "from --size lots")?.assert(2, "as in 32M");
    Ok(())
}

#[test]
fn the_lists_of_other_launchers_give_titles() -> Result {
    let folder = Drive::new()?;
    let title = b"Moon Rally (1991)(Acme)";
    folder.write(
        "tdl/TITLES.IDX",
        [&[1, 0, 6, 0, 0, 0][..], &[0; 18], &[title.len() as u8], title].concat(),
    )?;
    folder.write("tdl/FILES.IDX", b"\x01\0\0\0MOONRALL.ZIP")?;
    folder.write("tdl/files/MOONRALL.ZIP", game("a"))?;
    folder.write(
        "list/LIST.TXT",
        "\u{FEFF}# mine\r\ne:\\cat\tcat.exe - 9000 Città cat\r\n\r\ne:\\orcs go.exe set.exe 0 Orcs",
    )?;
    folder.write("games/orcs/go.exe", "x")?;
    import(&folder, "tdl list/LIST.TXT games")?.assert(0, "3 added");
    let expected = "[Città cat]\nrun = CAT.EXE\ndir = E:\\CAT\n\n[Moon Rally]\nrun = GAMES\\001\\MOONRALL.ZIP\nyear = 1991\nby = Acme\n\n\
                    [Orcs]\nrun = GO.EXE\ndir = GAMES\\001\\ORCS\nsetup = SET.EXE\n";
    assert_eq!(entries(&folder)?, expected);
    Ok(())
}
