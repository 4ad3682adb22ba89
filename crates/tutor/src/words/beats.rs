//! Gathering the links of an argument into the few things that a teacher would say.

use std::collections::BTreeMap;

use quadrille_core::AnswerKind;
use quadrille_engine::Lit;

use super::Teller;
use super::reasons::{Kind, Reason, Use};
use crate::path::{Link, Proof, Support};

/// One reason, and what it shows that the rest of the argument uses.
#[derive(Clone, Debug, Default)]
pub(super) struct Beat {
    pub(super) reason: Reason,
    /// The marks that it leads to.
    pub(super) marks: Vec<Lit>,
    /// The named literals that it makes true by itself.
    pub(super) shown: Vec<Lit>,
    /// What else it shows: notes, and literals that the genre has named.
    pub(super) findings: Vec<Lit>,
}

/// The beats of one or more arguments, in order.
#[derive(Debug, Default)]
pub(super) struct Beats {
    pub(super) list: Vec<Beat>,
    /// For each literal, the last beat that it follows from and the literal that the beat gave.
    sources: BTreeMap<Lit, (usize, Lit)>,
}

impl Beats {
    /// Adds `links`, which are some of those of `proof`.
    pub(super) fn add(&mut self, teller: Teller<'_>, proof: &Proof, links: &[Link]) {
        for link in links {
            if self.sources.contains_key(&link.lit) {
                continue;
            }
            let premises = proof.premises(link);
            let latest = premises.iter().filter_map(|lit| self.sources.get(lit)).copied().max();
            let is_ruled_out = |lit: Lit| teller.reasoner.name(!lit).is_some();
            let is_explained =
                premises.iter().any(|&it| is_ruled_out(it) && self.sources.contains_key(&it));
            let source = match teller.link_reason(link, premises, is_explained) {
                Some(reason) => {
                    let at = self.place(reason, latest.map_or(0, |(at, _)| at));
                    self.note_findings(teller, premises, Some(at));
                    self.list[at].shown.extend(teller.is_news(link.lit).then_some(link.lit));
                    Some((at, link.lit))
                }
                None => latest,
            };
            let Some((at, _)) = source else { continue };
            self.sources.extend(source.map(|source| (link.lit, source)));
            if teller.mark_of(link.lit).is_some() {
                self.list[at].marks.push(link.lit);
                self.note_findings(teller, premises, Some(at));
            }
        }
    }

    /// Adds `reason` to a beat with the same words from `earliest` on, or else as a new one.
    fn place(&mut self, mut reason: Reason, earliest: usize) -> usize {
        reason.facts.retain(|lit| !self.sources.contains_key(lit));
        match (earliest..self.list.len()).find(|&at| self.list[at].reason.text == reason.text) {
            Some(at) => {
                self.list[at].reason.objects.extend(reason.objects);
                self.list[at].reason.facts.extend(reason.facts);
                at
            }
            None => {
                self.list.push(Beat { reason, ..Beat::default() });
                self.list.len() - 1
            }
        }
    }

    /// Credits each of `premises` to the beat that showed it, unless that is the beat that uses it.
    pub(super) fn note_findings(
        &mut self,
        teller: Teller<'_>,
        premises: &[Lit],
        user: Option<usize>,
    ) {
        for &premise in premises.iter().filter(|&&lit| teller.mark_of(lit).is_none()) {
            let Some(&(at, shown)) = self.sources.get(&premise).filter(|it| Some(it.0) != user)
            else {
                continue;
            };
            let finding = [shown, premise].into_iter().find(|&lit| teller.can_say(lit));
            self.list[at].findings.extend(finding.filter(|&lit| teller.mark_of(lit).is_none()));
        }
    }

    pub(super) fn source_of(&self, lit: Lit) -> Option<usize> {
        self.sources.get(&lit).map(|&(at, _)| at)
    }
}

impl<'a> Teller<'a> {
    pub(super) fn used<'b>(self, link: &Link, premises: &'b [Lit]) -> Option<Use<'b>>
    where
        'a: 'b,
    {
        let Support::Citation(id, argument) = link.by else { return None };
        Some(Use { citation: self.reasoner.citation(id), argument, lit: link.lit, premises })
    }

    /// Whether `lit` is named, and says more than that a clue is in its own region.
    fn is_news(self, lit: Lit) -> bool {
        let is_clue = |place| self.focus.iter().any(|&clue| place == clue.into());
        self.reasoner.name(lit).is_some_and(|(place, _)| !is_clue(place))
    }

    /// `None` for a link too obvious to state. It `is_explained` if an earlier beat has ruled
    /// out what it needs.
    fn link_reason(self, link: &Link, premises: &[Lit], is_explained: bool) -> Option<Reason> {
        match &link.by {
            Support::Citation(..) => {
                let used = self.used(link, premises)?;
                let is_needed = !is_explained && self.text_for_mark(used).is_some();
                (used.citation.is_spoken || is_needed).then(|| self.reason(used))
            }
            Support::Refutation(case) => Some(Reason {
                kind: Kind::Case,
                ..format!("otherwise {}", self.in_brief(case)).into()
            }),
            Support::Definition => {
                let is_number = matches!(self.start.kind(), AnswerKind::Numbers(_));
                let is_about_it = |&lit: &Lit| {
                    self.place_of(lit).is_none_or(|it| Some(it) == self.place_of(link.lit))
                };
                let is_last_left = self.mark_of(link.lit).is_some()
                    && premises.iter().all(is_about_it)
                    && premises.iter().any(|&lit| self.can_say(lit));
                let objects = self.place_of(link.lit).into_iter().collect();
                (is_number && is_last_left)
                    .then(|| Reason { objects, .."nothing else fits in".to_owned().into() })
            }
        }
    }
}
