//! What a child leaves behind is put right.

use std::fs;

use pilota_tests::{Drive, Machine, Profile, Result};

use crate::rig::{MODES, Pc, boot_image, zoo};

/// Also runs the child alone, to prove that STATE can see its fault.
fn is_undone(child: &str) -> Result {
    let mut pc = Pc::xt()?;
    let before = pc.state()?;
    for mode in MODES {
        pc.command(&format!("PARENT {mode} {child}"))?.expect("exit 0");
        assert_eq!(pc.state()?, before, "{mode}");
    }
    pc.command(child)?;
    assert_ne!(pc.state()?, before);
    Ok(())
}

macro_rules! undone {
    ($($test:ident: $child:literal,)+) => {$(
        #[test]
        fn $test() -> Result {
            is_undone($child)
        }
    )+};
}

undone! {
    a_fast_timer: "TIMER",
    a_sounding_speaker: "SPEAKER",
    an_unmasked_interrupt: "MASK",
    changed_dos_settings: "SETTINGS",
    another_directory: "WANDER",
}

#[test]
fn dangling_hooks_are_removed_before_the_program_is_reloaded_over_them() -> Result {
    let mut pc = Pc::xt()?;
    let before = pc.state()?;
    for mode in MODES {
        pc.command(&format!("PARENT {mode} /KB 100 /TIMES 2 HOOK"))?.expect("exit 0");
        assert_eq!(pc.state()?, before);
    }
    Ok(())
}

#[test]
fn stuck_shift_keys_are_released_and_num_lock_stays() -> Result {
    let mut pc = Pc::xt()?;
    for mode in MODES {
        pc.begin(&format!("PARENT {mode} /WAIT SHIFT"))?;
        pc.wait_idle()?;
        pc.press("Space")?;
        pc.wait_idle()?;
        assert_eq!(pc.word(0x417), 0x0020);
        pc.press("Space")?;
        pc.finish()?.expect("exit 0");
    }
    Ok(())
}

#[test]
fn unread_keys_are_dropped() -> Result {
    let mut pc = Pc::xt()?;
    for mode in MODES {
        pc.begin(&format!("PARENT {mode} /WAIT KEYS"))?;
        pc.wait_idle()?;
        pc.press("Space")?;
        assert!(!pc.wait_idle()?.contains("outcome="), "a stale key ended the wait");
        pc.press("Space")?;
        pc.finish()?.expect("exit 0");
    }
    Ok(())
}

#[test]
fn a_mouse_handler_is_removed() -> Result {
    let mut pc = Pc::xt()?;
    pc.command("MOUSE")?;
    for mode in MODES {
        pc.command("MOUSE hook")?;
        assert_eq!(pc.word(0x4F2), 1);
        pc.command(&format!("PARENT {mode} MOUSE hook"))?.expect("exit 0");
        assert_eq!(pc.word(0x4F2), 0);
    }
    Ok(())
}

#[test]
fn the_drive_and_the_directories_of_other_drives_come_back() -> Result {
    let (floppy, other) = (Drive::new()?, Drive::new()?);
    let machine = Machine::new(Profile::XtCga).mount('A', floppy.path()).mount('D', other.path());
    let mut pc = Pc::mounted(machine, zoo()?)?;
    pc.drive.write_text("ROAM.BAT", "C:\nCD \\GAMES\nA:\n")?;
    pc.command("D:")?;
    for mode in MODES {
        pc.command(&format!("C:PARENT {mode} C:ROAM"))?;
        assert_eq!(pc.command("C:SHOW")?.field("directory"), "D:\\");
        assert_eq!(pc.command("C:PARENT /DIR C: SHOW")?.field("directory"), "C:\\");
    }
    Ok(())
}

#[test]
fn a_directory_that_is_gone_does_no_harm() -> Result {
    let drive = zoo()?;
    fs::create_dir(drive.file("EMPTY"))?;
    let mut pc = Pc::start(Machine::new(Profile::XtCga), drive)?;
    pc.command("CD EMPTY")?;
    pc.command("\\PARENT /SWAP \\UNROOT")?.expect("exit 0");
    assert_eq!(pc.command("SHOW")?.field("directory"), format!("{}\\", pc.letter));
    Ok(())
}

