//! `--debug` and `pilota where` in a project.

use pilota_tests::Result;

use super::scratch::Project;

#[test]
fn a_debug_build_checks_a_dependency_and_an_ordinary_one_gives_an_address() -> Result {
    let project = Project::new()?;
    let source = "#![no_std]
        #[inline(never)]
        pub fn share(a: u8, b: u8) -> u8 { 100 / (a + b) }";
    project.library("shares", "", source)?;
    project.append("Cargo.toml", "shares = { path = 'shares' }")?;
    project.program("fn run() -> u8 { shares::share(core::hint::black_box(255), 1) }")?;

    project.pilota("build --debug")?.assert(0, "TOOL.COM: ");
    let (code, text) = project.run("TOOL.COM")?;
    assert_eq!(
        (code, text.trim()),
        (255, "Panic at shares/src/lib.rs:3:50: attempt to add with overflow")
    );

    assert_eq!(project.exit_code("")?, 255);
    let address = project.run("TOOL.COM")?.1.trim().replace("Panic at ", "");
    project.pilota(&format!("where {address}"))?.assert(0, " is in shares::share, ");
    Ok(())
}
