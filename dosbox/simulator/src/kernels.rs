//! The benchmark kernels, other compilers' figures for them, and ways to build and measure them.

use crate::Error;
use crate::sim::Machine;
use pilota_toolchain::{Image, Job, Kind, Opt, Toolchain};
use std::path::Path;
use std::process::Command;
use std::{fs, io};

/// Far more than the slowest compiler needs for any kernel.
const CLOCK_LIMIT: u64 = 200_000_000;

/// One algorithm, in Rust and in C.
pub struct Kernel {
    /// The stem of its files.
    pub name: &'static str,
    /// Its result for the seed 12345.
    pub checksum: u16,
    rust: &'static str,
    c: &'static str,
}

macro_rules! kernels {
    ($($name:literal => $checksum:literal,)*) => {
        [$(Kernel {
            name: $name,
            checksum: $checksum,
            rust: include_str!(concat!("../kernels/", $name, ".rs")),
            c: include_str!(concat!("../kernels/", $name, ".c")),
        }),*]
    };
}

/// The kernels that other compilers were measured on with a clock-accurate core.
pub const COMPARED: [Kernel; 6] = kernels! {
    "sieve" => 0x37A4,
    "crc16" => 0xDEA0,
    "queens" => 0x7C59,
    "mailbox" => 0x99FF,
    "lcg32" => 0xA508,
    "cells" => 0x88D9,
};

/// Kernels of other kinds, which show whether an optimisation is general.
pub const FURTHER: [Kernel; 5] = kernels! {
    "sort" => 0x40E2,
    "search" => 0x98FA,
    "matrix" => 0xE734,
    "bitboard" => 0x38F9,
    "machine" => 0x5B44,
};

/// Everyday work, written without regard to what the generator makes of it.
pub const EVERYDAY: [Kernel; 6] = kernels! {
    "merge" => 0x34B6,
    "strings" => 0xB33A,
    "hash" => 0xFB62,
    "parse" => 0x4C26,
    "tree" => 0x23DA,
    "inflate" => 0xB8E0,
};

/// A compiler's figures for a group of `N` kernels. Those for [`COMPARED`] were counted on
/// MartyPC's 8088 core without memory refresh.
pub struct Peer<const N: usize = 6> {
    /// The compiler and its settings.
    pub name: &'static str,
    /// Code, with arithmetic helpers and without data or start-up.
    pub bytes: [u64; N],
    /// Thousands of clocks.
    pub kiloclocks: [u64; N],
}

/// The settings that did best for each of the leading compilers.
pub const PEERS: [Peer; 4] = [
    Peer {
        name: "Open Watcom 2.0 -ot -oi -ol -oe=1000",
        bytes: [92, 115, 238, 1524, 487, 577],
        kiloclocks: [2214, 1642, 2774, 2638, 1388, 1721],
    },
    Peer {
        name: "Open Watcom 2.0 -os",
        bytes: [72, 98, 147, 521, 449, 442],
        kiloclocks: [2344, 1675, 2604, 3822, 1384, 2557],
    },
    Peer {
        name: "Microsoft C 6 /Oxaz /Gr",
        bytes: [90, 126, 164, 590, 497, 462],
        kiloclocks: [1891, 1821, 2890, 4209, 2062, 686],
    },
    Peer {
        name: "Turbo C 2 -G -O -Z -r",
        bytes: [92, 149, 206, 625, 440, 490],
        kiloclocks: [2589, 2810, 4212, 4949, 5235, 2568],
    },
];

/// The one peer that can be run here, as a check on the simulator's clocks.
pub const BCC: Peer = Peer {
    name: "bcc 0.16.17 -ansi -0 -Md -O",
    bytes: [134, 190, 254, 778, 662, 618],
    kiloclocks: [5043, 3789, 5336, 5767, 5943, 4606],
};

/// Each figure on its own, over seven compilers at 45 settings.
pub const BEST: Peer = Peer {
    name: "Best of all settings",
    bytes: [72, 98, 147, 521, 439, 442],
    kiloclocks: [1891, 1642, 2604, 2629, 1337, 686],
};

/// The leading compilers' figures for a group of kernels, counted in this simulator. The same
/// method gives the bytes of [`PEERS`] exactly, and 0.99 to 1.08 of their clocks.
pub(crate) struct Field<const N: usize> {
    pub peers: [Peer<N>; 4],
    /// Each figure on its own, over nine settings of Open Watcom, three of Microsoft C and one of
    /// Turbo C.
    pub best: Peer<N>,
}