#[test]
fn ctrl_c_and_ctrl_break_end_the_child_alone() -> Result {
    let mut pc = Pc::xt()?;
    pc.command("BREAK ON")?;
    for mode in MODES {
        for key in ["Ctrl+C", "Ctrl+Break"] {
            pc.begin(&format!("PARENT {mode} WAIT"))?;
            pc.wait_for("child waits")?;
            pc.press(key)?;
            // The emulator's DOS reports every end as a normal one.
            pc.finish()?.expect(if boot_image().is_some() { "ctrl-c 0" } else { "exit 0" });
        }
    }
    Ok(())
}

#[test]
fn ctrl_c_between_any_two_dos_calls_spares_the_parent() -> Result {
    let mut pc = Pc::xt()?;
    pc.command("BREAK ON")?;
    pc.command("NAG")?;
    for mode in MODES {
        pc.begin(&format!("PARENT {mode} /WAIT /TIMES 8 QUIT"))?;
        pc.wait_idle()?;
        pc.write_memory(0x4F4, &[120]);
        pc.press("Space")?;
        pc.wait_idle()?;
        assert_eq!(pc.read_memory(0x4F4, 1), [0]);
        pc.press("Space")?;
        pc.finish()?.expect("exit 3");
    }
    Ok(())
}

#[test]
#[ignore = "needs PILOTA_BOOT_IMAGE: the emulator's DOS never asks"]
fn abort_after_a_critical_error_ends_the_child_alone() -> Result {
    assert!(boot_image().is_some(), "PILOTA_BOOT_IMAGE names no DOS");
    let mut pc = Pc::xt()?;
    for mode in MODES {
        pc.begin(&format!("PARENT {mode} CRITICAL"))?;
        pc.wait_for("bort")?;
        pc.type_text("A")?;
        let report = pc.finish()?;
        assert_ne!(report.field("outcome"), "exit 9");
        assert_eq!(report.field("parent"), "whole");
    }
    Ok(())
}

#[test]
fn dos_2_loses_the_registers_and_tells_no_path() -> Result {
    let mut pc = Pc::xt()?;
    pc.command("DOS2")?;
    let before = pc.state()?;
    for mode in MODES {
        pc.command(&format!("PARENT {mode} /TIMES 2 SHOW"))?.expect("exit 42");
        pc.command(&format!("PARENT {mode} HOOK"))?.expect("exit 0");
        pc.command(&format!("PARENT {mode} WANDER"))?.expect("exit 0");
        assert_eq!(pc.state()?, before);
    }
    assert!(pc.cost("PARENT /SWAP")? <= 512);
    assert!(!pc.has_swap_file()?);
    Ok(())
}

#[test]
fn what_dos_2_writes_to_the_stack_segment_harms_nothing() -> Result {
    for mode in MODES {
        let mut pc = Pc::xt()?;
        pc.command("DOS2")?;
        pc.command(&format!("PARENT {mode} SHOW"))?.expect("exit 42");
        let memory = pc.read_memory(0, 640 * 1024);
        let is_stray = |paragraph: &usize| {
            let segment = &memory[paragraph * 16..];
            segment[0x2E..].starts_with(b"Splt") && !segment.starts_with(&[0xCD, 0x20])
        };
        assert_eq!((0..memory.len() / 16 - 4).find(is_stray), None, "{mode}");
    }
    Ok(())
}

#[test]
fn a_thousand_spawns_leak_nothing() -> Result {
    // A booted DOS swaps to a floppy, which takes seconds each time.
    let seconds = if boot_image().is_some() { 20_000.0 } else { 3000.0 };
    let mut pc = Pc::start(Machine::new(Profile::XtCga).timeout(seconds), zoo()?)?;
    let free = pc.free_memory()?;
    for mode in MODES {
        let report = pc.command(&format!("PARENT {mode} /TIMES 1000 LEAK"))?;
        assert_eq!(report.expect("exit 0").field("lost"), "0");
    }
    assert_eq!(pc.free_memory()?, free);
    Ok(())
}
