//! What a program has hooked or switched is put back, however it ends, and round its children.

use pilota_tests::{Machine, Profile, Result};

use crate::rig::{Pc, zoo};

const SERIAL_VECTOR: usize = 0x0C * 4;

fn pc_with_ports() -> Result<Pc> {
    let machine = Machine::new(Profile::XtCga).setting("serial", "serial1", "dummy");
    Pc::start(machine.setting("serial", "serial2", "dummy"), zoo()?)
}

/// The vector, the mask among the rest that STATE prints, and the video mode.
fn machine_state(pc: &mut Pc) -> Result<(Vec<u8>, Vec<u8>, String)> {
    Ok((pc.read_memory(SERIAL_VECTOR, 4), pc.read_memory(0x449, 1), pc.state()?))
}

#[test]
fn every_way_of_ending_puts_back_the_vector_the_mask_and_the_screen() -> Result {
    let mut pc = pc_with_ports()?;
    pc.command("ABORTER")?;
    let before = machine_state(&mut pc)?;
    for (ending, code) in [("drop", 7), ("forget", 7), ("exit", 7), ("abort", 0), ("panic", 255)] {
        let report = pc.command(&format!("CLAIMER {ending}"))?;
        assert_eq!(report.exit_code, code, "{ending}");
        assert!(report.text.contains(&format!("CLAIMER {ending}")), "{}", report.text);
        assert_eq!(report.text.contains("Panic at"), ending == "panic");
        assert_eq!(machine_state(&mut pc)?, before, "{ending}");
    }
    pc.begin("CLAIMER break")?;
    pc.wait_idle()?;
    // DOS 2.0 ends an aborted program through the vector, and not through its copy in the PSP.
    let program = pc.memory_blocks()?.into_iter().rfind(|block| block.owner == block.segment);
    let prefix = usize::from(program.expect("CLAIMER").segment) * 16;
    assert_eq!(pc.read_memory(0x22 * 4, 4), pc.read_memory(prefix + 0x0A, 4));
    assert_ne!(pc.read_memory(SERIAL_VECTOR, 4), before.0);
    assert_eq!(pc.read_memory(0x449, 1), [4]);
    pc.press("Ctrl+Break")?;
    assert!(pc.finish()?.text.contains("CLAIMER break"));
    assert_eq!(machine_state(&mut pc)?, before);
    Ok(())
}

#[test]
fn a_child_gets_the_machine_as_it_was_and_the_port_works_again_afterwards() -> Result {
    let mut pc = pc_with_ports()?;
    let (before, mask) = (machine_state(&mut pc)?, pc.command("STATE")?.hex("mask"));
    for way in ["swap", "keep"] {
        let report = pc.command(&format!("CLAIMER {way} STATE"))?;
        assert_eq!((report.exit_code, report.hex("mask")), (7, mask), "{way}");
        pc.begin(&format!("CLAIMER {way} WAIT"))?;
        pc.wait_for("child waits")?;
        assert_eq!(pc.read_memory(SERIAL_VECTOR, 4), before.0);
        pc.press("Space")?;
        assert_eq!(pc.finish()?.exit_code, 7);
        for child in ["WIPE", "MISSING", "CLAIMER exit"] {
            assert_eq!(pc.command(&format!("CLAIMER {way} {child}"))?.exit_code, 7, "{child}");
        }
        assert_eq!(machine_state(&mut pc)?, before, "{way}");
    }
    // The program comes back in another segment.
    assert_eq!(pc.command("CLAIMER swap RESIDENT")?.exit_code, 7);
    assert_eq!(pc.read_memory(SERIAL_VECTOR, 4), before.0);
    Ok(())
}

#[test]
fn giving_up_on_the_swap_file_runs_no_switch() -> Result {
    let mut pc = pc_with_ports()?;
    let before = machine_state(&mut pc)?;
    pc.begin("CLAIMER swap SPOIL D")?;
    pc.wait_for("Swap lost")?;
    pc.type_text("Q")?;
    assert_eq!(pc.finish()?.exit_code, 254);
    assert_eq!(machine_state(&mut pc)?, before);
    Ok(())
}

#[test]
fn a_panic_leaves_a_graphics_mode_that_the_library_knows_nothing_of() -> Result {
    let mut pc = pc_with_ports()?;
    let report = pc.command("CLAIMER unclaimed")?;
    assert_eq!((report.exit_code, pc.read_memory(0x449, 1)[0]), (255, 3));
    assert!(report.text.contains("Panic at"), "{}", report.text);
    Ok(())
}
