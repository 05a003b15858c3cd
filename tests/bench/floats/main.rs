//! The simulator's clocks for floating-point arithmetic: `cargo bench -p pilota-tests --bench floats`.
//!
//! An operation's clocks are those of a run with it, less those of the same run without, so they
//! include the call. Every result is compared with the host's.

use fastrand::Rng;
use pilota_simulator::sim::Machine;
use pilota_tests::{root, test_path};
use pilota_toolchain::{Job, Kind, Opt, Toolchain};

const PAIRS: usize = 2000;
/// With the kernel's number for each.
const OPERATIONS: [(&str, u8); 3] = [("add", 1), ("multiply", 2), ("divide", 3)];

#[derive(Clone, Copy)]
struct Format {
    bytes: u8,
    fraction_bits: u32,
}

const FORMATS: [Format; 2] =
    [Format { bytes: 4, fraction_bits: 23 }, Format { bytes: 8, fraction_bits: 52 }];

impl Format {
    fn bias(self) -> u64 {
        (1 << (8 * u32::from(self.bytes) - self.fraction_bits - 2)) - 1
    }

    fn float(self, rng: &mut Rng, field: u64, fraction: u64) -> u64 {
        u64::from(rng.bool()) << (8 * self.bytes - 1) | field << self.fraction_bits | fraction
    }

    /// Of either sign, between 2^-10 and 2^10, with every bit of the fraction random.
    fn ordinary(self, rng: &mut Rng) -> u64 {
        let (field, fraction) =
            (self.bias() - 10 + rng.u64(..20), rng.u64(..1 << self.fraction_bits));
        self.float(rng, field, fraction)
    }

    /// Subnormal, near the ends of the range or near 1, and often with long runs of equal bits.
    fn awkward(self, rng: &mut Rng) -> u64 {
        let (bias, ones) = (self.bias(), (1 << self.fraction_bits) - 1);
        let fields =
            [0, 0, rng.u64(..64), bias, bias + rng.u64(..64), 2 * bias, rng.u64(..2 * bias)];
        let short = rng.u64(..=ones) >> rng.u32(..self.fraction_bits);
        let (field, fraction) = (fields[rng.usize(..7)], [short, ones - short][rng.usize(..2)]);
        self.float(rng, field, fraction)
    }

    /// `None` for a NaN, whose bits depend on the host.
    fn on_host(self, operation: u8, [a, b]: [u64; 2]) -> Option<u64> {
        let index = usize::from(operation - 1);
        if self.bytes == 4 {
            let [a, b] = [a, b].map(|bits| f32::from_bits(bits as u32));
            Some([a + b, a * b, a / b][index]).filter(|x| !x.is_nan()).map(|x| x.to_bits().into())
        } else {
            let [a, b] = [a, b].map(f64::from_bits);
            Some([a + b, a * b, a / b][index]).filter(|x| !x.is_nan()).map(f64::to_bits)
        }
    }

    fn clocks(self, com: &[u8], operation: u8, operands: [u64; 2]) -> u64 {
        let bytes = |bits: u64| bits.to_le_bytes().into_iter().take(self.bytes.into());
        let [without, with] = [0, operation].map(|operation| {
            let mut machine = Machine::kernel(com);
            machine.dos.input.extend([self.bytes, operation]);
            machine.dos.input.extend(operands.into_iter().flat_map(bytes));
            machine.run(1_000_000).unwrap();
            machine
        });
        if let Some(expected) = self.on_host(operation, operands) {
            assert!(bytes(expected).eq(with.dos.output.iter().copied()), "{operands:x?}");
        }
        with.clocks() - without.clocks()
    }
}

fn main() {
    println!("| Clocks | `--opt` | Ordinary, mean | Ordinary, worst | Awkward, worst |");
    println!("|---|---|--:|--:|--:|");
    for opt in [Opt::Size, Opt::Speed] {
        let work = tempfile::tempdir().unwrap();
        let job = Job::new(Kind::Kernel, test_path("bench/floats/kernel.rs"), root(), work.path());
        let com = Toolchain::find().unwrap().build(&Job { opt, ..job }).unwrap().com;
        for format in FORMATS {
            for (name, operation) in OPERATIONS {
                let [ordinary, awkward] = [Format::ordinary, Format::awkward].map(|operand| {
                    let mut rng = Rng::with_seed(1);
                    let pairs = (0..PAIRS).map(|_| [(); 2].map(|()| operand(format, &mut rng)));
                    pairs.map(|pair| format.clocks(&com, operation, pair)).collect::<Vec<_>>()
                });
                let worst = |clocks: &[u64]| clocks.iter().copied().max().unwrap();
                println!(
                    "| `f{}` {name} | {} | {} | {} | {} |",
                    8 * format.bytes,
                    format!("{opt:?}").to_lowercase(),
                    ordinary.iter().sum::<u64>() / PAIRS as u64,
                    worst(&ordinary),
                    worst(&awkward)
                );
            }
        }
    }
}
