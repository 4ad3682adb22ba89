//! Chooses a step by playing the game out, for every class that could be the hidden one.
//!
//! At depth 0 a play-out always takes the port that looks best at a glance. At each further
//! depth it takes the step whose play-outs, one depth less, cost least.

use super::ranking::{GLANCE, Ranker, STARE};
use crate::Stopped;
use crate::score::{PROBE_COST, WRONG_SUBMISSION_COST};
use crate::search::Class;

const PROBE: i64 = PROBE_COST as i64;
const WRONG_SUBMISSION: i64 = WRONG_SUBMISSION_COST as i64;

/// How many ports a play-out compares at each of its turns.
const BREADTH: usize = 8;
/// About how many times more work a play-out is than one of a depth less.
const GROWTH: u64 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Probe(usize),
    /// Submit the class that has the most fields.
    Guess,
}

/// One heat of the contest between steps: the best so far are played out more carefully.
#[derive(Clone, Copy, Debug)]
pub(super) struct Round {
    pub(super) entrants: usize,
    /// No play-out starts that is expected to take the total work past this.
    pub(super) budget: u64,
}

pub(super) struct Lookahead {
    ranker: Ranker,
    /// Classes handled so far: the measure of time that keeps advice the same everywhere.
    work: u64,
}

impl Lookahead {
    pub(super) fn new() -> Self {
        Self { ranker: Ranker::new(), work: 0 }
    }

    /// The best of the `allowed` steps for `set`, or a guess if there is none. Each round is one
    /// depth deeper than the last, and is held if its budget pays for two play-outs.
    pub(super) fn choose(
        &mut self,
        set: &mut [&Class],
        allowed: impl Fn(Step) -> bool,
        rounds: &[Round],
        stop: &dyn Fn() -> bool,
    ) -> Result<Step, Stopped> {
        Stopped::check(stop)?;
        let mut steps = self.steps(set, STARE, usize::MAX);
        steps.retain(|&step| allowed(step));
        let mut play_out = 0;
        for (depth, round) in (0..).zip(rounds) {
            play_out *= GROWTH;
            if self.work + 2 * play_out > round.budget {
                break;
            }
            let mut results = Vec::new();
            for &step in steps.iter().take(round.entrants) {
                Stopped::check(stop)?;
                let before = self.work;
                results.push((self.cost_after(set, step, depth), step));
                play_out = self.work - before;
                if results.len() > 1 && self.work + play_out > round.budget {
                    break;
                }
            }
            // On a tie, probe: it costs the same and cannot disappoint.
            results.sort_by_key(|&(cost, step)| (cost, step == Step::Guess));
            steps = results.into_iter().map(|(_, step)| step).collect();
        }
        Ok(steps.first().copied().unwrap_or(Step::Guess))
    }

    /// The steps worth trying: a guess if one class stands out, then the `most` best ports.
    fn steps(&mut self, set: &[&Class], sample: usize, most: usize) -> Vec<Step> {
        let heaviest = set.iter().map(|class| class.weight).max().unwrap_or(0);
        let guess = (5 * i64::from(heaviest) > 2 * weight(set)).then_some(Step::Guess);
        let probes = self.ranker.ranked(set, sample).into_iter().take(most).map(Step::Probe);
        guess.into_iter().chain(probes).collect()
    }

    /// The cost of finishing the game, summed over every field of `set`.
    fn cost(&mut self, set: &mut [&Class], depth: u32) -> i64 {
        match set {
            [] | [_] => return 0,
            // Guessing the likelier of two is never worse than a probe.
            [a, b] => return WRONG_SUBMISSION * i64::from(a.weight.min(b.weight)),
            _ => {}
        }
        self.work += set.len() as u64 + 4;
        let step = match depth {
            0 => Step::Probe(self.ranker.best(set)),
            _ => self.best_step(set, depth - 1),
        };
        self.cost_after(set, step, depth)
    }

    fn best_step(&mut self, set: &mut [&Class], depth: u32) -> Step {
        let one_probe = PROBE * weight(set);
        let mut best = (i64::MAX, Step::Guess);
        for step in self.steps(set, GLANCE, BREADTH) {
            let cost = self.cost_after(set, step, depth);
            if cost < best.0 {
                best = (cost, step);
            }
            if best.0 <= one_probe {
                break;
            }
        }
        best.1
    }

    fn cost_after(&mut self, set: &mut [&Class], step: Step, depth: u32) -> i64 {
        self.work += set.len() as u64;
        match step {
            Step::Probe(port) => {
                sort_by_answer(set, port);
                let probe = PROBE * weight(set);
                let parts = set.chunk_by_mut(|a, b| a.answers[port] == b.answers[port]);
                probe + parts.map(|part| self.cost(part, depth)).sum::<i64>()
            }
            Step::Guess => {
                set.swap(0, heaviest(set));
                let rest = &mut set[1..];
                WRONG_SUBMISSION * weight(rest) + self.cost(rest, depth)
            }
        }
    }
}

fn weight(set: &[&Class]) -> i64 {
    set.iter().map(|class| i64::from(class.weight)).sum()
}

/// The index of the class with the most fields.
pub(super) fn heaviest(set: &[&Class]) -> usize {
    (0..set.len()).max_by_key(|&index| (set[index].weight, set[index].spots)).unwrap_or(0)
}

/// A stable sort, by counting when the set is large.
fn sort_by_answer(set: &mut [&Class], port: usize) {
    if set.len() <= 32 {
        return set.sort_by_key(|class| class.answers[port]);
    }
    let answers: Vec<u8> = set.iter().map(|class| class.answers[port]).collect();
    let mut starts = [0; 256];
    for &answer in &answers {
        starts[usize::from(answer)] += 1;
    }
    let mut total = 0;
    for start in &mut starts {
        total += std::mem::replace(start, total);
    }
    let unsorted = set.to_vec();
    for (class, answer) in unsorted.into_iter().zip(answers) {
        let start = &mut starts[usize::from(answer)];
        set[*start] = class;
        *start += 1;
    }
}
