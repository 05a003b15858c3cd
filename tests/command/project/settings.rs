//! `[package.metadata.pilota]`, and NASM files.

use pilota_tests::Result;

use super::scratch::Project;

fn set(project: &Project, table: &str) -> Result {
    let manifest = project.read("Cargo.toml")?;
    let plain = manifest.split("\n[package.metadata.").next().unwrap_or_default();
    project.write("Cargo.toml", &format!("{plain}\n[package.metadata.{table}\n"))
}

#[test]
fn a_wrong_setting_is_named() -> Result {
    let project = Project::new()?;
    for (table, words) in [
        ("pilota]\nstak = 4096", "has no key `stak`; its keys are opt, stack"),
        ("pilota]\nstack = 70000", "`stack` needs a number from 256 to 65535, not 70000"),
        ("pilota]\nstack = '4096'", "`stack` needs a number"),
        ("pilota]\nrecursion = -1", "`recursion` needs a number"),
        ("pilota]\nopt = 'fast'", "`opt` needs \"size\" or \"speed\""),
        ("pilota]\nfast = [1]", "`fast` needs a list"),
        ("pilota]\nprofile = 1", "`profile` needs the name of a file"),
        ("piolta]\nstack = 4096", "[package.metadata.piolta] is not read"),
    ] {
        set(&project, table)?;
        let outcome = project.pilota("build")?;
        outcome.assert(1, words);
        outcome.assert(1, "Cargo.toml: ");
    }
    Ok(())
}

#[test]
fn the_command_line_outranks_the_manifest_which_outranks_the_source() -> Result {
    let project = Project::new()?;
    project.write("src/main.rs", &format!("//! Stack: 1000\n{}", project.read("src/main.rs")?))?;
    let stack_is = |options, bytes| {
        project.exit_code(options)?;
        let script = project.read("target/dos/tool/tool.ld")?;
        assert!(script.contains(&format!("__stack_bottom + {bytes};")), "{script}");
        Result::Ok(())
    };
    stack_is("", 1000)?;
    set(&project, "pilota]\nstack = 2000")?;
    stack_is("", 2000)?;
    stack_is("--stack 3000", 3000)?;
    set(&project, "pilota]\nstack = 256\nrecursion = 1")?;
    project.pilota("build")?.assert(1, "the stack has 256 bytes");
    Ok(())
}

#[test]
fn opt_and_fast_take_effect_and_a_fast_that_names_nothing_is_reported() -> Result {
    let project = Project::new()?;
    project.program(
        "#[inline(never)]
        fn scale(n: u16) -> u16 { (0..n).fold(1, |sum, i| sum * 10 + i) }
        fn run() -> u8 { scale(core::hint::black_box(2)) as u8 }",
    )?;
    let code = |options| {
        assert_eq!(project.exit_code(options)?, 101);
        project.read("target/dos/tool/tool.asm")
    };
    let (small, quick) = (code("")?, code("--opt speed")?);
    assert!(small != quick);
    set(&project, "pilota]\nopt = 'speed'")?;
    assert!(code("")? == quick && code("--opt size")? == small);
    set(&project, "pilota]\nfast = ['tool::scale', 'tool::scael']")?;
    assert!(code("")? != small);
    let outcome = project.pilota("build")?;
    outcome.assert(0, "`Fast: tool::scael` names no function");
    assert_eq!(outcome.text.matches("names no function").count(), 1);
    Ok(())
}

const TRIPLE: &str = "%include \"step.inc\"
global triple
extern double
section .text
triple: push ax
        call double
        pop dx
        add ax, dx
        add ax, [step]
        ret
section .data
step:   dw STEP
";

#[test]
fn nasm_files_are_linked_and_may_call_back() -> Result {
    let project = Project::new()?;
    let bits = "#![no_std]\nunsafe extern \"C\" { pub safe fn turn(byte: u8) -> u8; }";
    project.library("bits", "[package.metadata.pilota]\nassembly = 'turn.asm'", bits)?;
    project.write("bits/turn.asm", "global turn\nturn: rol al, 1\nret\n")?;
    project.append("Cargo.toml", "bits.path = 'bits'\n[workspace]")?;
    project.program(
        r#"unsafe extern "C" { safe fn triple(n: u16) -> u16; }
        #[unsafe(no_mangle)]
        extern "C" fn double(n: u16) -> u16 { n * 2 }
        fn run() -> u8 { bits::turn(triple(10) as u8) }"#,
    )?;
    project.pilota("build")?.assert(1, "nothing defines triple; a NASM file must be listed");
    set(&project, "pilota]\nassembly = ['my asm/triple.asm']")?;
    project.pilota("build")?.assert(1, "my asm/triple.asm: ");
    project.write("my asm/triple.asm", TRIPLE)?;
    for step in [1, 2] {
        project.write("my asm/step.inc", &format!("STEP equ {step}"))?;
        assert_eq!(project.exit_code("")?, (30 + step) * 2);
    }
    project.write("my asm/triple.asm", &TRIPLE.replace("push ax", "pusha"))?;
    project.pilota("build")?.assert(1, "triple.asm:5: error");
    project.write("my asm/triple.asm", &TRIPLE.replace(".data", "DATA"))?;
    project.pilota("build")?.assert(1, "triple.asm has a section `DATA`");
    Ok(())
}

#[test]
fn a_project_follows_the_profile_that_it_names() -> Result {
    let project = Project::new()?;
    set(&project, "pilota]\nprofile = 'tool.profile'")?;
    project.pilota("build")?.assert(1, "tool.profile");
    project.pilota("profile . --record tool.profile")?.assert(0, "more calls and branches");
    assert!(project.read("tool.profile")?.lines().count() > 1);
    project.pilota("build")?.assert(0, "TOOL.COM");
    Ok(())
}
