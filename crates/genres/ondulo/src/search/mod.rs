//! The fields that fit what a player knows: counted, listed, sampled or grouped into classes.

mod bundle;
mod group;
mod waves;

use crate::geometry::{SPOTS, Spot};
use crate::random::{Dice, Purpose};
use crate::signal::{Answer, Signature};
use crate::{Field, Module, Port, Signal};
use bundle::{Bundle, Kit, Run};
pub(crate) use group::Group;
use std::ops::ControlFlow::{self, Continue};

/// Fields that share all 32 signals.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Class {
    pub(crate) answers: Signature,
    /// How many fields it has.
    pub(crate) weight: u32,
    /// The first of them.
    pub(crate) spots: [Spot; 4],
}

/// For each module and spot, a number of fields.
pub(crate) type Tally = [[u64; SPOTS]; 4];

/// Every field that fits some signals.
#[derive(Clone, Debug)]
pub(crate) struct Space {
    kit: Kit,
    signals: Vec<Signal>,
}

impl Space {
    pub(crate) fn new(modules: [Module; 4], signals: &[Signal]) -> Self {
        Self { kit: Kit::new(modules), signals: signals.to_vec() }
    }

    fn each_bundle(&self, ask: Option<Port>, mut visit: impl FnMut(&Bundle, Answer)) {
        waves::bundles(&self.kit, &self.signals, ask, &mut |bundle, answer| {
            visit(bundle, answer);
            Continue(())
        });
    }

    fn each_run(&self, mut visit: impl FnMut(Run) -> ControlFlow<()>) {
        let mut visit = |bundle: &Bundle, _| bundle.runs(&self.kit, &mut visit);
        waves::bundles(&self.kit, &self.signals, None, &mut visit);
    }

    /// Visits groups that together hold each field once. A group may be empty.
    pub(crate) fn each_group(&self, mut visit: impl FnMut(&Group<'_>) -> ControlFlow<()>) {
        let mut visit = |bundle: &Bundle, _| visit(&Group::new(&self.kit, bundle));
        waves::bundles(&self.kit, &self.signals, None, &mut visit);
    }

    pub(crate) fn count(&self) -> u64 {
        let mut count = 0;
        self.each_bundle(None, |bundle, _| count += bundle.count(&self.kit));
        count
    }

    /// How many fields give each answer at `port`.
    pub(crate) fn answers(&self, port: Port) -> [u64; 256] {
        let mut counts = [0; 256];
        self.each_bundle(Some(port), |bundle, answer| {
            counts[usize::from(answer)] += bundle.count(&self.kit);
        });
        counts
    }

    /// How many fields have each module on each spot. Of identical modules, any one may get
    /// the credit.
    pub(crate) fn tally(&self) -> Box<Tally> {
        let kit = &self.kit;
        let mut tally = Box::new([[0; SPOTS]; 4]);
        self.each_bundle(None, |bundle, _| {
            for slot in bundle.distinct_free(kit) {
                for spot in bundle.options[slot] {
                    tally[slot][spot.index()] += bundle.place(kit, slot, spot).count(kit);
                }
            }
            let mut placed = (0..4).filter(|slot| bundle.free >> slot & 1 == 0).peekable();
            let count = placed.peek().map_or(0, |_| bundle.count(kit));
            placed.for_each(|slot| tally[slot][bundle.spots[slot].index()] += count);
        });
        tally
    }

    pub(crate) fn each_field(&self, mut visit: impl FnMut(Field) -> ControlFlow<()>) {
        self.each_run(|run| {
            { run.options }
                .try_for_each(|spot| visit(Field::from_spots(self.kit.modules, run.with(spot))))
        });
    }

    /// The classes of all fields, which number about `fields`.
    pub(crate) fn classes(&self, fields: u64) -> Vec<Class> {
        let mut classes = Vec::with_capacity(fields as usize);
        self.each_run(|run| {
            classes.extend(run.options.map(|spot| self.class_of(run.with(spot))));
            Continue(())
        });
        merged(classes)
    }

    /// The classes of a fair sample, always the same: one field from each `stride` in a row.
    pub(crate) fn sample(&self, stride: u64) -> Vec<Class> {
        let mut dice = Dice::new(0, Purpose::Sample);
        let mut picks = (0..).map(|stratum| stratum * stride + dice.below(stride)).peekable();
        let (mut classes, mut seen) = (Vec::new(), 0);
        self.each_run(|run| {
            let end = seen + run.options.len();
            while let Some(pick) = picks.next_if(|&pick| pick < end) {
                let spot = { run.options }.nth((pick - seen) as usize);
                classes.extend(spot.map(|spot| self.class_of(run.with(spot))));
            }
            seen = end;
            Continue(())
        });
        merged(classes)
    }

    fn class_of(&self, spots: [Spot; 4]) -> Class {
        Class { answers: self.kit.board(spots).signature(), weight: 1, spots }
    }
}

fn merged(mut classes: Vec<Class>) -> Vec<Class> {
    // Whole words compare much faster than 32 single bytes.
    let words = |class: &Class| -> [u128; 2] {
        let (halves, _) = class.answers.as_chunks();
        [u128::from_le_bytes(halves[0]), u128::from_le_bytes(halves[1])]
    };
    classes.sort_unstable_by(|a, b| words(a).cmp(&words(b)).then_with(|| a.spots.cmp(&b.spots)));
    classes.dedup_by(|next, kept| {
        let same = next.answers == kept.answers;
        kept.weight += u32::from(same);
        same
    });
    classes
}
