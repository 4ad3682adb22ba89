//! Putting deductions in words. Nothing before this has a sentence in it, and nothing here decides
//! anything by reading one.

mod beats;
mod ending;
mod grounds;
mod marks;
mod named;
mod nudge;
mod paths;
mod places;
mod reasons;
mod story;
mod template;

use std::borrow::Cow;
use std::collections::BTreeSet;

use quadrille_core::checks::counted;
use quadrille_core::{Board, Flaw, Move};
use quadrille_engine::Lit;
use quadrille_engine::reasoning::Reasoner;
use quadrille_grid::{Cell, Place, Size};

use crate::path::{Contradiction, Deduction, Part, Proof};
use crate::step::Obvious;
use crate::{Difficulty, Step, Technique};
use grounds::Grounds;
use nudge::WHOLE_BOARD;

/// What the words of one step are made from.
#[derive(Clone, Copy)]
struct Teller<'a> {
    reasoner: &'a Reasoner<'a>,
    /// The board with only the givens on it.
    start: &'a Board,
    /// The cells of the step's clues. An edge is named as a side of one of these, if it is one.
    focus: &'a [Cell],
}

/// A step that makes no move.
fn bare_step(mut grounds: Grounds, [text, nudge]: [String; 2], technique: Technique) -> Step {
    if grounds.because.is_empty() {
        grounds.because.extend(grounds.area.iter().copied().map(Place::Cell));
    }
    let is_one_rule = technique == Technique::Direct && grounds.rules.len() == 1;
    Step {
        name: grounds.rules.first().filter(|_| is_one_rule).map(|&rule| rule.into()),
        text,
        nudge,
        technique,
        difficulty: Difficulty::Easy,
        moves: Vec::new(),
        because: grounds.because.into_iter().collect(),
        area: grounds.area.into_iter().collect(),
        rules: grounds.rules.into_iter().map(Cow::Borrowed).collect(),
        obvious: Obvious::default(),
    }
}

fn lits(parts: &[Part]) -> Vec<Lit> {
    parts.iter().map(|&(lit, _)| lit).collect()
}

/// A step of an explanation.
pub(crate) fn step(deduction: &Deduction, reasoner: &Reasoner<'_>, start: &Board) -> Step {
    let made = deduction.all_parts().map(|&(lit, _)| lit).collect();
    step_among(deduction, &made, reasoner, start)
}

/// A step that is told together with others. They have `made` some marks between them.
fn step_among(
    deduction: &Deduction,
    made: &BTreeSet<Lit>,
    reasoner: &Reasoner<'_>,
    start: &Board,
) -> Step {
    let moves_of = |parts: &[Part]| {
        let mut moves: Vec<Move> = parts.iter().filter_map(|it| reasoner.meaning(it.0)).collect();
        moves.sort_unstable();
        moves
    };
    let mut moves = moves_of(&deduction.parts);
    let mut own = Grounds::of(deduction, made, reasoner);
    if own.because.is_empty() && own.area.is_empty() {
        // Only the shape of the board is behind it.
        let cells = moves.iter().flat_map(|step| places::cells_at(step.place(), start.size()));
        own.because.extend(cells.map(Place::Cell));
    } else if own.because.is_empty() {
        own.because.extend(own.area.iter().copied().map(Place::Cell));
    }
    let mut grounds = own.clone();
    deduction.obvious.iter().for_each(|(_, proof)| grounds.add(proof, made, reasoner));
    let because = grounds.because.difference(&own.because).copied().collect();
    let obvious = Obvious { moves: moves_of(&deduction.obvious), because };
    let (teller, first) = (Teller { reasoner, start, focus: &own.focus }, &deduction.parts[0].1);
    let words = [teller.tell(deduction), teller.nudge(deduction, moves[0].place())];
    moves.extend(&obvious.moves);
    moves.sort_unstable();
    let technique = match (&deduction.finding, deduction.technique) {
        (Some(found), Some(named)) if named.rules.len() == 1 && found.clues.len() <= 1 => {
            Technique::Direct
        }
        (Some(_), _) => Technique::Combination,
        (None, Some(_)) => technique(first, reasoner).min(Technique::Combination),
        (None, None) => technique(first, reasoner),
    };
    let rule = first.main_link(reasoner).map(|(_, id, _)| reasoner.citation(id).rule);
    let name =
        deduction.technique.map(|it| it.name()).or(rule.filter(|_| technique == Technique::Direct));
    let difficulty = deduction.difficulty();
    let name = name.map(Cow::Borrowed);
    Step { name, moves, obvious, difficulty, ..bare_step(grounds, words, technique) }
}

