//! Judges ports at a glance, by how finely their answers split a set of classes.

use crate::geometry::bits;
use crate::search::Class;
use crate::signal::PORTS;
use std::sync::LazyLock;

/// A larger set is judged by an even sample of at most this many classes.
pub(super) const GLANCE: usize = 2048;
/// The most classes that are ever looked at together.
pub(super) const STARE: usize = 1 << 15;

/// Logarithms are fixed-point numbers with this unit, so that all platforms rank alike.
const UNIT: u32 = 256;

/// The binary logarithm in [`UNIT`]s, a bit at a time by squaring.
fn log2(number: u32) -> u32 {
    let whole = number.ilog2();
    let mut mantissa = (u64::from(number) << (63 - whole)) >> 33;
    (0..UNIT.ilog2()).fold(whole, |log, _| {
        mantissa = (mantissa * mantissa) >> 30;
        let carry = mantissa >> 31;
        mantissa >>= carry;
        2 * log + carry as u32
    })
}

/// For each size of a part, the bits still needed to name each of its classes. The port that
/// leaves the least burden has the answer of highest entropy.
static BURDEN: LazyLock<Vec<u32>> =
    LazyLock::new(|| (0..=STARE as u32).map(|size| size * log2(size.max(1))).collect());

/// The ports whose answer is not the same for all of `set`.
fn telling_ports(set: &[&Class]) -> u64 {
    let mut differences = [0; PORTS];
    for class in set {
        for (port, difference) in differences.iter_mut().enumerate() {
            *difference |= class.answers[port] ^ set[0].answers[port];
        }
    }
    (0..PORTS).fold(0, |ports, port| ports | u64::from(differences[port] != 0) << port)
}

/// Scratch space for counting answers, all zero between uses.
pub(super) struct Ranker {
    counts: Box<[[u16; 256]; PORTS]>,
    burden: &'static [u32],
}

impl Ranker {
    pub(super) fn new() -> Self {
        Self { counts: Box::new([[0; 256]; PORTS]), burden: &BURDEN }
    }

    /// The most promising port for `set`, which has two classes or more.
    pub(super) fn best(&mut self, set: &[&Class]) -> usize {
        let mut best = (u32::MAX, 0);
        self.score(set, GLANCE, |burden, port| {
            best = best.min((burden, port));
            burden > 0
        });
        best.1
    }

    /// The telling ports, most promising first, judged by at most `sample` classes.
    pub(super) fn ranked(&mut self, set: &[&Class], sample: usize) -> Vec<usize> {
        let mut scores = Vec::with_capacity(PORTS);
        self.score(set, sample, |burden, port| {
            scores.push((burden, port));
            true
        });
        scores.sort_unstable();
        scores.into_iter().map(|(_, port)| port).collect()
    }

    /// Reports the burden that each telling port leaves, for as long as `report` asks for more.
    fn score(&mut self, set: &[&Class], sample: usize, mut report: impl FnMut(u32, usize) -> bool) {
        if set.len() > 100 {
            return self.score_many(set, sample, report);
        }
        for port in bits(telling_ports(set)) {
            let counts = &mut self.counts[port % PORTS];
            for class in set {
                counts[usize::from(class.answers[port % PORTS])] += 1;
            }
            let sizes = set.iter().map(|class| {
                usize::from(std::mem::take(&mut counts[usize::from(class.answers[port % PORTS])]))
            });
            if !report(sizes.map(|size| self.burden[size]).sum(), port) {
                return;
            }
        }
    }

    /// The same for a large set, where it pays to read each class only once.
    fn score_many(
        &mut self,
        set: &[&Class],
        sample: usize,
        mut report: impl FnMut(u32, usize) -> bool,
    ) {
        let sampled = set.iter().step_by(set.len().div_ceil(sample));
        let size = sampled.len();
        for class in sampled {
            for (counts, &answer) in self.counts.iter_mut().zip(&class.answers) {
                counts[usize::from(answer)] += 1;
            }
        }
        for (port, counts) in self.counts.iter_mut().enumerate() {
            if usize::from(counts[usize::from(set[0].answers[port])]) < size {
                let blocks = counts.as_chunks::<8>().0.iter().filter(|&block| *block != [0; 8]);
                report(blocks.flatten().map(|&size| self.burden[usize::from(size)]).sum(), port);
            }
            counts.fill(0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fixed_point_logarithm_is_the_real_one_rounded_down() {
        for number in [1, 2, 3, 5, 1000, 30_696_960] {
            assert_eq!(log2(number), (f64::from(number).log2() * f64::from(UNIT)) as u32);
        }
    }
}
