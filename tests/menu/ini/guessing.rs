use pilota::base::Text;
use pilota_programs::menu::entry::Entry;
use pilota_programs::menu::guess::Guess;
use pilota_programs::menu::syntax::Field;
use pilota_programs::menu::{survey, titles};

use super::{decode, encode};

fn joined(entry: &Entry, fields: &[Field]) -> String {
    fields.iter().map(|&field| decode(entry.text(field))).collect::<Vec<_>>().join("|")
}

/// The program, the set-up program and any doubt, for files given from the smallest to the largest.
fn guess(folder: &str, title: &str, files: &str) -> String {
    let mut files: Vec<_> = files.split(' ').zip(1..).collect();
    let [first, second] = [(); 2].map(|()| {
        let (mut guess, mut entry) =
            (Guess::new(folder.as_bytes(), title.as_bytes()), Entry::EMPTY);
        files.reverse();
        files.iter().for_each(|(file, size)| guess.consider(file.as_bytes(), *size));
        guess.describe(&mut entry);
        joined(&entry, &[Field::Run, Field::Setup, Field::Choose])
    });
    assert_eq!(first, second, "the order of the files does not matter");
    first
}

#[test]
fn the_likely_program_is_picked() {
    for (folder, title, files, expected) in [
        (
            "DOOM",
            "",
            "README.TXT SETUP.EXE DOOM.EXE IPXSETUP.EXE DOS4GW.EXE",
            "DOOM.EXE|SETUP.EXE|",
        ),
        ("KEEN4", "", "KEEN4E.EXE CATALOG.EXE VIEWER.EXE", "KEEN4E.EXE||"),
        ("KQ", "", "KQ.BAT KQ.EXE SIERRA.EXE INSTALL.EXE", "KQ.BAT|INSTALL.EXE|"),
        ("RALLY", "", "GO.BAT MAIN.EXE", "GO.BAT||"),
        ("RALLY", "", "AUTORUN.BAT RALLY.EXE", "AUTORUN.BAT||"),
        ("MISC", "", "SMALL.EXE LARGE.EXE LARGEST.COM", "LARGE.EXE||yes"),
        ("REDPLA~1", "Red Planet", "RP.EXE INTRO.EXE RPHELP.EXE", "RP.EXE||"),
        ("LEDGER2", "", "LEDGER.COM LEDGROVR.COM", "LEDGER.COM||"),
        ("NOTES", "", "NT.COM NTINST.COM", "NT.COM||"),
        ("BORDER~1", "Border Run", "BORDER.EXE ORDER.EXE", "BORDER.EXE||"),
        ("TSENG", "", "TLIVESA.COM", "||yes"),
        ("DISK1", "", "INSTALL.EXE DATA.001", "|INSTALL.EXE|yes"),
    ] {
        assert_eq!(guess(folder, title, files), expected);
    }
}

#[test]
fn an_entry_is_grouped_by_the_folder_above() {
    for (folder, expected) in [
        ("D:\\MENU\\ARCADE\\PAC_MAN", "Pac man|ARCADE\\PAC_MAN|Arcade"),
        ("D:\\MENU\\ZORK", "Zork|ZORK|"),
        ("D:\\MENU2\\ZORK", "Zork|D:\\MENU2\\ZORK|Menu2"),
        ("E:\\ZORK", "Zork|E:\\ZORK|"),
    ] {
        let mut entry = Entry::EMPTY;
        survey::name_after(folder.as_bytes(), true, &mut entry);
        survey::place_in(folder.as_bytes(), b"D:\\MENU", false, &mut entry);
        assert_eq!(joined(&entry, &[Field::Title, Field::Dir, Field::Group]), expected);
    }
}

#[test]
fn a_long_name_tells_the_title_the_year_the_publisher_and_the_genre() {
    for (name, expected) in [
        ("Moon Rally v1.2 (1991)(Acme, Inc.) [Racing]", "Moon Rally|1991|Acme, Inc.|Racing"),
        ("Moon Rally [SW] [a1] (Fr) (198x)(Acme) [Action, Racing]", "Moon Rally|198x|Acme|Action"),
        ("Città V (1987-03-01)", "Città V|1987||"),
        ("Orcs (1990)(Acme) [Role-Playing (RPG)]", "Orcs|1990|Acme|Role-Playing (RPG)"),
        ("moon_rally", "moon rally|||"),
        ("[x] ; y", "(x) ; y|||"),
    ] {
        let mut entry = Entry::EMPTY;
        titles::describe(&encode(name), &mut entry);
        assert_eq!(joined(&entry, &[Field::Title, Field::Year, Field::By, Field::Group]), expected);
    }
}

#[test]
fn a_description_begins_with_the_title_or_is_passed_over() {
    for (line, expected) in [
        ("══ MOON RALLY II ══", Some("Moon Rally II")),
        ("│ Moon Rally v1.5: a game of skill │", Some("Moon Rally")),
        ("Moon Rally is a game of skill", Some("Moon Rally")),
        ("--== MOON RALLY from ACME ==--", Some("Moon Rally")),
        ("The Game Shop presents", None),
        ("┌────────┐", None),
        ("An astonishing new way to spend your long winter evenings", None),
    ] {
        let mut title = Text::<54>::new();
        assert_eq!(
            titles::from_description(&encode(line), &mut title).then(|| decode(&title)).as_deref(),
            expected
        );
    }
}
