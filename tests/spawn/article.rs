//! The three problems that the article of 1987 left open.

use pilota_tests::Result;

use crate::rig::{MODES, Pc};

#[test]
fn problem_1_the_heap_grows_between_spawns() -> Result {
    let mut pc = Pc::xt()?;
    for mode in MODES {
        pc.command(&format!("PARENT {mode} /GROW /TIMES 5 QUIT"))?.expect("exit 3");
    }
    Ok(())
}

#[test]
fn problem_2_a_child_needs_fcbs_and_a_return_or_uses_the_top_of_memory() -> Result {
    let mut pc = Pc::xt()?;
    for mode in MODES {
        let report = pc.command(&format!("PARENT {mode} SHOW a:prova.doc n.b?s"))?;
        assert_eq!(report.field("tail"), " a:prova.doc n.b?s^M");
        assert_eq!(report.field("fcbs"), "^APROVA   DOC^@N       B?S");
        pc.command(&format!("PARENT {mode} WIPE"))?.expect("exit 0");
    }
    Ok(())
}

#[test]
fn problem_3_exit_from_a_second_shell_returns_to_the_parent() -> Result {
    let mut pc = Pc::xt()?;
    for mode in MODES {
        pc.begin(&format!("PARENT {mode} /SHELL"))?;
        pc.wait_idle()?;
        pc.type_text("SHOW\n")?;
        pc.wait_for("end=")?;
        assert!(!pc.screen().contains("outcome="));
        pc.type_text("EXIT\n")?;
        assert_eq!(pc.finish()?.field("parent"), "whole");
    }
    Ok(())
}
