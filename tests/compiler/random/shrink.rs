//! Makes a failing program small, by trying batches of simpler ones.

use super::tree::{Edit, Edits, Node};
use std::time::Instant;

/// How many variants go into one build.
const VARIANTS: usize = 24;

/// The simplest text found by `deadline` for which `fails` still holds.
pub fn shrink(
    program: &Node,
    deadline: Instant,
    mut fails: impl FnMut(&[String]) -> Vec<bool>,
) -> String {
    let mut edits = Edits::new();
    let mut tried = 0;
    let mut progressed = false;
    while Instant::now() < deadline {
        let size = program.render(&edits).len();
        let with =
            |more: &[(usize, Edit)]| edits.clone().into_iter().chain(more.to_vec()).collect();
        let render = |more: &[(usize, Edit)]| program.render(&with(more));
        let candidates = program.candidates(&edits).into_iter().map(|edit| [edit]);
        let smaller = candidates.filter(|edit| render(edit).len() < size);
        let batch: Vec<_> = smaller.skip(tried).take(VARIANTS).collect();
        if batch.is_empty() {
            if !std::mem::take(&mut progressed) {
                break;
            }
            tried = 0;
            continue;
        }
        let verdicts = fails(&batch.iter().map(|edit| render(edit)).collect::<Vec<_>>());
        let kept = batch.into_iter().zip(&verdicts).filter(|pair| *pair.1);
        let good: Vec<_> = kept.flat_map(|pair| pair.0).collect();
        tried += verdicts.len() - good.len();
        if good.is_empty() {
            continue;
        }
        // Each is harmless alone; take as many together as keep the failure.
        let together: Vec<_> = (2..=good.len()).map(|count| render(&good[..count])).collect();
        let verdicts = if together.is_empty() { Vec::new() } else { fails(&together) };
        edits = with(&good[..verdicts.iter().rposition(|&fails| fails).map_or(1, |i| i + 2)]);
        progressed = true;
    }
    program.render(&edits)
}
