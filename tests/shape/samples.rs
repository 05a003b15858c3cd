//! The search for circles, on small crates whose answers are plain.

use crate::imports::Imports;

/// The circles in a crate of `lib.rs`, `a.rs`, `b.rs` and `c.rs`.
fn circles(root: &str, a: &str, b: &str, c: &str) -> Vec<String> {
    let root = format!("mod a; mod b; mod c; {root}");
    let files = [("lib", &*root), ("a", a), ("b", b), ("c", c)];
    Imports::of(&files.map(|(name, text)| (format!("{name}.rs").into(), text.into())).into())
        .circles("")
}

const B_USES_A: &str = "use crate::a::A; pub struct B; pub fn make() {}";

#[test]
fn an_import_is_found_however_it_is_written() {
    for (root, a) in [
        ("", "use crate::b::B;"),
        ("", "use super::{b::{B as Other}};"),
        ("", "use crate::b::*; fn f(_: B) {}"),
        ("", "use crate::b::{self}; fn f() { b::B::new(); }"),
        ("", "fn f() { use crate::b as other; other::B; }"),
        ("", "fn f() -> Option<super::b::B> {}"),
        ("", "fn f() { assert!(x == crate::b::B::ONE); }"),
        ("", "macro_rules! m { () => { $crate::b::B } }"),
        ("", "mod inner { use super::super::b::B; }"),
        ("pub use b::B;", "use crate::B;"),
        ("pub use b::*;", "use super::*; impl B {}"),
        ("pub use c::Far;", "use crate::Far;"),
    ] {
        let found =
            circles(root, &format!("pub struct A; {a}"), B_USES_A, "pub use crate::b::B as Far;");
        assert_eq!(found, ["  a.rs -> b.rs (B)\n  b.rs -> a.rs (A)\n"], "{a}");
    }
}

#[test]
fn long_circles_and_those_of_parent_and_child_are_found() {
    let long = circles("", "pub struct A(crate::c::C);", B_USES_A, "pub struct C(crate::b::B);");
    assert_eq!(long, ["  a.rs -> c.rs (C)\n  c.rs -> b.rs (B)\n  b.rs -> a.rs (A)\n"]);
    for root in ["pub use a::A;", "fn f(_: a::A) {}"] {
        let family = circles(&format!("struct Root; {root}"), "pub struct A(super::Root);", "", "");
        assert_eq!(family, ["  a.rs -> lib.rs (Root)\n  lib.rs -> a.rs (A)\n"]);
    }
}

#[test]
fn what_only_looks_like_an_import_is_none() {
    for a in ["use crate::b::*; fn f(make: u8) -> u8 { make }", "/// [`crate::b::B`]\nfn f() {}"] {
        assert_eq!(circles("pub use a::A;", &format!("pub struct A; {a}"), B_USES_A, ""), [""; 0]);
    }
}
