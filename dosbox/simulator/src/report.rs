//! The tables that `pilota bench` prints, in Markdown.

use crate::Error;
use crate::kernels::{
    BCC, BEST, COMPARED, EVERYDAY, EVERYDAY_FIELD, FURTHER, FURTHER_FIELD, Field, Kernel, PEERS,
    Peer,
};
use pilota_toolchain::{Opt, Toolchain};
use std::io::Write;
use std::path::Path;

const LABEL_WIDTH: usize = 36;
const CELL_WIDTH: usize = 10;
/// What [`ratios`] adds after the kernels' own.
const SUMMARY: [&str; 2] = ["geo. mean", "worst"];

/// Builds and runs every kernel, and writes each row as soon as it is known.
/// `root` holds the shim.
pub fn report(toolchain: &Toolchain, root: &Path, out: &mut dyn Write) -> Result<(), Error> {
    let work = tempfile::tempdir()?;
    let mut report = Report { toolchain, root, work: work.path(), out };
    let peers = PEERS.iter().chain([&BCC]);
    report.comparison("Code bytes / thousand 8088 clocks", &COMPARED, peers, &BEST)?;
    writeln!(report.out, "\nPilota's clocks are estimates: a lead under 5% is a tie.")?;
    report.model_check()?;
    report.group("Further kernels", &FURTHER, &FURTHER_FIELD)?;
    report.group("Everyday kernels", &EVERYDAY, &EVERYDAY_FIELD)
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
    fn comparison<'p, const N: usize>(
        &mut self,
        title: &str,
        kernels: &[Kernel; N],
        peers: impl IntoIterator<Item = &'p Peer<N>>,
        best: &'p Peer<N>,
    ) -> Result<Figures, Error> {
        self.heading(title, kernels, &[])?;
        for peer in peers.into_iter().chain([best]) {
            self.row(peer.name, pairs(&peer.bytes, &peer.kiloclocks))?;
        }
        let speed = self.ours(kernels, Opt::Speed)?;
        let size = self.ours(kernels, Opt::Size)?;
        writeln!(self.out)?;
        self.heading("Ratio to the best of all settings", kernels, &SUMMARY)?;
        self.row("Clocks, --opt speed", ratios(&speed.kiloclocks, &best.kiloclocks))?;
        self.row("Bytes, --opt speed", ratios(&speed.bytes, &best.bytes))?;
        self.row("Clocks, --opt size", ratios(&size.kiloclocks, &best.kiloclocks))?;
        self.row("Bytes, --opt size", ratios(&size.bytes, &best.bytes))?;
        Ok(speed)
    }

    fn model_check(&mut self) -> Result<(), Error> {
        writeln!(self.out)?;
        let Some(simulated) = self.bcc(&COMPARED)? else {
            return Ok(writeln!(
                self.out,
                "Install bcc and elks-libc to check the clock model as well."
            )?);
        };
        self.heading("The clock model, on bcc's code", &COMPARED, &SUMMARY)?;
        self.row("Thousand clocks, MartyPC", BCC.kiloclocks.iter().map(u64::to_string))?;
        self.row("Thousand clocks, this simulator", simulated.iter().map(u64::to_string))?;
        self.row("Ratio", ratios(&simulated, &BCC.kiloclocks))
    }

    /// A group whose peers were counted in this simulator.
    fn group<const N: usize>(
        &mut self,
        title: &str,
        kernels: &[Kernel; N],
        field: &Field<N>,
    ) -> Result<(), Error> {
        writeln!(self.out)?;
        let speed = self.comparison(title, kernels, &field.peers, &field.best)?;
        let Some(bcc) = self.bcc(kernels)? else { return Ok(()) };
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

    fn heading(&mut self, title: &str, kernels: &[Kernel], last: &[&str]) -> Result<(), Error> {
        let names = kernels.iter().map(|kernel| kernel.name).chain(last.iter().copied());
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

/// Each ratio, then their geometric mean and the largest.
fn ratios(ours: &[u64], theirs: &[u64]) -> Vec<String> {
    let ratios: Vec<f64> = ours.iter().zip(theirs).map(|(&a, &b)| a as f64 / b as f64).collect();
    let mean = ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64);
    let worst = ratios.iter().copied().fold(0.0, f64::max);
    ratios.iter().chain([&mean, &worst]).map(|ratio| format!("{ratio:.3}")).collect()
}
