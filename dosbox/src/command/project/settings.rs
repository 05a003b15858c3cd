//! `[package.metadata.pilota]`.

use std::path::PathBuf;

use cargo_metadata::{Metadata, Package};
use pilota_dosbox::{Error, Result, fail};
use pilota_toolchain::{Job, Opt};
use serde_json::Value;

#[derive(Default)]
pub struct Settings {
    opt: Option<Opt>,
    stack: Option<u16>,
    recursion: Option<u16>,
    fast: Vec<String>,
    profile: Option<PathBuf>,
    pub assembly: Vec<PathBuf>,
}

impl Settings {
    pub fn of(package: &Package) -> Result<Self> {
        Self::read(package).map_err(Error::at(package.manifest_path.as_ref()))
    }

    fn read(package: &Package) -> Result<Self> {
        let mut tables = package.metadata.as_object().into_iter().flat_map(|it| it.keys());
        if let Some(name) = tables.find(|name| is_misspelt(name)) {
            fail!("[package.metadata.{name}] is not read; our table is [package.metadata.pilota]");
        }
        let mut settings = Self::default();
        let Some(table) = package.metadata.get("pilota") else { return Ok(settings) };
        let Some(table) = table.as_object() else {
            fail!("`package.metadata.pilota` must be a table, not {table}");
        };
        let beside =
            |name: &str| PathBuf::from(package.manifest_path.with_file_name("").join(name));
        for (key, value) in table {
            let wrong = |wanted| Error::new(format!("`{key}` needs {wanted}, not {value}"));
            let number = || value.as_u64().and_then(|number| u16::try_from(number).ok());
            match key.as_str() {
                "opt" if value == "size" => settings.opt = Some(Opt::Size),
                "opt" if value == "speed" => settings.opt = Some(Opt::Speed),
                "opt" => return Err(wrong("\"size\" or \"speed\"")),
                "stack" => {
                    let bytes = number().filter(|&bytes| bytes >= 256);
                    settings.stack = Some(bytes.ok_or(wrong("a number from 256 to 65535"))?);
                }
                "recursion" => {
                    settings.recursion = Some(number().ok_or(wrong("a number below 65536"))?)
                }
                "fast" => {
                    settings.fast = texts(value).ok_or(wrong("a list of functions' paths"))?
                }
                "profile" => {
                    let name = value.as_str().filter(|name| !name.is_empty());
                    settings.profile = Some(beside(name.ok_or(wrong("the name of a file"))?));
                }
                "assembly" => {
                    let names = texts(value).ok_or(wrong("a list of NASM files"))?;
                    settings.assembly = names.iter().map(|name| beside(name)).collect();
                }
                _ => fail!(
                    "[package.metadata.pilota] has no key `{key}`; its keys are opt, stack, \
                     recursion, fast, profile and assembly"
                ),
            }
        }
        Ok(settings)
    }

    /// Settings replace those of the source's opening comment, and lists add to its lists.
    pub fn apply(self, job: &mut Job) {
        job.opt = self.opt.unwrap_or(job.opt);
        job.stack = self.stack.unwrap_or(job.stack);
        job.recursion = self.recursion.or(job.recursion);
        job.fast.extend(self.fast);
        job.profile = self.profile.or(job.profile.take());
        job.assembly.extend(self.assembly);
    }
}

/// Cargo lets any table pass, so settings in the wrong one would be lost without a word.
pub fn check_workspace(workspace: &Metadata) -> Result {
    if workspace.workspace_metadata.get("pilota").is_some() {
        fail!(
            "{}: [workspace.metadata.pilota] is not read; each package has its own \
             [package.metadata.pilota]",
            workspace.workspace_root.join("Cargo.toml")
        );
    }
    Ok(())
}

fn is_misspelt(table: &str) -> bool {
    table != "pilota" && strsim::osa_distance(&table.to_lowercase(), "pilota") <= 1
}

/// A list of strings, or one alone.
fn texts(value: &Value) -> Option<Vec<String>> {
    let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
    items.iter().map(|item| item.as_str().filter(|it| !it.is_empty()).map(String::from)).collect()
}
