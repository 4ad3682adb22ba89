//! Checking facts against the fields that fit some of the known signals.

use super::{Fact, Position};
use crate::geometry::bits;
use crate::search::{Group, Space};
use crate::signal::PORTS;
use crate::{Inference, Knowledge, Module, Placement, Signal, Stopped};
use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::rc::Rc;

/// Some of the known signals: one bit for each, in the order that they were learnt.
pub(super) type Subset = u64;

/// The first `count` signals.
pub(super) fn first(count: usize) -> Subset {
    (1 << count) - 1
}

/// The known signals, and what has been inferred from subsets of them so far.
pub(super) struct Evidence<'a> {
    pub(super) modules: [Module; 4],
    pub(super) signals: &'a [Signal],
    inferences: BTreeMap<Subset, Rc<Inference>>,
    stop: &'a dyn Fn() -> bool,
}

impl<'a> Evidence<'a> {
    pub(super) fn new(knowledge: &'a Knowledge, stop: &'a dyn Fn() -> bool) -> Self {
        // One more than a field can give is enough to show that none fits.
        let signals = &knowledge.signals()[..knowledge.signals().len().min(PORTS + 1)];
        Self { modules: knowledge.modules(), signals, inferences: BTreeMap::new(), stop }
    }

    pub(super) fn all(&self) -> Subset {
        first(self.signals.len())
    }

    fn signals_of(&self, subset: Subset) -> Vec<Signal> {
        bits(subset).map(|index| self.signals[index]).collect()
    }

    pub(super) fn space(&self, subset: Subset) -> Result<Space, Stopped> {
        Stopped::check(self.stop)?;
        Ok(Space::new(self.modules, &self.signals_of(subset)))
    }

    pub(super) fn inference(&mut self, subset: Subset) -> Result<Rc<Inference>, Stopped> {
        Stopped::check(self.stop)?;
        let knowledge = Knowledge::new(self.modules).with_signals(self.signals_of(subset));
        let infer = || Rc::new(knowledge.infer_without_classes());
        Ok(self.inferences.entry(subset).or_insert_with(infer).clone())
    }

    /// The signals whose waves `fact` is about.
    fn subject(&self, fact: &Fact) -> Subset {
        let indices = bits(self.all()).filter(|&index| fact.is_about(self.signals[index]));
        indices.fold(0, |subset, index| subset | 1 << index)
    }

    /// Whether `subset` has the waves that `fact` is about, and makes it certain.
    pub(super) fn proves(&mut self, subset: Subset, fact: &Fact) -> Result<bool, Stopped> {
        if fact.waves().is_empty() {
            return Ok(follows_from(&*self.inference(subset)?, fact));
        } else if self.subject(fact) & !subset != 0 {
            return Ok(false);
        }
        let mut holds = true;
        self.space(subset)?.each_group(|group| {
            holds = holds_in(group, fact) || group.fields() == 0;
            if holds { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        Ok(holds)
    }

    /// Of the fields that fit all the signals, how many bear out each of these facts about waves.
    pub(super) fn count(&self, facts: &[Fact]) -> Result<Vec<u64>, Stopped> {
        let mut counts = vec![0; facts.len()];
        if !facts.is_empty() {
            self.space(self.all())?.each_group(|group| {
                let mut fields = None;
                for (count, _) in counts.iter_mut().zip(facts).filter(|it| holds_in(group, it.1)) {
                    *count += *fields.get_or_insert_with(|| group.fields());
                }
                ControlFlow::Continue(())
            });
        }
        Ok(counts)
    }

    /// A few signals that prove `fact`, which all of them together must do.
    pub(super) fn reasons(&mut self, fact: &Fact) -> Result<Vec<Signal>, Stopped> {
        let subject = self.subject(fact);
        let mut order: Vec<usize> = bits(self.all() & !subject).collect();
        // The oldest go first, and the signals of the module's own colour last, since a reader
        // expects to see those.
        let tint = fact.module().map_or(0, |module| module.colour().tint() as u8);
        order.sort_by_key(|&index| self.signals[index].tint() as u8 & tint != 0);
        let mut kept = self.all();
        for index in order {
            if self.proves(kept & !(1 << index), fact)? {
                kept &= !(1 << index);
            }
        }
        Ok(self.signals_of(kept))
    }
}

/// The places that `module` may still have, likeliest first.
pub(super) fn places(inference: &Inference, module: Module) -> impl Iterator<Item = Placement> {
    let placements = inference.placements().iter().map(|&(placement, _)| placement);
    placements.filter(move |placement| placement.module == module)
}

/// For the facts about modules and cells.
fn follows_from(inference: &Inference, fact: &Fact) -> bool {
    match fact {
        Fact::Placed(placement) => inference.certain_placements().any(|it| it == *placement),
        Fact::Either(both) => places(inference, both[0].module).all(|it| both.contains(&it)),
        Fact::Partly(module, position) => {
            Position::shared_by(places(inference, *module)).implies(*position)
        }
        Fact::Covered(cells) => cells.iter().all(|&it| inference.covered_cells().any(|c| c == it)),
        Fact::Empty(cells) => cells.iter().all(|&it| inference.empty_cells().any(|c| c == it)),
        Fact::Route(..) | Fact::Pair(_) => false,
    }
}

/// For the facts about waves.
fn holds_in(group: &Group<'_>, fact: &Fact) -> bool {
    match fact {
        Fact::Route(signal, cells) => group.route(*signal).iter().map(|(cell, _)| cell).eq(cells),
        Fact::Pair(pair) => pair.holds_in(group),
        _ => false,
    }
}
