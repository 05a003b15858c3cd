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
fn what_cannot_be_translated_is_refused_with_the_function_that_has_it() {
    let body = "unsafe extern \"C\" { fn report(format: *const u8, ...) -> u16; }
        #[inline(never)] fn shown(n: u16) -> u16 { unsafe { report(&0, &n) } }
        shown(seed)";
    assert_says(&refusal("variadic", body), &["variadic functions", "shown"]);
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
