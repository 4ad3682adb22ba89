//! Telling a whole step.

use quadrille_core::{AnswerKind, Move};
use quadrille_engine::Lit;
use quadrille_grid::Place;

use super::beats::{Beat, Beats};
use super::marks::joined;
use super::places::named;
use super::reasons::{Kind, Reason};
use super::{Teller, lits};
use crate::path::{Deduction, Proof, Support};

/// A longer chain is told by its marks alone, and a longer one still has its middle left out.
const MOST_BEATS_WITH_REASONS: usize = 10;
const MOST_BEATS: usize = 24;
/// In bytes.
const LONGEST_FINDINGS: usize = 110;
/// A supposition within another is told by no more marks than this.
const MOST_MARKS_IN_A_CASE: usize = 4;

impl Teller<'_> {
    /// The whole argument of a step, as the clauses that make its sentences.
    pub(super) fn argument(self, deduction: &Deduction) -> Vec<String> {
        let made = lits(&deduction.parts);
        let (moves, proof) = (self.say(&made), &deduction.parts[0].1);
        let Some(supposed) = proof.supposed else {
            return self.deduction(deduction, &made, &moves);
        };
        if !proof.supposes(self.reasoner) {
            let reason = Reason::quoting(self.reasoner.citation(proof.citations[0]));
            return vec![therefore(&reason.text, reason.kind, &moves)];
        }
        let (supposed, so) = (self.say(&[supposed]), format!("so {moves}"));
        if proof.links.is_empty() {
            let search = format!(
                "no short argument was found here, but trying every way on shows that there is no solution in which {supposed}"
            );
            return vec![search, so];
        }
        let chain = self.chain(proof);
        let ending =
            format!("{} {}", chain.as_ref().map_or("then", |_| "but then"), self.ending(proof));
        [Some(format!("suppose {supposed}")), chain, Some(ending), Some(so)]
            .into_iter()
            .flatten()
            .collect()
    }

    /// A step that supposes nothing: what leads up to it, and then the step itself.
    fn deduction(self, deduction: &Deduction, made: &[Lit], moves: &str) -> Vec<String> {
        let mut beats = Beats::default();
        deduction.parts.iter().for_each(|(_, proof)| beats.add(self, proof, &proof.links));
        let last: Vec<usize> = made.iter().filter_map(|&lit| beats.source_of(lit)).collect();
        let (mut lead, mut reasons, mut untold) = (Vec::new(), Vec::new(), made.to_vec());
        let mut last_kind = Kind::Plain;
        for (at, beat) in beats.list.iter().enumerate() {
            let reason = self.worded(&beat.reason, true);
            let is_told_last = if beat.reason.kind == Kind::LeadIn {
                last.iter().max() == Some(&at)
            } else {
                // A border means little without the regions that it parts.
                last.contains(&at)
                    && (self.start.kind() != AnswerKind::Partition || beat.shown.is_empty())
            };
            if is_told_last {
                reasons.push(reason);
                last_kind = beat.reason.kind;
            } else if let Some(told) = self.leading_up(beat, &reason) {
                lead.push(told);
                if self.start.kind() != AnswerKind::Partition && beats.list.len() <= MOST_BEATS {
                    untold.retain(|lit| !beat.marks.contains(lit));
                }
            } else if beats.list[at + 1..].iter().all(|later| later.reason.text != beat.reason.text)
            {
                lead.push(narrowing(&beat.reason));
            }
        }
        if beats.list.is_empty() {
            reasons.push(self.obvious_reason(deduction));
        }
        // The last reason is not given for a move that an earlier one has made.
        let moves = if untold.is_empty() { moves.to_owned() } else { self.say(&untold) };
        let main = reasons
            .pop()
            .map_or_else(|| format!("so {moves}"), |it| therefore(&it, last_kind, &moves));
        reasons.push(main);
        lead.push(joined(reasons));
        lead.dedup();
        abridged(lead, |count| format!("{count} more deductions of this kind follow"))
    }

    /// A beat that comes before the step's own reason. `None` if it needs a conclusion, and has none
    /// that can be said.
    pub(super) fn leading_up(self, beat: &Beat, reason: &str) -> Option<String> {
        let shown = if self.start.kind() == AnswerKind::Partition { &beat.shown[..] } else { &[] };
        let conclusion = match [shown, &beat.marks].into_iter().find(|lits| !lits.is_empty()) {
            Some(lits) => Some(self.say(lits)),
            None if !beat.reason.objects.is_empty() => return Some(reason.to_owned()),
            None => self.findings(beat).or_else(|| self.narrowed(beat)),
        };
        match conclusion {
            Some(conclusion) => Some(therefore(reason, beat.reason.kind, &conclusion)),
            None => (beat.reason.kind != Kind::LeadIn).then(|| reason.to_owned()),
        }
    }

    /// `None` if a beat has none, or too many to take in.
    fn findings(self, beat: &Beat) -> Option<String> {
        let said = self.say(&beat.findings);
        (!said.is_empty() && said.len() <= LONGEST_FINDINGS).then_some(said)
    }

    /// Where a beat's findings are, without saying what they are.
    fn narrowed(self, beat: &Beat) -> Option<String> {
        let places: Vec<_> = beat.findings.iter().filter_map(|&lit| self.place_of(lit)).collect();
        (!places.is_empty())
            .then(|| format!("fewer choices are left for {}", named(&places, "and")))
    }

    /// For a step whose every link is too obvious to state.
    fn obvious_reason(self, deduction: &Deduction) -> String {
        let proof = &deduction.parts[0].1;
        let premises = proof.links.last().map(|link| self.say(proof.premises(link)));
        let quoted = proof.citations.first().map(|&id| self.reasoner.citation(id).text.clone());
        let premises = premises.filter(|text| !text.is_empty());
        let reason = if proof.facts.is_empty() { quoted.or(premises) } else { premises.or(quoted) };
        reason.unwrap_or("the board leaves no choice".to_owned())
    }

    pub(super) fn worded(self, reason: &Reason, with_facts: bool) -> String {
        let Reason { text, kind, objects, facts, .. } = reason;
        if !objects.is_empty() {
            format!("{text} {}", named(objects, if *kind == Kind::Needs { "and" } else { "or" }))
        } else if with_facts && !facts.is_empty() && *kind != Kind::LeadIn {
            format!("{}, and {text}", self.say(facts))
        } else {
            text.clone()
        }
    }

    pub(super) fn beats_of(self, refutation: &Proof) -> Vec<Beat> {
        let mut beats = Beats::default();
        if let Some((last, links)) = refutation.links.split_last() {
            beats.add(self, refutation, links);
            beats.note_findings(self, refutation.premises(last), None);
        }
        beats.list
    }

    /// What follows from a supposition, unless it fails at once.
    fn chain(self, refutation: &Proof) -> Option<String> {
        let mut beats = self.beats_of(refutation);
        // Which groups could take a cell is seen at a glance, and not one number at a time.
        let exhausted = self.exhausted_cells(refutation);
        beats.retain(|beat| {
            let is_seen = |&lit: &Lit| self.place_of(lit).is_some_and(|it| exhausted.contains(&it));
            beat.reason.kind != Kind::WrongSize
                || exhausted.is_empty()
                || !beat.marks.is_empty()
                || !beat.findings.iter().all(is_seen)
        });
        if beats.len() > MOST_BEATS_WITH_REASONS {
            beats.retain(|beat| !beat.marks.is_empty() || is_case(beat));
        }
        let with_reasons = beats.len() <= MOST_BEATS_WITH_REASONS;
        let told = |beat: &Beat| {
            let reason = self.worded(&beat.reason, false);
            let shown = match beat.marks[..] {
                [] if !beat.reason.objects.is_empty() => return Some(reason),
                [] => self.findings(beat)?,
                _ => self.say(&beat.marks),
            };
            Some(if with_reasons || is_case(beat) { format!("{shown} ({reason})") } else { shown })
        };
        let clauses = abridged(beats.iter().filter_map(told).collect(), |count| {
            format!("{count} more deductions follow")
        });
        (!clauses.is_empty()).then(|| format!("then {}", clauses.join("; ")))
    }

    /// The cells in which an argument leaves one number, or none.
    fn exhausted_cells(self, proof: &Proof) -> Vec<Place> {
        let definitions = proof.links.iter().filter(|link| matches!(link.by, Support::Definition));
        let notes = definitions.flat_map(|link| proof.premises(link));
        let cell = |&lit: &Lit| match self.reasoner.meaning(lit)? {
            Move::Exclude(cell, _) => Some(cell.into()),
            _ => None,
        };
        notes.filter_map(cell).collect()
    }

    /// A supposition within another, to follow "otherwise".
    pub(super) fn in_brief(self, case: &Proof) -> String {
        let marks: Vec<Lit> = self.beats_of(case).into_iter().flat_map(|beat| beat.marks).collect();
        match marks.len() {
            0 => self.ending(case),
            1..=MOST_MARKS_IN_A_CASE => {
                format!("{}, and then {}", self.say(&marks), self.ending(case))
            }
            count => format!("{count} moves follow, and then {}", self.ending(case)),
        }
    }

    /// The rule that a refutation ends by breaking.
    pub(super) fn ending(self, refutation: &Proof) -> String {
        let Some(link) = refutation.links.last() else { return String::new() };
        let premises = refutation.premises(link);
        let is_told = |used: &super::reasons::Use<'_>| {
            used.citation.is_spoken || used.citation.if_broken.is_some()
        };
        if let Some(used) = self.used(link, premises).filter(is_told) {
            return self.breach(used);
        }
        let place = premises.iter().find_map(|&lit| self.place_of(lit));
        let is_one_cell =
            premises.iter().all(|&lit| self.place_of(lit).is_none_or(|it| Some(it) == place));
        match (place, self.say(premises)) {
            (Some(place), _)
                if is_one_cell && matches!(self.start.kind(), AnswerKind::Numbers(_)) =>
            {
                format!("nothing fits in {place}")
            }
            _ if let Some((number, cells)) = self.homeless(premises) => {
                format!("the {number} that is needed has no place in {}", named(&cells, "or"))
            }
            (_, said) if said.is_empty() => "these contradict each other".to_owned(),
            (_, said) => format!("{said}, which cannot be"),
        }
    }

    /// The one number that `premises` rule out, and where, if they say nothing else.
    fn homeless(self, premises: &[Lit]) -> Option<(u32, Vec<Place>)> {
        let (mut only, mut cells) = (None, Vec::new());
        for &lit in premises.iter().filter(|&&lit| self.can_say(lit)) {
            let Move::Exclude(cell, number) = self.reasoner.meaning(lit)? else { return None };
            (*only.get_or_insert(number) == number).then_some(())?;
            cells.push(cell.into());
        }
        Some((only?, cells))
    }
}

