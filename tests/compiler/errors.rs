//! What a user sees when a program cannot be built.

use crate::harness::{build, job, work};
use pilota_toolchain::{Kind, Opt};
use std::fs;

/// The error from building a kernel with this body.
fn refusal(name: &str, body: &str) -> String {
    let work = work(&format!("errors/{name}"));
    let source = work.join(name).with_extension("rs");
    let header = "#![no_std]\n#[unsafe(no_mangle)]\npub extern \"C\" fn kernel(seed: u16) -> u16";
    fs::write(&source, format!("{header} {{\n    {body}\n}}\n")).unwrap();
    let error = build(&job(Kind::Kernel, &source, Opt::Size, &work)).map(drop).unwrap_err();
    assert!(!error.contains("panicked"), "{error}");
    error
}

fn assert_says(error: &str, parts: &[&str]) {
    for part in parts {
        assert!(error.to_lowercase().contains(&part.to_lowercase()), "no `{part}` in:\n{error}");
    }
}

#[test]
fn floats_are_refused_with_the_function_that_uses_them() {
    let body =
        "#[inline(never)] fn scaled(n: u16) -> u16 { (f32::from(n) * 1.7) as u16 } scaled(seed)";
    assert_says(&refusal("single", body), &["floating", "scaled"]);
    assert_says(&refusal("double", "(1e9 / f64::from(seed)) as u16"), &["floating", "kernel"]);
}

#[test]
fn rustcs_errors_arrive_as_it_prints_them() {
    let error = refusal("mistyped", "seed == 1");
    assert_says(&error, &["error[E0308]: mismatched types", "mistyped.rs:4:5", "^^^^^^^^^"]);
}

#[test]
fn an_undefined_function_is_named() {
    let error = refusal(
        "undefined",
        "unsafe extern \"C\" { safe fn nowhere(n: u16) -> u16; } nowhere(seed)",
    );
    assert_says(&error, &["nowhere"]);
}
