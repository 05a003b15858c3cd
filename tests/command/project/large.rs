//! A project with more code than a segment holds, as an .EXE file.

#[path = "../../toolchain/children/large/stages.rs"]
mod stages;

use std::fs;

use pilota_tests::{Machine, Profile, Result, Session, add_child, test_path};

use super::scratch::Project;
use stages::{STAGES, State};

/// The last lines of each run that does not panic.
fn sums() -> String {
    let mut state = State::START;
    stages::in_turn(&mut state);
    let named = state.sum();
    stages::nested(STAGES, &mut state, &mut || ());
    format!("named={named}\nnested={}\n", state.sum())
}

/// What the program prints before the sums.
#[track_caller]
fn run(pc: &mut Session, arguments: &str) -> Result<String> {
    let output = pc.pipe(&format!("LARGE {arguments}"), "")?;
    assert_eq!(output.exit_code, 0, "{}", output.text);
    Ok(output.text.strip_suffix(&sums()).unwrap_or_else(|| panic!("{}", output.text)).into())
}

fn number(text: &str, name: &str, radix: u32) -> u32 {
    let digits = text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix('='));
    u32::from_str_radix(digits.expect(text), radix).expect(text)
}

/// One test, since the build takes most of the time.
#[test]
fn over_100_kb_of_code_run_on_an_8086() -> Result {
    let project = Project::new()?;
    for name in ["main.rs", "stages.rs"] {
        let source = test_path("toolchain/children/large").join(name);
        fs::copy(source, project.file("src").join(name))?;
    }
    let built = project.pilota("build -o ../../Large.eXe")?;
    built.assert(0, "Large.eXe: ");
    let code_bytes = built.text.split_once("(code ").and_then(|it| it.1.split_once(','));
    assert!(code_bytes.unwrap().0.parse::<u32>().unwrap() > 100 * 1024, "{}", built.text);
    fs::rename(project.drive.path().join("Large.eXe"), project.drive.file("LARGE.EXE"))?;
    add_child(&project.drive, "spawn/zoo/show.asm")?;
    add_child(&project.drive, "spawn/zoo/resident.asm")?;

    let xt = || project.drive.machine(Profile::XtCga).cycles(3000);
    let mut pc = xt().start()?;
    assert_eq!(run(&mut pc, "")?, "");
    assert_eq!(run(&mut pc, "TICKS")?, "wrong=0\n");
    panics_are_found(&project, &mut pc)?;
    for machine in [xt(), xt().memory(256), project.drive.machine(Profile::AtVga).ems(true)] {
        children_get_the_memory(machine)?;
    }
    the_profiler_sees_every_segment(&project)
}

fn panics_are_found(project: &Project, pc: &mut Session) -> Result {
    let mut highest = 0;
    for stage in (1..STAGES.len()).step_by(17) {
        pc.run(&format!("LARGE PANIC {stage}"))?;
        assert_eq!(pc.wait_exit()?, 255);
        let screen = pc.screen().text();
        let address = screen.rsplit("Panic at ").next().and_then(|it| it.lines().next()).unwrap();
        let answer = project.pilota(&format!("where {address} target/dos/tool/tool.elf"))?;
        answer.assert(0, " is in tool::stages::stage");
        highest = highest.max(u32::from_str_radix(address, 16).unwrap());
    }
    assert!(highest > 0x1_0000, "{highest:X}");
    project.pilota(&format!("where {highest:X}"))?.assert(2, "needs `-o NAME.EXE` here too");
    Ok(())
}

fn children_get_the_memory(machine: Machine) -> Result {
    let mut pc = machine.start()?;
    let alone = number(&pc.pipe("SHOW", "")?.text, "paragraphs", 16);
    for (mode, cost) in [("SWAP", 0..2048), ("KEEP", 164 * 1024..200 * 1024)] {
        let text = run(&mut pc, &format!("{mode} SHOW"))?;
        assert!(text.ends_with("exit=42\nmoved=0\n"), "{text}");
        assert!(cost.contains(&(16 * (alone - number(&text, "paragraphs", 16)))), "{text}");
    }
    // A resident child takes the program's place, with calls from every segment on its stack.
    assert!(number(&run(&mut pc, "SWAP RESIDENT")?, "moved", 10) > 0);
    pc.memory_blocks().map(drop)
}

fn the_profiler_sees_every_segment(project: &Project) -> Result {
    fs::copy(project.drive.file("LARGE.EXE"), project.file("TOOL.EXE"))?;
    let profile = project.pilota("profile TOOL.EXE --top 10000 --list stage~100")?;
    profile.assert(0, "result 0000");
    let rows = profile.text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
    let is_stage = |row: &Vec<&str>| row.len() == 6 && row[5].starts_with("tool::stages::stage");
    let entries: Vec<&str> = rows.filter(is_stage).map(|row| row[3]).collect();
    assert_eq!(entries, vec!["2"; STAGES.len()]);
    let listing = profile.text.split_once("runs clocks  address\n").unwrap().1;
    let first: Vec<&str> = listing.split_whitespace().take(5).collect();
    assert_eq!((first[1], first[4]), ("2", "push"), "{listing}");
    Ok(())
}