pub(crate) const FURTHER_FIELD: Field<5> = Field {
    peers: [
        Peer {
            name: "Open Watcom 2.0 -ot -oi -ol -oe=1000",
            bytes: [435, 282, 373, 913, 232],
            kiloclocks: [1360, 2067, 1239, 2429, 1181],
        },
        Peer {
            name: "Open Watcom 2.0 -os",
            bytes: [311, 250, 342, 419, 247],
            kiloclocks: [1669, 2459, 3515, 3091, 1925],
        },
        Peer {
            name: "Microsoft C 6 /Oxaz /Gr",
            bytes: [334, 314, 310, 555, 280],
            kiloclocks: [1072, 2334, 1325, 2801, 1258],
        },
        Peer {
            name: "Turbo C 2 -G -O -Z -r",
            bytes: [376, 273, 411, 562, 284],
            kiloclocks: [1527, 2694, 4006, 4227, 1290],
        },
    ],
    best: Peer {
        name: "Best of 13 settings",
        bytes: [296, 245, 310, 419, 212],
        kiloclocks: [1072, 1673, 1203, 2335, 1144],
    },
};

pub(crate) const EVERYDAY_FIELD: Field<6> = Field {
    peers: [
        Peer {
            name: "Open Watcom 2.0 -ot -oi -ol -oe=1000",
            bytes: [873, 566, 486, 2348, 379, 1610],
            kiloclocks: [2950, 1844, 3953, 1051, 1546, 2192],
        },
        Peer {
            name: "Open Watcom 2.0 -os",
            bytes: [466, 621, 356, 568, 317, 866],
            kiloclocks: [4876, 1994, 4989, 1147, 1689, 2557],
        },
        Peer {
            name: "Microsoft C 6 /Oxaz /Gr",
            bytes: [478, 662, 376, 690, 354, 1032],
            kiloclocks: [3468, 2187, 4288, 1317, 1714, 2496],
        },
        Peer {
            name: "Turbo C 2 -G -O -Z -r",
            bytes: [580, 650, 408, 771, 406, 1141],
            kiloclocks: [7484, 2299, 5167, 1730, 2553, 3507],
        },
    ],
    best: Peer {
        name: "Best of 13 settings",
        bytes: [455, 546, 334, 560, 314, 866],
        kiloclocks: [2950, 1844, 3327, 1025, 1496, 2192],
    },
};

/// Every kernel.
pub fn all() -> impl Iterator<Item = &'static Kernel> {
    COMPARED.iter().chain(&FURTHER).chain(&EVERYDAY)
}

impl Kernel {
    /// Compiles the Rust form under `work`. `root` holds the shim.
    pub fn build(
        &self,
        toolchain: &Toolchain,
        opt: Opt,
        root: &Path,
        work: &Path,
    ) -> Result<Image, Error> {
        let work = work.join(format!("{}-{opt:?}", self.name).to_lowercase());
        let source = work.join(self.name).with_extension("rs");
        fs::create_dir_all(&work)?;
        fs::write(&source, self.rust)?;
        let job = Job { opt, ..Job::new(Kind::Kernel, source, root.to_owned(), work) };
        Ok(toolchain.build(&job)?)
    }

    /// Compiles the C form in `work`; `None` if bcc is not installed.
    pub fn build_with_bcc(&self, work: &Path) -> Result<Option<Vec<u8>>, Error> {
        fs::write(work.join("kernel.h"), include_str!("../kernels/kernel.h"))?;
        fs::write(work.join("start.c"), include_str!("../kernels/bcc_start.c"))?;
        fs::write(work.join("kernel.c"), self.c)?;
        let arguments = "-ansi -0 -Md -O -x -i start.c kernel.c -o kernel.com".split(' ');
        match Command::new("bcc").args(arguments).current_dir(work).output() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(format!("cannot run bcc: {error}").into()),
            Ok(run) if run.status.success() => Ok(Some(fs::read(work.join("kernel.com"))?)),
            Ok(run) => {
                let messages = String::from_utf8_lossy(&run.stderr);
                Err(format!("bcc failed on {}: {messages}", self.name).into())
            }
        }
    }

    /// Runs an image of this kernel and returns its clocks, provided that its checksum is right.
    pub fn clocks(&self, image: &[u8]) -> Result<u64, Error> {
        let mut machine = Machine::kernel(image);
        let result = machine.run(CLOCK_LIMIT).map_err(|fault| format!("{}: {fault}", self.name))?;
        if result != self.checksum {
            let Self { name, checksum, .. } = self;
            return Err(format!("{name} gave {result:04x} instead of {checksum:04x}").into());
        }
        Ok(machine.clocks())
    }
}
