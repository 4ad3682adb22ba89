//! Choosing, of all that is true, the few facts that are worth saying.

use super::evidence::{Evidence, Subset, first, places};
use super::{Fact, Finding, Pair, Position, Support, Technique};
use crate::{Inference, Module, Signal, Stopped, Tint};
use quadrille_grid::Cell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;
use std::rc::Rc;

/// The share of the fields, in per cent, from which a fact about waves is worth a "probably".
const LIKELY: u64 = 60;

/// What the signals show that the first `known` of them did not.
pub(super) fn findings(evidence: &mut Evidence<'_>, known: usize) -> Result<Vec<Finding>, Stopped> {
    let now = evidence.inference(evidence.all())?;
    let old = first(known.min(evidence.signals.len()));
    let before = evidence.inference(old)?;
    if now.fields() == 0 || now.fields() == before.fields() {
        return Ok(Vec::new());
    }
    let mut news = News { evidence, old, before, now, findings: Vec::new() };
    for module in BTreeSet::from(news.evidence.modules) {
        let argued = news.add_argument(module)?;
        news.add_places(module, argued)?;
    }
    news.add_routes()?;
    news.add_cells()?;
    Ok(in_reading_order(news.findings))
}

/// Routes come first and cells last. Between them come the modules, those with short reasons first.
fn in_reading_order(mut findings: Vec<Finding>) -> Vec<Finding> {
    // The last finding of each module is its fullest.
    let lengths: BTreeMap<_, _> =
        findings.iter().map(|it| (it.fact.module(), it.because().len())).collect();
    findings.sort_by_key(|it| match (&it.fact, it.fact.module()) {
        (Fact::Route(..), _) => 0,
        (_, None) => usize::MAX,
        (_, module) => 1 + lengths[&module],
    });
    findings
}

struct News<'a, 'b> {
    evidence: &'a mut Evidence<'b>,
    /// The signals that were known before.
    old: Subset,
    before: Rc<Inference>,
    now: Rc<Inference>,
    findings: Vec<Finding>,
}

impl News<'_, '_> {
    fn new_signals(&self) -> &[Signal] {
        &self.evidence.signals[self.old.count_ones() as usize..]
    }

    fn add_certain(&mut self, fact: Fact) -> Result<(), Stopped> {
        let support = Support::Certain(self.evidence.reasons(&fact)?);
        self.findings.push(Finding { fact, support });
        Ok(())
    }

    /// Adds a fact about waves that holds in so many `fields`, if it has just become certain, or
    /// is likely and about a new signal. Says whether it did.
    fn add_counted(&mut self, fact: Fact, fields: u64) -> Result<bool, Stopped> {
        let percent = 100 * fields / self.now.fields();
        let is_new = self.new_signals().iter().any(|&signal| fact.is_about(signal));
        match percent {
            100 if !self.evidence.proves(self.old, &fact)? => self.add_certain(fact)?,
            LIKELY..100 if is_new => {
                self.findings.push(Finding { fact, support: Support::Likely { percent } });
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Adds the best named argument about `module`. Gives what that makes certain.
    fn add_argument(&mut self, module: Module) -> Result<Position, Stopped> {
        let signals = self.evidence.signals;
        let [before, now] =
            [&self.before, &self.now].map(|it| Position::shared_by(places(it, module)));
        let pairs: Vec<Pair> = (0..signals.len())
            .flat_map(|last| (0..last).map(move |other| (signals[other], signals[last])))
            .filter_map(|(other, last)| Pair::suggested(module, other, last))
            // One turn often places a diamond already, and its tip is then how a player makes sure.
            .filter(|pair| {
                pair.technique == Technique::DiamondTip || !before.implies(pair.position)
            })
            .collect();
        let counts = self.evidence.count(&Vec::from_iter(pairs.iter().copied().map(Fact::Pair)))?;
        let mut counted: Vec<_> = pairs.into_iter().zip(counts).collect();
        counted.sort_by_key(|&(pair, fields)| Reverse((fields, pair.position.implies(now))));
        for (pair, fields) in counted {
            let is_certain = fields == self.now.fields();
            // A "probably" would only cast doubt on what is certain for other reasons.
            if (is_certain || !now.implies(pair.position))
                && self.add_counted(Fact::Pair(pair), fields)?
            {
                return Ok(if is_certain { pair.position } else { Position::default() });
            }
        }
        Ok(Position::default())
    }

    /// Adds what is new of the place of `module`, unless an argument has said it already.
    fn add_places(&mut self, module: Module, argued: Position) -> Result<(), Stopped> {
        let now = self.now.clone();
        let certain = now.certain_placements().filter(|placed| placed.module == module);
        let mut facts: Vec<_> = certain.map(|it| (Fact::Placed(it), it.into())).collect();
        if facts.is_empty() {
            let shared = Position::shared_by(places(&now, module));
            match Vec::from_iter(BTreeSet::from_iter(places(&now, module)))[..] {
                [one, other] => facts.push((Fact::Either([one, other]), one.into())),
                _ => facts.push((Fact::Partly(module, shared), shared)),
            }
        }
        for (fact, position) in facts {
            if !argued.implies(position) && !self.evidence.proves(self.old, &fact)? {
                self.add_certain(fact)?;
            }
        }
        Ok(())
    }

    /// Adds the lines that are empty and, where one signal is new, the route of its wave.
    fn add_routes(&mut self) -> Result<(), Stopped> {
        let is_straight = |signal: &&Signal| signal.goes_across() && signal.tint() == Tint::White;
        let straight = self.evidence.signals.iter().filter(is_straight);
        let mut facts: Vec<_> = straight.map(|&it| Fact::Route(it, Vec::new())).collect();
        if let &[signal] = self.new_signals()
            && !is_straight(&&signal)
            && !self.findings.iter().any(|finding| finding.fact.is_about(signal))
        {
            facts.push(Fact::Route(signal, self.likeliest_route(signal)?));
        }
        for (fields, fact) in self.evidence.count(&facts)?.into_iter().zip(facts) {
            self.add_counted(fact, fields)?;
        }
        Ok(())
    }

    fn likeliest_route(&self, signal: Signal) -> Result<Vec<Cell>, Stopped> {
        let mut routes = BTreeMap::<Vec<Cell>, u64>::new();
        self.evidence.space(self.evidence.all())?.each_group(|group| {
            let route = group.route(signal).into_iter().map(|(cell, _)| cell).collect();
            *routes.entry(route).or_default() += group.fields();
            ControlFlow::Continue(())
        });
        Ok(routes.into_iter().max_by_key(|&(_, fields)| fields).unwrap_or_default().0)
    }

    /// Single cells are worth a word only when nothing larger is certain.
    fn add_cells(&mut self) -> Result<(), Stopped> {
        if self.findings.iter().any(|finding| !finding.because().is_empty()) {
            return Ok(());
        }
        let (before, now) = (&self.before, &self.now);
        let covered = now.covered_cells().filter(|&it| before.covered_cells().all(|c| c != it));
        let empty = now.empty_cells().filter(|&it| before.empty_cells().all(|c| c != it));
        match (Vec::from_iter(covered), Vec::from_iter(empty)) {
            (covered, _) if !covered.is_empty() => self.add_certain(Fact::Covered(covered)),
            (_, empty) if !empty.is_empty() => self.add_certain(Fact::Empty(empty)),
            _ => Ok(()),
        }
    }
}
