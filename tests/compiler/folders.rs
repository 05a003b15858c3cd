//! Every kernel in `features/` and `regressions/` must end as it does natively, at both settings.
//!
//! A new file needs no registration. Its result must not depend on the width of `usize`, and a
//! file whose name starts with `panic` must panic. `PILOTA_CASE=part` picks files by name.

use crate::harness::{OPTS, Outcome, build, job, root, run_natively, simulate, work};
use pilota_toolchain::{Kind, files_under};
use std::path::Path;
use std::{env, fs};

fn stem(path: &Path) -> String {
    path.file_stem().unwrap().display().to_string()
}

/// A kernel as a module of a native program, through which a panic can unwind.
fn as_module(name: &str, path: &Path) -> String {
    let source = fs::read_to_string(path).unwrap();
    let source = source.replace("#![no_std]", "").replace("#[unsafe(no_mangle)]", "");
    let folder = format!("{:?}", path.parent().unwrap());
    let source =
        source.replace("include!(\"", &format!("include!({}/", &folder[..folder.len() - 1]));
    format!("mod {name} {{\n{}\n}}\n", source.replace("extern \"C\" fn kernel", "fn kernel"))
}

fn check_folder(folder: &str) {
    let wanted = env::var("PILOTA_CASE").unwrap_or_default();
    let mut files = files_under(&root().join("tests/compiler").join(folder)).unwrap();
    files.retain(|path| stem(path).contains(&wanted));
    assert!(!files.is_empty(), "{folder} has no case with \"{wanted}\" in its name");
    let modules = files.iter().enumerate().map(|(i, path)| as_module(&format!("case{i}"), path));
    let calls: Vec<_> = (0..files.len()).map(|i| format!("case{i}::kernel(12345)")).collect();
    let native = run_natively(&modules.collect::<String>(), &calls, &work(folder));
    let mut failures = Vec::new();
    for (path, expected) in files.iter().zip(native) {
        let name = format!("{folder}/{}", stem(path));
        assert_eq!(expected == Outcome::Panic, stem(path).starts_with("panic"), "{name}, natively");
        for opt in OPTS {
            match build(&job(Kind::Kernel, path, opt, &work(&name))).map(|it| simulate(&it, &[])) {
                Ok(outcome) if outcome == expected => {}
                Ok(outcome) => failures.push(format!("{name}, {opt:?}: {outcome}, not {expected}")),
                Err(error) => failures.push(format!("{name}, {opt:?}: {error}")),
            }
        }
    }
    assert!(failures.is_empty(), "{}\nSee {}", failures.join("\n"), work(folder).display());
}

#[test]
fn ordinary_rust_works() {
    check_folder("features");
}

#[test]
fn old_bugs_stay_fixed() {
    check_folder("regressions");
}
