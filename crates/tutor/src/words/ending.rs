//! Telling the last step of a contradiction. Nothing follows it, so it says more of the broken rule
//! than a supposition does.

use quadrille_core::{AnswerKind, Mark, Move};
use quadrille_engine::Lit;
use quadrille_engine::reasoning::Argument;
use quadrille_grid::Place;

use super::Teller;
use super::beats::Beat;
use super::places::named;
use super::reasons::Use;
use super::story::{abridged, narrowing, sentence};
use crate::path::{Link, Proof, Support};

/// The marks that break a rule are spelt out if they are no more than this.
const MOST_MARKS: usize = 4;

impl Teller<'_> {
    /// What leads up to a broken rule, and that rule. It `has_steps` if others come before it.
    pub(super) fn contradiction(self, proof: &Proof, has_steps: bool) -> String {
        let link = self.broken_link(proof);
        let broken = link.and_then(|link| self.used(link, proof.premises(link)));
        let told = |beat: &Beat| {
            let is_silent =
                [&beat.marks, &beat.shown, &beat.findings].iter().all(|it| it.is_empty());
            let is_broken = broken.is_some_and(|broken| {
                let citation = broken.citation;
                beat.reason.text == citation.text && beat.reason.objects.is_empty()
            });
            let told = || self.leading_up(beat, &self.worded(&beat.reason, true));
            // The rule that is about to break is not quoted first with nothing to show for it.
            (!is_silent || !is_broken)
                .then(|| sentence(&told().unwrap_or_else(|| narrowing(&beat.reason))))
        };
        let mut lead: Vec<String> = self.beats_of(proof).iter().filter_map(told).collect();
        lead.dedup();
        let but = if has_steps || !lead.is_empty() { "but then " } else { "" };
        let breach = match broken {
            Some(broken) => self.full_breach(broken, proof),
            None => self.in_two_regions(proof).unwrap_or_else(|| self.ending(proof)),
        };
        lead.push(sentence(&format!("{but}{breach}")));
        abridged(lead, |count| format!("{count} more deductions of this kind follow.")).join(" ")
    }

    /// The last link, if it cites a rule that can be told. If it only spells out what a rule has
    /// asked for, and that has no words, it is the rule that cannot be kept.
    fn broken_link(self, proof: &Proof) -> Option<&Link> {
        let is_told = |link: &&Link| match link.by {
            Support::Citation(id, _) => {
                let citation = self.reasoner.citation(id);
                citation.is_spoken || citation.if_broken.is_some()
            }
            _ => false,
        };
        let last = proof.links.last()?;
        let is_unsaid =
            |link: &&Link| proof.premises(last).contains(&link.lit) && !self.can_say(link.lit);
        Some(last)
            .filter(is_told)
            .or_else(|| proof.links.iter().rev().filter(is_unsaid).find(is_told))
    }

    fn full_breach(self, used: Use<'_>, proof: &Proof) -> String {
        let (citation, premises) = (used.citation, used.premises);
        let is_few = (1..=MOST_MARKS).contains(&premises.len())
            && premises.iter().all(|&lit| self.can_say(lit))
            && proof.links.last().is_some_and(|last| last.lit == used.lit);
        match used.argument {
            Argument::Grows | Argument::NoRoom => self.shut_in(used),
            Argument::TooLarge => format!("{}: {}", self.breach(used), self.cells_of(premises)),
            Argument::Plain if let Some((0, noun, location)) = citation.count => {
                let rule = format!("{} allows no {noun}s {location}", citation.text);
                format!("{}, though {}", self.say(premises), rule.trim_end())
            }
            Argument::Plain if citation.count.is_some() => self.breach(used),
            Argument::Plain if citation.if_broken.is_none() && is_few => {
                format!("{}, which breaks the rule that {}", self.say(premises), citation.text)
            }
            Argument::Plain if citation.if_broken.is_none() => {
                let near = self.cells_of(premises);
                let is_placed = near.is_empty() || citation.subject.is_some();
                let at = if is_placed { String::new() } else { format!("at {near} ") };
                format!("{at}there is no way to keep the rule that {}", citation.text)
            }
            Argument::Plain if is_few && matches!(self.start.kind(), AnswerKind::Numbers(_)) => {
                format!("{}: {}", self.breach(used), self.say(premises))
            }
            _ => self.breach(used),
        }
    }

    /// A group with too little room, and the cells that it cannot take.
    fn shut_in(self, used: Use<'_>) -> String {
        let is_member =
            |lit| matches!(self.reasoner.meaning(lit), Some(Move::Set(_, Mark::Number(_))));
        let wall: Vec<Lit> = used.premises.iter().copied().filter(|&lit| !is_member(lit)).collect();
        match self.cells_of(&wall) {
            wall if wall.is_empty() => self.breach(used),
            wall => format!("{}: it is shut in by {wall}", self.breach(used)),
        }
    }

    /// For a cell that two clues both claim.
    fn in_two_regions(self, proof: &Proof) -> Option<String> {
        let &[a, b] = proof.premises(proof.links.last()?) else { return None };
        let ((place, first), (other, second)) = self.reasoner.name(a).zip(self.reasoner.name(b))?;
        (place == other).then(|| format!("{place} is both {second} and {first}"))
    }

    fn cells_of(self, lits: &[Lit]) -> String {
        let places: Vec<Place> = lits.iter().filter_map(|&lit| self.place_of(lit)).collect();
        named(&places, "and")
    }
}
