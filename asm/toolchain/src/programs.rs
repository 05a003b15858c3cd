//! Pilota's own programs: finds them, and builds those that are stale.

use crate::Toolchain;
use crate::cache::fingerprint;
use crate::elf::Elf;
use crate::error::Result;
use crate::files::{files_under, read, write};
use crate::job::{Crate, Job, Kind};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// A job for each file in and below `src/programs`, with a folder of its own under `work`.
pub fn programs(root: &Path, work: &Path) -> Result<Vec<Job>> {
    let sources = files_under(&root.join("src/programs"))?.into_iter();
    let sources = sources.filter(|file| file.extension().is_some_and(|ending| ending == "rs"));
    let job = |source: PathBuf| {
        let mut job = Job::new(Kind::Program, source, root, work);
        let name = job.name();
        job.work.push(&name);
        let features: &[&str] = match name.as_str() {
            "pilota" => &["menu"],
            helper @ ("unpack" | "peek") => &[helper],
            _ if job.is_painter() => &["games", "boards"],
            game if root.join("src/games").join(game).is_dir() => &["games", game],
            _ => &[],
        };
        job.crates.push(Crate::programs(root, features));
        job.with_header()?.with_own_lines()
    };
    sources.map(job).collect()
}

impl Job {
    /// Whether it is one of the painters that games load, rather than a program to start.
    pub fn is_painter(&self) -> bool {
        self.source.parent().is_some_and(|folder| folder.ends_with("programs/boards"))
    }

    /// The paragraphs of memory that a job that has been built needs, with its PSP.
    pub fn paragraphs(&self) -> Result<u16> {
        Ok(Elf::read(&self.output("elf"))?.value("__program_paragraphs")? as u16)
    }
}

impl Toolchain {
    /// Builds the jobs side by side, leaving each result in `job.output("com")`. A job is passed
    /// over if nothing that it read last time has changed.
    pub fn build_all(&self, jobs: &[Job]) -> Result<()> {
        let queue = Mutex::new(jobs.iter());
        let next = || queue.lock().ok()?.next();
        let work = || std::iter::from_fn(next).try_for_each(|job| self.refresh(job));
        std::thread::scope(|scope| {
            let workers = std::thread::available_parallelism().map_or(1, usize::from);
            let threads: Vec<_> = (0..workers).map(|_| scope.spawn(work)).collect();
            threads.into_iter().try_for_each(|thread| {
                thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
        })
    }

    fn refresh(&self, job: &Job) -> Result<()> {
        let stamp = job.output("stamp");
        if fs::read_to_string(&stamp)
            .is_ok_and(|stamp| self.inputs(job).is_ok_and(|inputs| inputs == stamp))
        {
            return Ok(());
        }
        fs::remove_file(&stamp).ok();
        write(&job.output("warnings"), self.build(job)?.warnings)?;
        write(&stamp, self.inputs(job)?)
    }

    /// A fingerprint of the job, the tools, the shim and every file that rustc says it read.
    fn inputs(&self, job: &Job) -> Result<String> {
        let mut files = [files_under(&job.root.join("asm/shim"))?, job.assembly.clone()].concat();
        files.extend(job.profile.clone());
        for name in job.crates.iter().map(|unit| unit.name.as_str()).chain(["pilota", "program"]) {
            let text =
                String::from_utf8_lossy(&read(&job.work.join(format!("{name}.d")))?).into_owned();
            files.extend(
                text.lines()
                    .filter_map(|line| line.strip_suffix(':'))
                    .map(|path| path.replace("\\ ", " ").into()),
            );
        }
        let contents = files.iter().map(|file| read(file)).collect::<Result<Vec<_>>>()?;
        let builder =
            std::env::current_exe().and_then(fs::metadata).and_then(|file| file.modified()).ok();
        Ok(fingerprint((job, &self.version, builder, contents)))
    }
}
