//! Telling a step by its technique.

use quadrille_core::{AnswerKind, Mark, Move, Object};
use quadrille_engine::Lit;
use quadrille_engine::reasoning::{Scope, Wording};
use quadrille_grid::Place;

use super::places::{self, listed, named};
use super::story::sentences;
use super::template::{self, Value};
use super::{Teller, lits};
use crate::path::{Deduction, is_obvious};

const AND: &str = "and";

/// More obvious empties than this are counted rather than listed.
const MOST_OBVIOUS_LISTED: usize = 6;

impl Teller<'_> {
    /// The technique's name, and then its sentence or else the argument in full.
    pub(super) fn tell(self, step: &Deduction) -> String {
        let Some(technique) = step.technique else { return sentences(&self.argument(step)) };
        let own = step.finding.as_ref().map(|found| found.sentence.or(technique.sentence));
        let template = own.map_or(technique.sentence, |it| it.or(Some("{moves}")));
        let mut clauses = match template {
            Some(template) => {
                vec![template::filled(template, |key, last| self.value(step, key, last))]
            }
            None => self.argument(step),
        };
        clauses[0] = format!("{}: {}", technique.title(), clauses[0]);
        clauses.extend(self.likewise(step));
        sentences(&clauses)
    }

    /// For a step that is itself obvious, the other clues that it deals with in the same way.
    fn likewise(self, step: &Deduction) -> Option<String> {
        let (lit, first) = &step.parts[0];
        if !is_obvious(self.reasoner, *lit, first) {
            return None;
        }
        let count = |id: &u32| self.reasoner.citation(*id).count;
        let alike = step.obvious.iter().filter(|(_, proof)| {
            proof.facts.is_empty()
                && proof.citations.iter().map(count).eq(first.citations.iter().map(count))
        });
        let clue = |&id: &u32| match &self.reasoner.citation(id).scope {
            Scope::Clue(places) => places.first().copied(),
            _ => None,
        };
        let clues: Vec<Place> = alike.flat_map(|(_, it)| &it.citations).filter_map(clue).collect();
        match clues.len() {
            0 => None,
            1..=places::MOST_LISTED => Some(format!("the same goes for {}", named(&clues, AND))),
            _ => Some("the same goes for all the others like it".to_owned()),
        }
    }

    /// A sentence, after a space, for the obvious empties that a hint rests on.
    pub(super) fn taken_as_read(self, obvious: &[Lit]) -> String {
        match obvious.len() {
            0 => String::new(),
            1..=MOST_OBVIOUS_LISTED => format!(" This takes as read that {}.", self.say(obvious)),
            count => format!(" This takes {count} obvious empties as read."),
        }
    }

    fn value(self, step: &Deduction, key: &str, conjunction: &str) -> Option<Value> {
        let (made, proof) = (lits(&step.parts), &step.parts[0].1);
        let terms = step.finding.iter().flat_map(|finding| &finding.terms);
        if let Some((_, term)) = terms.into_iter().find(|(name, _)| *name == key) {
            return template::term(term, conjunction);
        }
        let main = proof.main_link(self.reasoner);
        let used = || main.and_then(|(link, ..)| self.used(link, proof.premises(link)));
        let one = |text| Some(Value { text, count: 1 });
        match key {
            "moves" => Some(Value { text: self.say(&made), count: made.len() }),
            "places" => {
                let places: Vec<Place> =
                    made.iter().filter_map(|&lit| self.place_of(lit)).collect();
                Some(Value { text: named(&places, conjunction), count: places.len() })
            }
            "subject" => one(subject(used()?.citation)
                .cloned()
                .unwrap_or_else(|| used().map(|it| self.subject(it)).unwrap_or_default())),
            "others" => {
                let ids = step.parts.iter().flat_map(|(_, proof)| &proof.citations);
                let citations = ids.map(|&id| self.reasoner.citation(id));
                let last = used().and_then(|it| subject(it.citation));
                let mut others: Vec<String> = Vec::new();
                for other in citations.filter(|it| it.scope != Scope::General).filter_map(subject) {
                    if Some(other) != last && !others.contains(other) {
                        others.push(other.clone());
                    }
                }
                Some(Value { count: others.len(), text: listed(others, conjunction) })
            }
            "group" => one(self.cut_off(used()?)),
            "tried" => one(self.marking(&made.iter().map(|&lit| !lit).collect::<Vec<_>>(), "or")),
            "forced" => {
                let is_filled = |&lit: &Lit| self.mark_of(lit).is_some_and(|it| it != Mark::Empty);
                let forced =
                    proof.links.iter().rev().skip(1).map(|link| link.lit).filter(is_filled);
                one(self.marking(&forced.collect::<Vec<_>>(), AND))
            }
            "breach" => one(self.ending(proof)),
            _ => None,
        }
    }

    /// Marks as a thing that one might do: "shading r1c1", "a star at r1c1 or r1c2".
    fn marking(self, lits: &[Lit], conjunction: &str) -> String {
        let mut moves: Vec<Move> =
            lits.iter().filter_map(|&lit| self.reasoner.meaning(lit)).collect();
        let sort = |step: &Move| match *step {
            Move::Set(place, mark) => (Some(mark), 0, places::cell(place).is_some()),
            Move::Exclude(_, number) => (None, number, true),
            _ => (None, 0, true),
        };
        moves.sort_by_key(sort);
        let kind = self.start.kind();
        let phrase = |alike: &[Move]| {
            let places: Vec<Place> = alike.iter().map(|step| step.place()).collect();
            let (mark, number, is_cell) = sort(&alike[0]);
            let at = if is_cell {
                named(&places, conjunction)
            } else {
                self.edges(&places, conjunction)
            };
            let object = if kind == AnswerKind::Objects(Object::Bulb) { "bulb" } else { "star" };
            let line = if kind == AnswerKind::Partition { "border" } else { "line" };
            let are_several = places.len() > 1 && conjunction == AND;
            match (mark, kind) {
                (None, _) => format!("anything but {number} in {at}"),
                (Some(Mark::Number(number)), _) => format!("{number} in {at}"),
                (Some(Mark::Line), _) if are_several => format!("{line}s {at}"),
                (Some(Mark::Object), _) if are_several => format!("{object}s at {at}"),
                (Some(Mark::Line), _) => format!("a {line} {at}"),
                (Some(Mark::Shaded), _) => format!("shading {at}"),
                (Some(Mark::Object), _) => format!("a {object} at {at}"),
                _ if !is_cell => format!("leaving out the {line} {at}"),
                (_, AnswerKind::Objects(_)) => format!("leaving {at} without a {object}"),
                (_, AnswerKind::Numbers(_)) => format!("leaving {at} empty"),
                _ => format!("leaving {at} unshaded"),
            }
        };
        listed(moves.chunk_by(|a, b| sort(a) == sort(b)).map(phrase).collect(), conjunction)
    }
}

/// What a citation is about.
fn subject(citation: &Wording) -> Option<&String> {
    citation.subject.as_ref().or(citation.count.and(Some(&citation.text)))
}
