//! Builds the DOS programs into `OUT_DIR/disk`, beside the files that ship with them.

#[path = "asm/tables/book.rs"]
mod book;
#[path = "asm/tables/goat.rs"]
mod goat;

use pilota_simulator::sim::{CLOCKS_PER_SECOND, Dos, Machine};
use pilota_toolchain::{Job, Toolchain, cached_files, files_under, programs};
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

fn main() -> ExitCode {
    build().map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn build() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let root = with_library(env::var("CARGO_MANIFEST_DIR")?.into(), &out)?;
    println!("cargo::metadata=out={}", out.display());
    for input in ["src", "asm/shim"] {
        println!("cargo::rerun-if-changed={input}");
    }
    println!("cargo::rerun-if-env-changed=PILOTA_PROGRAMS");

    let mut jobs = programs(&root, &out.join("work"))?;
    if let Ok(only) = env::var("PILOTA_PROGRAMS") {
        jobs.retain(|job| only.split(',').any(|name| name.eq_ignore_ascii_case(&job.name())));
    }
    let toolchain = Toolchain::find()?;
    toolchain.caveat().inspect(|caveat| println!("cargo::warning={caveat}"));
    toolchain.build_all(&jobs)?;

    let mut files = files_under(&root.join("src/disk"))?;
    for job in &jobs {
        let warnings = fs::read_to_string(job.output("warnings"))?;
        warnings.lines().for_each(|line| println!("cargo::warning={line}"));
        files.push(if job.is_painter() { seal(job)? } else { job.output("com") });
        files.extend((!job.overlay.is_empty()).then(|| job.output("ovl")));
        if job.name() == "zrf" {
            files.push(compile_noughts(job, &root)?);
        }
    }
    let solver = ["asm/tables/goat.rs", "src/games/goat/board.rs", "src/games/goat/layout.rs"];
    files.extend(cached_files("goat", &solver.map(|source| root.join(source)), goat::files)?);
    for (name, bytes) in book::files() {
        fs::write(out.join(name), bytes)?;
        files.push(out.join(name));
    }
    let disk = out.join("disk");
    fs::remove_dir_all(&disk).ok();
    fs::create_dir_all(&disk)?;
    for file in files {
        fs::copy(&file, disk.join(file.file_name().unwrap_or_default().to_ascii_uppercase()))?;
    }
    Ok(fs::write(out.join("sources.rs"), library_sources(&root)?)?)
}

/// A tree that is laid out as the checkout is. In a package of this crate the library is missing,
/// since it is a package of its own.
fn with_library(root: PathBuf, out: &Path) -> Result<PathBuf, Box<dyn Error>> {
    if root.join("src/library").exists() {
        return Ok(root);
    }
    let (tree, library) = (out.join("tree"), pilota::FOLDER.ok_or("Cargo builds the library")?);
    for (from, to) in [(root.as_path(), tree.clone()), (library.as_ref(), tree.join("src/library"))]
    {
        for file in files_under(from)? {
            let name = file.strip_prefix(from)?;
            let is_cargos = ["target", "Cargo.", ".cargo"]
                .iter()
                .any(|start| name.to_string_lossy().starts_with(start));
            if !is_cargos {
                fs::create_dir_all(to.join(name).parent().unwrap_or(&to))?;
                fs::copy(&file, to.join(name))?;
            }
        }
    }
    fs::copy(Path::new(library).join("Cargo.toml.orig"), tree.join("src/library/Cargo.toml"))?;
    Ok(tree)
}

/// Makes a painter's file, such as BOARDS.CGA.
fn seal(job: &Job) -> Result<PathBuf, Box<dyn Error>> {
    let file = job.work.join(format!("boards.{}", job.name()));
    fs::write(&file, pilota_pack::seal(&fs::read(job.output("com"))?, job.paragraphs()?))?;
    Ok(file)
}

/// Lets ZRF.COM make NOUGHTS.ZRC, for the first floppy, which has no room for its compiler.
fn compile_noughts(zrf: &Job, root: &Path) -> Result<PathBuf, Box<dyn Error>> {
    let dos = Dos::new("NOUGHTS.ZRF /TEXT", "")
        .file("ZRF.OVL", fs::read(zrf.output("ovl"))?)
        .file("NOUGHTS.ZRF", fs::read(root.join("src/disk/NOUGHTS.ZRF"))?);
    let mut machine = Machine::program(&fs::read(zrf.output("com"))?, dos);
    machine.run(60 * CLOCKS_PER_SECOND)?;
    let copy = machine.dos.files.get("NOUGHTS.ZRC").ok_or_else(|| machine.dos.text())?;
    let file = zrf.work.join("noughts.zrc");
    fs::write(&file, copy)?;
    Ok(file)
}

/// An expression that embeds what `pilota build` compiles users' programs with.
fn library_sources(root: &Path) -> Result<String, Box<dyn Error>> {
    let mut list = String::from("&[\n");
    for file in [
        files_under(&root.join("src/library"))?,
        files_under(&root.join("asm/shim"))?,
        vec![root.join("LICENSE")],
    ]
    .concat()
    {
        let name = file.strip_prefix(root)?.display().to_string().replace('\\', "/");
        list += &format!("({name:?}, include_bytes!({file:?})),\n");
    }
    Ok(list + "]\n")
}
