//! `MELOLE /CLASSIC` under DOS.

use pilota_tests::{Drive, Profile, Result, Session, disk};

use crate::{INITIAL, PERFECT, flags};

fn start(drive: &Drive) -> Result<Session> {
    let mut pc = drive.start(Profile::XtCga)?;
    pc.run("MELOLE /CLASSIC /SEED 1")?;
    pc.wait_for("Quale scegli ?")?;
    Ok(pc)
}

fn saved_table(pc: &mut Session, drive: &Drive) -> Result<Vec<u8>> {
    pc.type_text("2\nout\n")?;
    pc.wait_for("Premi un tasto")?;
    pc.press("Space")?;
    drive.read("OUT.STR")
}

fn load(pc: &mut Session, name: &str) -> Result<String> {
    pc.type_text(&format!("1\n{name}\n"))?;
    let screen = pc.wait_for("Premi un tasto")?;
    pc.press("Space")?;
    Ok(screen.text())
}

#[test]
fn the_menu_starts_it_and_comes_back_unchanged() -> Result {
    for profile in [Profile::XtCga, Profile::XtHercules, Profile::AtVga] {
        let drive = disk()?;
        drive.write_text("PILOTA.INI", "[Pari]\nrun = MELOLE.COM\nargs = /CLASSIC\n")?;
        let mut pc = drive.start(profile)?;
        pc.run("PILOTA")?;
        pc.wait_for("Pari")?;
        let menu = pc.wait_idle()?;
        pc.press("Enter")?;
        pc.wait_for("di Amato Gianluca")?;
        pc.type_text("3\ns\ns\nn\n")?;
        while !pc.wait_idle()?.contains("Nuova partita ?") {
            pc.type_text("1\n")?;
        }
        pc.type_text("n\n")?;
        assert_eq!(saved_table(&mut pc, &drive)?.len(), 66);
        pc.type_text("7\n")?;
        pc.wait_for("Pari")?;
        // The first row has the clock, and the last but one says how the child ended.
        assert_eq!(pc.wait_idle()?.difference(&menu, &[0, 23]), None, "{profile}");
    }
    Ok(())
}

#[test]
fn a_loss_removes_a_chain_and_the_list_marks_its_earliest_cell() -> Result {
    // MELOLE must take 3, then 1 of 5, then the last counter; only its first box has a choice left.
    let mut table = flags(INITIAL);
    table[27..30].copy_from_slice(&[1, 0, 0]);
    table[60..63].copy_from_slice(&[0, 0, 1]);
    for (learn, removed, marked) in [("s", &[0, 27, 62][..], "1103-FALSE"), ("n", &[], "101- TRUE")]
    {
        let drive = disk()?;
        drive.write("IN.STR", &table)?;
        let mut pc = start(&drive)?;
        load(&mut pc, "in")?;
        pc.type_text(&format!("3\nno\n{learn}\n\n0\n4\ntre\n3\n3\n"))?;
        let screen = pc.wait_for("Hai vinto tu, ma mi vendicherò")?;
        let last_move = "La mia mossa è 1                Pedine in campo 0     Pedine tue 6";
        assert!(screen.contains(last_move), "{}", screen.text());
        pc.type_text("x\nl\n")?;
        let list =
            pc.wait_for("Partite giocate 1   Partite vinte 1   Percentuale vittorie 100%")?;
        let red = list.cells[80..].iter().filter(|cell| cell.attribute == 4);
        assert_eq!(red.map(|cell| char::from(cell.character)).collect::<String>().trim(), marked);
        pc.type_text(" N\n")?;
        let mut expected = table.clone();
        removed.iter().for_each(|&cell| expected[cell] = 0);
        assert_eq!(saved_table(&mut pc, &drive)?, expected);
    }
    Ok(())
}

#[test]
fn self_play_learns_only_what_loses_and_can_be_annulled() -> Result {
    let drive = disk()?;
    let mut pc = start(&drive)?;
    pc.type_text(&format!("3\nS\nS\nS\n{}", "s\n".repeat(29)))?;
    assert!(pc.wait_idle()?.contains("La tua mossa è"));
    pc.type_text("l\n")?;
    pc.wait_for("Partite giocate 30")?;
    pc.type_text(" n\n")?;
    let table = saved_table(&mut pc, &drive)?;
    assert_ne!(table, flags(INITIAL));
    assert!(table.iter().zip(flags(PERFECT)).all(|(&kept, wins)| kept >= wins));
    pc.type_text("4\n5\n")?;
    let list = pc.wait_for("Partite giocate 0")?;
    assert!(list.contains(" 101- TRUE  102-FALSE  103-FALSE  111- TRUE  112-FALSE  113-FALSE"));
    pc.press("Space")?;
    assert_eq!(saved_table(&mut pc, &drive)?, flags(INITIAL));
    Ok(())
}

#[test]
fn manual_entry_sets_every_cell_but_the_impossible_ones() -> Result {
    let drive = disk()?;
    let mut pc = start(&drive)?;
    let keys = PERFECT.replace('0', "f").replace('1', "T");
    pc.type_text(&format!("6\nx{keys}"))?;
    assert_eq!(saved_table(&mut pc, &drive)?, flags(PERFECT));
    pc.type_text(&format!("6\n{}", "t".repeat(66)))?;
    assert_eq!(saved_table(&mut pc, &drive)?, flags(INITIAL));
    Ok(())
}

#[test]
fn bad_answers_and_files_lose_nothing() -> Result {
    let drive = disk()?;
    drive.write("GOOD.STR", flags(PERFECT))?;
    drive.write("SHORT.STR", [1; 65])?;
    let mut pc = start(&drive)?;
    pc.type_text("8\nuno\n\n")?;
    load(&mut pc, "good")?;
    assert!(load(&mut pc, "gone")?.contains("Non riesco a leggere gone.STR"));
    assert!(load(&mut pc, "short")?.contains("Non è una strategia"));
    assert_eq!(saved_table(&mut pc, &drive)?, flags(PERFECT));
    pc.type_text("7\n")?;
    assert_eq!(pc.wait_exit()?, 0);
    Ok(())
}
