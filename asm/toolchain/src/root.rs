//! Joins a program's crates into one module of LLVM IR, under a root crate of ours. The root adds
//! the panic handler and the allocator, unless the program has brought its own.

use crate::error::{Result, about};
use crate::files::{create_dir, write};
use crate::job::Job;
use crate::target::{TARGET, path_flag, remap};
use crate::tools::{Toolchain, run};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

/// Crates that were compiled with [`Toolchain::rustc_flags`].
pub struct Compiled {
    /// The program's own crate, as a `lib*.rlib`.
    pub program: PathBuf,
    /// The crate `pilota`, if the program has it.
    pub library: Option<PathBuf>,
    /// Where all other crates lie.
    pub folders: Vec<PathBuf>,
    /// The name of every crate, the program's own first.
    pub names: Vec<String>,
    /// What rustc said of the source.
    pub warnings: String,
}

/// An item of the root.
#[derive(Clone, Copy)]
struct Item {
    source: &'static str,
    /// What rustc says if the program has one too. Stable Rust has no other way to ask.
    clash: Option<&'static str>,
}

const SECOND_HANDLER: Option<&str> = Some("duplicate lang item `panic_impl`");

const WITH_THE_LIBRARY: &[Item] = &[
    Item {
        source: "#[panic_handler]
            fn panic(info: &core::panic::PanicInfo) -> ! {
                #[cfg(debug_build)]
                pilota::dos::runtime::explain_panic(info);
                #[cfg(not(debug_build))]
                pilota::dos::runtime::panic(info);
            }",
        clash: SECOND_HANDLER,
    },
    Item {
        source: "#[global_allocator]
            static HEAP: pilota::dos::runtime::Heap = pilota::dos::runtime::Heap;",
        clash: Some("conflicts with global allocator"),
    },
    Item {
        source: "#[alloc_error_handler]
            fn no_memory(_: core::alloc::Layout) -> ! { pilota::dos::runtime::out_of_memory() }",
        clash: None,
    },
];

const WITHOUT_THE_LIBRARY: &[Item] = &[Item {
    source: r#"unsafe extern "C" { safe fn pilota_panic() -> !; }
        #[panic_handler]
        fn panic(_: &core::panic::PanicInfo) -> ! { pilota_panic() }"#,
    clash: SECOND_HANDLER,
}];

const HEAD: &str = "#![no_std]\n#![feature(alloc_error_handler)]\nextern crate program;";

impl Toolchain {
    /// Leaves the module in `job.output("ll")`.
    pub(crate) fn join(&self, job: &Job, compiled: &Compiled) -> Result<()> {
        let mut items =
            if compiled.library.is_some() { WITH_THE_LIBRARY } else { WITHOUT_THE_LIBRARY }
                .to_vec();
        while let Err(error) = self.compile_root(job, compiled, &items) {
            let count = items.len();
            items.retain(|item| !item.clash.is_some_and(|words| error.0.contains(words)));
            if items.len() == count {
                return Err(error);
            }
        }
        Ok(())
    }

    fn compile_root(&self, job: &Job, compiled: &Compiled, items: &[Item]) -> Result<()> {
        let folder = job.work.join("root");
        let source = folder.join("root.rs");
        let text: Vec<&str> = [HEAD].into_iter().chain(items.iter().map(|it| it.source)).collect();
        create_dir(&folder)?;
        write(&source, text.join("\n"))?;
        let mut rustc = Command::new(&self.rustc);
        rustc
            .env("RUSTC_BOOTSTRAP", "pilota_root")
            .args(["--crate-name=pilota_root", "--edition=2024"]);
        rustc.args(["--target", TARGET]).args(self.rustc_flags(job)?).arg(remap(&folder, "root"));
        // Without `link` among the outputs, LTO would leave `core` out of the IR.
        rustc.args([
            "--crate-type=staticlib",
            "-Clto=fat",
            "--emit=llvm-ir,link",
            "--cap-lints=allow",
        ]);
        rustc.args(job.debug.then_some("--cfg=debug_build"));
        rustc.arg(path_flag("--extern=program=", &compiled.program, ""));
        rustc.args(compiled.library.iter().map(|file| path_flag("--extern=pilota=", file, "")));
        rustc.args(compiled.folders.iter().map(|folder| path_flag("-Ldependency=", folder, "")));
        run(rustc.arg("--out-dir").arg(&folder).arg(&source))?;
        // The archive is of no use, and large.
        fs::remove_file(folder.join("libpilota_root.a")).ok();
        let module = folder.join("pilota_root.ll");
        about(&module, fs::rename(&module, job.output("ll")))
    }
}
