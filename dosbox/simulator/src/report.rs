//! The tables that `pilota bench` prints, in Markdown.

use crate::Error;
use crate::kernels::{BCC, BEST, COMPARED, EVERYDAY, FURTHER, Kernel, PEERS};
use pilota_toolchain::{Opt, Toolchain};
use std::io::Write;
use std::path::Path;

const LABEL_WIDTH: usize = 36;
const CELL_WIDTH: usize = 10;

/// Builds and runs every kernel, and writes each row as soon as it is known.
/// `root` holds the shim.
pub fn report(toolchain: &Toolchain, root: &Path, out: &mut dyn Write) -> Result<(), Error> {
    let work = tempfile::tempdir()?;
    let mut report = Report { toolchain, root, work: work.path(), out };
    report.comparison()?;
    report.model_check()?;
    report.group("Further kernels", &FURTHER)?;
    report.group("Everyday kernels", &EVERYDAY)
}

struct Report<'a> {
    toolchain: &'a Toolchain,
    root: &'a Path,
    work: &'a Path,
    out: &'a mut dyn Write,
}

#[derive(Default)]
struct Figures {
    bytes: Vec<u64>,
    kiloclocks: Vec<u64>,
}

impl Report<'_> {
    fn comparison(&mut self) -> Result<(), Error> {
        self.heading("Code bytes / thousand 8088 clocks", &COMPARED, None)?;
        for peer in PEERS.iter().chain([&BCC, &BEST]) {
            self.row(peer.name, pairs(&peer.bytes, &peer.kiloclocks))?;
        }
        let speed = self.ours(&COMPARED, Opt::Speed)?;
        let size = self.ours(&COMPARED, Opt::Size)?;
        writeln!(self.out, "\nPilota's clocks are estimates: a lead under 5% is a tie.\n")?;
        self.heading("Ratio to the best of all settings", &COMPARED, Some("geo. mean"))?;
        self.row("Clocks, --opt speed", ratios(&speed.kiloclocks, &BEST.kiloclocks))?;
        self.row("Bytes, --opt speed", ratios(&speed.bytes, &BEST.bytes))?;
        self.row("Clocks, --opt size", ratios(&size.kiloclocks, &BEST.kiloclocks))?;
        self.row("Bytes, --opt size", ratios(&size.bytes, &BEST.bytes))
    }

    fn model_check(&mut self) -> Result<(), Error> {
        writeln!(self.out)?;
        let Some(simulated) = self.bcc(&COMPARED)? else {
            return Ok(writeln!(
                self.out,
                "Install bcc and elks-libc to check the clock model as well."
            )?);
        };
        self.heading("The clock model, on bcc's code", &COMPARED, Some("geo. mean"))?;
        self.row("Thousand clocks, MartyPC", BCC.kiloclocks.iter().map(u64::to_string))?;
        self.row("Thousand clocks, this simulator", simulated.iter().map(u64::to_string))?;
        self.row("Ratio", ratios(&simulated, &BCC.kiloclocks))
    }

    fn group(&mut self, title: &str, kernels: &[Kernel]) -> Result<(), Error> {
        writeln!(self.out)?;
        self.heading(title, kernels, Some("geo. mean"))?;
        let speed = self.ours(kernels, Opt::Speed)?;
        self.ours(kernels, Opt::Size)?;
        let Some(bcc) = self.bcc(kernels)? else { return Ok(()) };
        self.row("bcc, thousand clocks", bcc.iter().map(u64::to_string))?;
        self.row("Clocks, --opt speed, against bcc", ratios(&speed.kiloclocks, &bcc))
    }

    /// Measures our own code and writes its row.
    fn ours(&mut self, kernels: &[Kernel], opt: Opt) -> Result<Figures, Error> {
        let mut figures = Figures::default();
        for kernel in kernels {
            let image = kernel.build(self.toolchain, opt, self.root, self.work)?;
            figures.bytes.push(image.code_bytes.into());
            figures.kiloclocks.push(thousands(kernel.clocks(&image.com)?));
        }
        let label = format!("Pilota {}", format!("--opt {opt:?}").to_lowercase());
        self.row(&label, pairs(&figures.bytes, &figures.kiloclocks))?;
        Ok(figures)
    }

    fn bcc(&self, kernels: &[Kernel]) -> Result<Option<Vec<u64>>, Error> {
        let measure = |kernel: &Kernel| {
            let image = kernel.build_with_bcc(self.work)?;
            image.map(|image| kernel.clocks(&image).map(thousands)).transpose()
        };
        kernels.iter().map(measure).collect()
    }

    fn heading(
        &mut self,
        title: &str,
        kernels: &[Kernel],
        last: Option<&str>,
    ) -> Result<(), Error> {
        let names = kernels.iter().map(|kernel| kernel.name).chain(last);
        self.row(title, names.clone().map(String::from))?;
        self.row(&"-".repeat(LABEL_WIDTH), names.map(|_| "-".repeat(CELL_WIDTH - 1) + ":"))
    }

    fn row(&mut self, label: &str, cells: impl IntoIterator<Item = String>) -> Result<(), Error> {
        write!(self.out, "| {label:LABEL_WIDTH$} |")?;
        for cell in cells {
            write!(self.out, "{cell:>CELL_WIDTH$}|")?;
        }
        Ok(writeln!(self.out)?)
    }
}

fn thousands(clocks: u64) -> u64 {
    (clocks + 500) / 1000
}

fn pairs(bytes: &[u64], kiloclocks: &[u64]) -> Vec<String> {
    bytes.iter().zip(kiloclocks).map(|(bytes, clocks)| format!("{bytes}/{clocks}")).collect()
}

/// Each ratio, then their geometric mean.
fn ratios(ours: &[u64], theirs: &[u64]) -> Vec<String> {
    let ratios: Vec<f64> = ours.iter().zip(theirs).map(|(&a, &b)| a as f64 / b as f64).collect();
    let mean = ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64);
    ratios.iter().chain([&mean]).map(|ratio| format!("{ratio:.3}")).collect()
}
