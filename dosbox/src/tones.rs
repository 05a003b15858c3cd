//! Finds the tones in a recording of the speaker, which can only be in or out.

use std::io::Cursor;

use crate::{Error, Result};

/// A rise that only a move of the speaker makes.
const STEP: f64 = 600.0;
/// The emulator's edges jitter, so a pitch is measured over whole cycles that last this long.
const STRETCH_SECONDS: f64 = 0.002;
/// Fewer such stretches at one pitch are a click or noise.
const LEAST_STRETCHES: usize = 3;
/// Slower pulses are heard one by one.
const LOWEST: f64 = 18.0;

/// Stretches of like pitch, one after the other.
struct Run {
    cycles: f64,
    samples: f64,
    stretches: usize,
}

/// The pitch of each tone in a WAV file, in hertz.
pub fn find(file: &[u8]) -> Result<Vec<f64>> {
    let reader = hound::WavReader::new(Cursor::new(file)).map_err(Error::new)?;
    let hound::WavSpec { channels, sample_rate, .. } = reader.spec();
    let left = reader.into_samples::<i16>().step_by(channels.into());
    let samples =
        left.map(|sample| sample.map(i32::from)).collect::<std::result::Result<Vec<_>, _>>();
    let rises = rises(&samples.map_err(Error::new)?);
    let rate = f64::from(sample_rate);

    let mut runs: Vec<Run> = Vec::new();
    let mut start = 0;
    for end in 1..rises.len() {
        let (cycles, samples) = ((end - start) as f64, rises[end] - rises[start]);
        if samples < STRETCH_SECONDS * rate {
            continue;
        }
        start = end;
        match runs.last_mut() {
            Some(run) if is_near(cycles / samples, run.cycles / run.samples) => {
                run.cycles += cycles;
                run.samples += samples;
                run.stretches += 1;
            }
            _ => runs.push(Run { cycles, samples, stretches: 1 }),
        }
    }
    runs.retain(|run| run.stretches >= LEAST_STRETCHES);
    let pitches = runs.iter().map(|run| rate * run.cycles / run.samples);
    Ok(pitches.filter(|&pitch| pitch >= LOWEST).collect())
}

/// Whether two pitches are within half a semitone.
pub fn is_near(pitch: f64, other: f64) -> bool {
    (pitch / other - 1.0).abs() < 0.03
}

/// The middle of each rising edge, to a fraction of a sample.
fn rises(samples: &[i32]) -> Vec<f64> {
    let (mut rises, mut height, mut moment) = (Vec::new(), 0.0, 0.0);
    for (at, pair) in samples.windows(2).enumerate() {
        let step = f64::from(pair[1] - pair[0]);
        if step > 0.0 {
            (height, moment) = (height + step, moment + step * at as f64);
        } else {
            if height > STEP {
                rises.push(moment / height);
            }
            (height, moment) = (0.0, 0.0);
        }
    }
    rises
}