/// The deductions of a hint as one step, which is named after the first.
pub(crate) fn hint(
    deductions: &[Deduction],
    reasoner: &Reasoner<'_>,
    start: &Board,
) -> Option<Step> {
    fn merge<T: Ord>(list: &mut Vec<T>, more: Vec<T>) {
        list.extend(more);
        list.sort_unstable();
        list.dedup();
    }
    let made = deductions.iter().flat_map(Deduction::all_parts).map(|&(lit, _)| lit).collect();
    let steps = deductions.iter().map(|deduction| step_among(deduction, &made, reasoner, start));
    let mut hint = steps.reduce(|mut hint, step| {
        hint.text = format!("{} {}", hint.text, step.text);
        hint.technique = hint.technique.max(step.technique).max(Technique::Combination);
        hint.difficulty = hint.difficulty.max(step.difficulty);
        merge(&mut hint.moves, step.moves);
        merge(&mut hint.because, step.because);
        merge(&mut hint.area, step.area);
        merge(&mut hint.rules, step.rules);
        merge(&mut hint.obvious.moves, step.obvious.moves);
        hint
    })?;
    // The player has not marked them, and needs to see why they hold.
    hint.obvious.because.clear();
    let obvious: Vec<Lit> = deductions.iter().flat_map(|it| lits(&it.obvious)).collect();
    hint.text += &Teller { reasoner, start, focus: &[] }.taken_as_read(&obvious);
    Some(hint)
}

/// The last step of a contradiction, which says what rule is broken.
pub(crate) fn ending(found: &Contradiction, reasoner: &Reasoner<'_>, start: &Board) -> Step {
    let (proof, mut grounds) = (&found.ending, Grounds::default());
    grounds.add(proof, &BTreeSet::new(), reasoner);
    let teller = Teller { reasoner, start, focus: &grounds.focus };
    let near = grounds.because.first().copied().or(grounds.area.first().map(|&it| it.into()));
    let nudge =
        near.map_or(WHOLE_BOARD.to_owned(), |near| story::sentence(&teller.look(proof, near)));
    let text = teller.contradiction(proof, !found.steps.is_empty());
    let difficulty = Difficulty::of_cost(proof.cost);
    Step { difficulty, ..bare_step(grounds, [text, nudge], technique(proof, reasoner)) }
}

/// The only step for a puzzle whose genre sees at a glance that it has no solution.
pub(crate) fn flaw(flaw: &Flaw) -> Step {
    let mut grounds = Grounds::default();
    grounds.rules.insert(flaw.rule());
    grounds.because.extend(flaw.clues().iter().copied().map(Place::Cell));
    grounds.area.extend(flaw.area());
    let near = flaw.clues().first().or(flaw.area().first());
    let nudge = near.map_or(WHOLE_BOARD.to_owned(), |near| format!("Look near {near}."));
    bare_step(grounds, [story::sentence(flaw.text()), nudge], Technique::Direct)
}

fn technique(proof: &Proof, reasoner: &Reasoner<'_>) -> Technique {
    match proof.supposed {
        Some(_) if proof.links.is_empty() => Technique::Search,
        _ if proof.cases().next().is_some() => Technique::Cases,
        _ if proof.supposes(reasoner) => Technique::Supposition,
        _ if proof.voices.len() <= 1 => Technique::Direct,
        _ => Technique::Combination,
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
