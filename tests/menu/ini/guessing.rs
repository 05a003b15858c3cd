use pilota_programs::menu::entry::Entry;
use pilota_programs::menu::guess::Guess;
use pilota_programs::menu::syntax::Field;

use super::decode;

/// The entry for a folder whose files are given from the smallest to the largest.
fn guess(folder: &str, files: &str, fields: &[Field]) -> Option<String> {
    let name = folder.rsplit('\\').next().unwrap_or_default();
    let mut files: Vec<_> = files.split(' ').zip(1..).collect();
    let outcomes = [(); 2].map(|()| {
        let (mut guess, mut entry) = (Guess::NONE, Entry::EMPTY);
        files.reverse();
        files
            .iter()
            .for_each(|(file, size)| guess.consider(name.as_bytes(), file.as_bytes(), *size));
        let found = guess.describe(folder.as_bytes(), b"C:\\MENU", &mut entry);
        found.then(|| {
            fields.iter().map(|&field| decode(entry.text(field))).collect::<Vec<_>>().join("|")
        })
    });
    assert_eq!(outcomes[0], outcomes[1], "the order of the files does not matter");
    outcomes[0].clone()
}

#[test]
fn the_likely_program_is_picked() {
    for (folder, files, expected) in [
        (
            "C:\\DOOM",
            "README.TXT SETUP.EXE DOOM.EXE IPXSETUP.EXE DOS4GW.EXE",
            Some("DOOM.EXE|SETUP.EXE"),
        ),
        ("C:\\KEEN4", "KEEN4E.EXE CATALOG.EXE VIEWER.EXE", Some("KEEN4E.EXE|")),
        ("C:\\KQ", "KQ.BAT KQ.EXE SIERRA.EXE INSTALL.EXE", Some("KQ.BAT|INSTALL.EXE")),
        ("C:\\RALLY", "GO.BAT MAIN.EXE", Some("GO.BAT|")),
        ("C:\\MISC", "SMALL.EXE LARGE.EXE LARGEST.COM", Some("LARGE.EXE|")),
        ("C:\\DISK1", "INSTALL.EXE DATA.001", None),
        ("C:\\TEXT", "A.TXT", None),
    ] {
        assert_eq!(guess(folder, files, &[Field::Run, Field::Setup]).as_deref(), expected);
    }
}

#[test]
fn an_entry_is_named_after_its_folder_and_grouped_by_the_one_above() {
    for (folder, expected) in [
        ("C:\\MENU\\ARCADE\\PAC_MAN", "Pac man|ARCADE\\PAC_MAN|Arcade"),
        ("C:\\MENU\\ZORK", "Zork|ZORK|"),
        ("C:\\MENU2\\ZORK", "Zork|C:\\MENU2\\ZORK|Menu2"),
        ("D:\\ZORK", "Zork|D:\\ZORK|"),
        ("D:\\", "Main|D:\\|"),
    ] {
        let fields = [Field::Title, Field::Dir, Field::Group];
        assert_eq!(guess(folder, "MAIN.EXE", &fields).as_deref(), Some(expected));
    }
}