/// For a reason whose conclusions cannot be said.
pub(super) fn narrowing(reason: &Reason) -> String {
    match &reason.subject {
        Some(subject) => format!("fewer choices are now left for {subject}"),
        None => therefore(&reason.text, reason.kind, "fewer choices are left nearby"),
    }
}

fn is_case(beat: &Beat) -> bool {
    beat.reason.kind == Kind::Case
}

fn therefore(reason: &str, kind: Kind, conclusion: &str) -> String {
    format!("{reason}, {}{conclusion}", if kind == Kind::LeadIn { "" } else { "so " })
}

/// Leaves out the middle of a list that is too long, and says so.
pub(super) fn abridged(mut items: Vec<String>, gap: impl Fn(usize) -> String) -> Vec<String> {
    if items.len() > MOST_BEATS {
        let middle = MOST_BEATS / 2..items.len() - MOST_BEATS / 4;
        let words = gap(middle.len());
        items.splice(middle, [words]);
    }
    items
}

/// With a full stop, and a capital unless it starts with a place.
pub(super) fn sentence(clause: &str) -> String {
    let mut letters = clause.chars();
    let first = letters.next().unwrap_or(' ');
    let is_place = first == 'r' && letters.as_str().starts_with(|next: char| next.is_ascii_digit());
    let first = if is_place { first.to_string() } else { first.to_uppercase().to_string() };
    format!("{first}{}.", letters.as_str())
}

pub(super) fn sentences(clauses: &[String]) -> String {
    clauses.iter().map(|clause| sentence(clause)).collect::<Vec<_>>().join(" ")
}
