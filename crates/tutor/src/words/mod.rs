//! Putting deductions in words.

mod beats;
mod marks;
mod places;
mod reasons;
mod story;

use std::borrow::Cow;
use std::collections::BTreeSet;

use quadrille_core::checks::counted;
use quadrille_core::{Board, Move};
use quadrille_engine::Lit;
use quadrille_engine::reasoning::{Reasoner, Scope};
use quadrille_grid::{Cell, Place, Size};

use crate::path::{Deduction, Proof, Support};
use crate::{Difficulty, Step, Technique};

/// What the words of one step are made from.
#[derive(Clone, Copy)]
struct Teller<'a> {
    reasoner: &'a Reasoner<'a>,
    /// The board with only the givens on it.
    start: &'a Board,
    /// The cells of the step's clues. An edge is named as a side of one of these, if it is one.
    focus: &'a [Cell],
}

pub(crate) fn step(deduction: &Deduction, reasoner: &Reasoner<'_>, start: &Board) -> Step {
    let made: Vec<Lit> = deduction.parts.iter().map(|&(lit, _)| lit).collect();
    let mut moves: Vec<Move> = made.iter().filter_map(|&lit| reasoner.meaning(lit)).collect();
    moves.sort_unstable();
    let proofs = || deduction.parts.iter().map(|(_, proof)| proof);
    let facts = proofs().flat_map(|proof| &proof.facts).filter(|fact| !made.contains(fact));
    let mut because: BTreeSet<Place> =
        facts.filter_map(|&lit| reasoner.meaning(lit)).map(Move::place).collect();
    let (mut area, mut rules, mut focus) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
    for citation in proofs().flat_map(|proof| &proof.citations).map(|&id| reasoner.citation(id)) {
        rules.insert(citation.rule);
        match &citation.scope {
            Scope::Clue(places) => {
                because.extend(places);
                focus.extend(places.first().copied().and_then(places::cell));
            }
            Scope::Area(cells) => area.extend(cells),
            Scope::General => {}
        }
    }
    if because.is_empty() {
        because.extend(area.iter().copied().map(Place::Cell));
    }
    if because.is_empty() {
        // Only the shape of the board is behind it.
        because.extend(
            moves
                .iter()
                .flat_map(|step| places::cells_at(step.place(), start.size()))
                .map(Place::Cell),
        );
    }
    let teller = Teller { reasoner, start, focus: &focus };
    let first = &deduction.parts[0].1;
    Step {
        text: teller.tell(deduction),
        nudge: teller.nudge(first, moves[0].place()),
        technique: technique(first),
        difficulty: Difficulty::of_step(deduction.cost),
        moves,
        because: because.into_iter().collect(),
        area: area.into_iter().collect(),
        rules: rules.into_iter().map(Cow::Borrowed).collect(),
    }
}

fn technique(proof: &Proof) -> Technique {
    match (proof.supposed, proof.voices) {
        (Some(_), _) if proof.links.is_empty() => Technique::Search,
        _ if proof.cases().next().is_some() => Technique::Cases,
        (_, 0 | 1) => Technique::Direct,
        (None, _) => Technique::Combination,
        _ => Technique::Supposition,
    }
}

impl Teller<'_> {
    fn nudge(self, proof: &Proof, decided: Place) -> String {
        let near = places::cells_at(decided, self.start.size()).next().map_or(decided, Place::Cell);
        let main = proof.links.iter().rev().find_map(|link| match link.by {
            Support::Citation(id, _) => Some(self.reasoner.citation(id)).filter(|it| it.is_spoken),
            _ => None,
        });
        let subject = main.and_then(|citation| match &citation.scope {
            _ if citation.count.is_some() => Some(citation.text.clone()),
            Scope::General
                if citation.subject.as_ref().is_some_and(|it| !it.contains(char::is_numeric)) =>
            {
                None
            }
            _ if citation.subject.is_some() => citation.subject.clone(),
            Scope::Clue(places) => places.first().map(|place| format!("the clue at {place}")),
            _ => None,
        });
        match (technique(proof), subject) {
            (technique, _) if technique >= Technique::Supposition => {
                format!("Try something near {near}, and see what follows.")
            }
            (_, Some(subject)) => format!("Look at {subject}."),
            (_, None) => format!("Look near {near}."),
        }
    }
}

/// The text and the nudge for mistakes at `wrong`, of which there is at least one.
pub(crate) fn mistakes(wrong: &[Place], size: Size) -> (String, String) {
    let names: Vec<String> = wrong.iter().map(Place::to_string).collect();
    let (marks, are) = if wrong.len() == 1 { ("mark", "is") } else { ("marks", "are") };
    let text = format!("The {marks} at {} {are} wrong.", places::listed(names, "and"));
    let point = wrong[0].centre();
    let height = if point.row() <= size.rows() { "top" } else { "bottom" };
    let side = if point.col() <= size.cols() { "left" } else { "right" };
    let first = if wrong.len() == 1 { "" } else { " the first" };
    let count = counted(wrong.len() as u32, "mistake");
    (text, format!("There {are} {count},{first} towards the {height} {side}."))
}
