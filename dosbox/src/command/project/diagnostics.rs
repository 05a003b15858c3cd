//! Shows what rustc says, and names the cause when a crate cannot run on the 8086.

use std::fs;
use std::process::Command;

use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use cargo_metadata::{CompilerMessage, PackageId};
use pilota_toolchain::{Lack, files_under};

use super::cargo;

#[derive(Default)]
pub struct Diagnostics {
    failures: Vec<Failure>,
    /// The crates that have been warned of.
    doubtful: Vec<PackageId>,
}

/// The first error of a crate, or the first whose cause is known.
struct Failure {
    message: CompilerMessage,
    lack: Option<Lack>,
}

impl Diagnostics {
    pub fn show(&mut self, message: &CompilerMessage) {
        let diagnostic = &message.message;
        let rendered = diagnostic.rendered.as_deref().unwrap_or_default();
        let earlier =
            self.failures.iter().position(|it| it.message.package_id == message.package_id);
        let known = earlier.and_then(|index| self.failures[index].lack);
        // Without `std`, rustc goes on to miss all of the prelude.
        if known == Some(Lack::Std) {
            return;
        }
        let lack = Lack::behind(&plain(diagnostic));
        if diagnostic.level == DiagnosticLevel::Error && known.is_none() {
            earlier.map(|index| self.failures.remove(index));
            self.failures.push(Failure { message: message.clone(), lack });
        }
        if is_local(&message.package_id) || diagnostic.level != DiagnosticLevel::Warning {
            // That error's advice, to install the target, is wrong.
            if lack != Some(Lack::Std) || code(diagnostic) != "E0463" {
                eprint!("{rendered}");
            }
        }
        if diagnostic.level == DiagnosticLevel::Warning {
            self.warn_of_overflow(message, lack);
        }
    }

    /// Such code compiles, but with a number other than its author's.
    fn warn_of_overflow(&mut self, message: &CompilerMessage, lack: Option<Lack>) {
        let overflows = match code(&message.message) {
            "overflowing_literals" => lack == Some(Lack::WidePointers),
            code => code == "arithmetic_overflow",
        };
        if overflows && !self.doubtful.contains(&message.package_id) {
            self.doubtful.push(message.package_id.clone());
            let span = message.message.spans.first();
            let place = span.map(|it| format!("{}:{}", it.file_name, it.line_start));
            eprintln!(
                "warning: the crate `{}` {}. It builds, but may go wrong at {}: {}",
                message.target.name,
                Lack::WidePointers,
                place.unwrap_or_default(),
                message.message.message
            );
        }
    }

    /// Why the build failed. `tree` starts `cargo tree` for it.
    pub fn failure(&self, tree: impl Fn() -> Command) -> String {
        let causes: Vec<String> =
            self.failures.iter().filter_map(|it| it.explain(tree())).collect();
        if causes.is_empty() {
            "Cargo could not build the project".into()
        } else {
            causes.join("\n")
        }
    }
}

impl Failure {
    fn explain(&self, tree: Command) -> Option<String> {
        let (name, id) = (&self.message.target.name, &self.message.package_id);
        let mut text = match self.lack {
            _ if self.message.target.is_proc_macro() || self.message.target.is_custom_build() => {
                return None;
            }
            Some(lack) => format!("the crate `{name}` {lack}."),
            None if self.skips_16_bits() => format!(
                "the crate `{name}` has code for wider pointers but none for ours. It seems that it {}.",
                Lack::WidePointers
            ),
            None if is_local(id) => return None,
            None => format!(
                "the crate `{name}` does not build for the 8086, a 16-bit target without `std`."
            ),
        };
        let chain = dependents(tree, id);
        if chain.len() > 1 {
            let names: Vec<&str> = chain.iter().rev().map(|(name, _)| name.as_str()).collect();
            text += &format!("\nIt comes in by {}.", names.join(" -> "));
        }
        let direct = chain.iter().rfind(|(_, local)| !local);
        if let (Some(Lack::Std | Lack::Atomics), Some((direct, _))) = (self.lack, direct) {
            text += &format!(
                " Many crates do without, after `cargo add {direct} --no-default-features`."
            );
        }
        Some(text)
    }

    /// Whether the crate chooses code by the width of a pointer, without ever naming 16 bits.
    fn skips_16_bits(&self) -> bool {
        let folder = self.message.target.src_path.with_file_name("");
        let sources = files_under(folder.as_ref()).unwrap_or_default();
        let text: String =
            sources.iter().filter_map(|file| fs::read_to_string(file).ok()).collect();
        let text = text.replace(' ', "");
        text.contains("target_pointer_width=") && !text.contains("target_pointer_width=\"16\"")
    }
}

fn is_local(package: &PackageId) -> bool {
    package.repr.starts_with("path+")
}

fn code(diagnostic: &Diagnostic) -> &str {
    diagnostic.code.as_ref().map_or("", |code| &code.code)
}

/// All the words of a diagnostic and the source that it quotes, without colours.
fn plain(diagnostic: &Diagnostic) -> String {
    let mut text = format!("[{}] {}\n", code(diagnostic), diagnostic.message);
    for span in &diagnostic.spans {
        text.extend(span.text.iter().map(|line| &*line.text).chain(span.label.as_deref()));
    }
    text.extend(diagnostic.children.iter().map(plain));
    text
}

/// One chain of packages from this one up to the program, and whether each is the user's own.
fn dependents(mut tree: Command, package: &PackageId) -> Vec<(String, bool)> {
    tree.args(["--edges=normal", "--prefix=depth", "--invert", &package.repr]);
    let text = cargo::output(&mut tree).unwrap_or_default();
    let link = |(depth, line): (usize, &str)| {
        let (name, rest) = line.strip_prefix(&depth.to_string())?.split_once(' ')?;
        Some((name.into(), rest.contains(['/', '\\']) && !rest.contains("://")))
    };
    text.lines().enumerate().map_while(link).collect()
}
