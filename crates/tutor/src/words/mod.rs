//! Putting deductions in words.

mod beats;
mod ending;
mod marks;
mod places;
mod reasons;
mod story;

use std::borrow::Cow;
use std::collections::BTreeSet;

use quadrille_core::checks::counted;
use quadrille_core::{Board, Flaw, Move};
use quadrille_engine::Lit;
use quadrille_engine::reasoning::{Reasoner, Scope, Wording};
use quadrille_grid::{Cell, Place, Size};

use crate::path::{Contradiction, Deduction, Proof, Support};
use crate::{Difficulty, Step, Technique};

const WHOLE_BOARD: &str = "Look at the board as a whole.";

/// What the words of one step are made from.
#[derive(Clone, Copy)]
struct Teller<'a> {
    reasoner: &'a Reasoner<'a>,
    /// The board with only the givens on it.
    start: &'a Board,
    /// The cells of the step's clues. An edge is named as a side of one of these, if it is one.
    focus: &'a [Cell],
}

/// What a step rests on.
#[derive(Default)]
struct Grounds {
    because: BTreeSet<Place>,
    area: BTreeSet<Cell>,
    rules: BTreeSet<&'static str>,
    /// See [`Teller::focus`].
    focus: Vec<Cell>,
}

impl Grounds {
    /// Those of `proofs`, apart from what they have `made` themselves.
    fn of<'p>(
        proofs: impl Iterator<Item = &'p Proof>,
        made: &[Lit],
        reasoner: &Reasoner<'_>,
    ) -> Grounds {
        let mut grounds = Grounds::default();
        for proof in proofs {
            let facts = proof.facts.iter().filter(|fact| !made.contains(fact));
            grounds.because.extend(facts.filter_map(|&lit| reasoner.meaning(lit)).map(Move::place));
            proof.citations.iter().for_each(|&id| grounds.add(reasoner.citation(id)));
        }
        grounds
    }

    fn add(&mut self, citation: &Wording) {
        self.rules.insert(citation.rule);
        match &citation.scope {
            Scope::Clue(places) => {
                self.because.extend(places);
                self.focus.extend(places.first().copied().and_then(places::cell));
            }
            Scope::Area(cells) => self.area.extend(cells),
            Scope::General => {}
        }
    }

    /// A step that makes no move.
    fn into_step(mut self, [text, nudge]: [String; 2], technique: Technique, cost: u32) -> Step {
        if self.because.is_empty() {
            self.because.extend(self.area.iter().copied().map(Place::Cell));
        }
        Step {
            text,
            nudge,
            technique,
            difficulty: Difficulty::of_step(cost),
            moves: Vec::new(),
            because: self.because.into_iter().collect(),
            area: self.area.into_iter().collect(),
            rules: self.rules.into_iter().map(Cow::Borrowed).collect(),
        }
    }
}

pub(crate) fn step(deduction: &Deduction, reasoner: &Reasoner<'_>, start: &Board) -> Step {
    let made: Vec<Lit> = deduction.parts.iter().map(|&(lit, _)| lit).collect();
    let mut moves: Vec<Move> = made.iter().filter_map(|&lit| reasoner.meaning(lit)).collect();
    moves.sort_unstable();
    let mut grounds = Grounds::of(deduction.parts.iter().map(|(_, proof)| proof), &made, reasoner);
    if grounds.because.is_empty() && grounds.area.is_empty() {
        // Only the shape of the board is behind it.
        let cells = moves.iter().flat_map(|step| places::cells_at(step.place(), start.size()));
        grounds.because.extend(cells.map(Place::Cell));
    }
    let teller = Teller { reasoner, start, focus: &grounds.focus };
    let first = &deduction.parts[0].1;
    let words = [teller.tell(deduction), teller.nudge(first, moves[0].place())];
    Step { moves, ..grounds.into_step(words, technique(first), deduction.cost) }
}

/// The last step of a contradiction, which says what rule is broken.
pub(crate) fn ending(found: &Contradiction, reasoner: &Reasoner<'_>, start: &Board) -> Step {
    let proof = &found.ending;
    let grounds = Grounds::of([proof].into_iter(), &[], reasoner);
    let teller = Teller { reasoner, start, focus: &grounds.focus };
    let near = grounds.because.first().copied().or(grounds.area.first().map(|&it| it.into()));
    let nudge = near.map_or(WHOLE_BOARD.to_owned(), |near| teller.nudge(proof, near));
    let text = teller.contradiction(proof, !found.steps.is_empty());
    grounds.into_step([text, nudge], technique(proof), proof.cost)
}

/// The only step for a puzzle whose genre sees at a glance that it has no solution.
pub(crate) fn flaw(flaw: &Flaw) -> Step {
    let mut grounds = Grounds::default();
    grounds.rules.insert(flaw.rule());
    grounds.because.extend(flaw.clues().iter().copied().map(Place::Cell));
    grounds.area.extend(flaw.area());
    let near = flaw.clues().first().or(flaw.area().first());
    let nudge = near.map_or(WHOLE_BOARD.to_owned(), |near| format!("Look near {near}."));
    grounds.into_step([story::sentence(flaw.text()), nudge], Technique::Direct, 0)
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
