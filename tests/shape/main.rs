//! The shape of the sources: `cargo test -p pilota-shape`.

mod imports;
mod modules;
mod samples;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use imports::Imports;
use modules::Sources;

/// A layer imports only from itself and from those of lower rank.
const LAYERS: [(&str, u8); 6] =
    [("programs", 4), ("menu", 3), ("games", 3), ("ui", 2), ("dos", 1), ("base", 0)];

const FILES_THAT_MAY_NAME_THE_TARGET: usize = 6;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("the checkout")
}

/// The Rust files at or below these places.
fn sources(places: &[&str]) -> Sources {
    let (mut sources, mut rest) =
        (Sources::new(), Vec::from_iter(places.iter().map(PathBuf::from)));
    while let Some(place) = rest.pop() {
        let path = root().join(&place);
        if path.is_dir() {
            rest.extend(fs::read_dir(path).unwrap().map(|e| place.join(e.unwrap().file_name())));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            sources.insert(place, fs::read_to_string(path).unwrap());
        }
    }
    assert!(!sources.is_empty(), "no sources in {places:?}");
    sources
}

fn assert_no_circles(under: &str) {
    let circles = Imports::of(&sources(&["src", "asm"])).circles(under);
    assert!(circles.is_empty(), "{} circles of imports:\n\n{}", circles.len(), circles.join("\n"));
}

#[test]
fn no_files_in_src_import_each_other() {
    assert_no_circles("src");
}

#[test]
fn no_files_in_asm_import_each_other() {
    assert_no_circles("asm");
}

#[test]
fn imports_run_one_way_between_layers() {
    let layer = |file: &Path| {
        file.iter().find_map(|folder| LAYERS.into_iter().find(|(name, _)| folder == *name))
    };
    let imports = Imports::of(&sources(&["src"]));
    let (mut importers, mut upward) = (Vec::new(), Vec::new());
    for (from, imported) in &imports.0 {
        for to in imported.keys() {
            match (layer(from), layer(to)) {
                (Some((name, rank)), Some((_, lower))) if lower < rank => importers.push(name),
                (Some(own), Some(other)) if own != other => upward.push(imports.describe(from, to)),
                _ => {}
            }
        }
    }
    assert!(upward.is_empty(), "against the order of the layers:\n{}", upward.join("\n"));
    for (name, rank) in LAYERS {
        assert!(rank == 0 || importers.contains(&name), "no import by {name} was seen");
    }
}

#[test]
fn few_files_name_the_target() {
    let mut naming = sources(&["src"]);
    naming.retain(|_, text| text.contains("msp430"));
    assert!((1..=FILES_THAT_MAY_NAME_THE_TARGET).contains(&naming.len()), "{:#?}", naming.keys());
}

#[test]
fn nothing_that_ships_depends_on_tests() {
    let arguments = "tree --offline --package pilota-dosbox --edges no-dev --prefix none";
    let tree = Command::new(env!("CARGO")).args(arguments.split(' ')).current_dir(root()).output();
    let tree = tree.unwrap();
    let packages = String::from_utf8_lossy(&tree.stdout);
    assert!(packages.contains("pilota-codegen"), "{}", String::from_utf8_lossy(&tree.stderr));
    assert!(!packages.contains(&*root().join("tests").to_string_lossy()), "{packages}");

    for (file, text) in sources(&["build.rs", "src", "asm", "dosbox"]) {
        let mut code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        assert_eq!(code.find(|line| line.contains("tests/")), None, "{}", file.display());
    }
}
