//! Why a pencil puzzle has no solution: the tutor's argument, and the clues at fault.

use std::collections::BTreeSet;

use quadrille_core::scene::Highlight;
use quadrille_core::{ClueId, Pencil, Puzzle};
use quadrille_engine::Limits;
use quadrille_grid::Place;
use quadrille_tutor::{Refutation, Technique, refute};

use crate::diagnosis::{Details, conflict};
use crate::jobs::figure::Figure;
use crate::jobs::options::USUAL_DIAGNOSIS_TIME;
use crate::jobs::results::explained::Explained;
use crate::jobs::results::shortfall::Shortfall;
use crate::jobs::results::step::Step;
use crate::jobs::results::values::Clue;
use crate::jobs::results::verified::Verified;
use crate::jobs::words::{NO_SOLUTION, first_few};
use crate::{AnyPencil, AnyPuzzle};

const AT_FAULT: &str = "part of the contradiction";

/// The tutor's argument, if it finds one.
pub(super) fn argument(
    puzzle: &AnyPencil,
    limits: &Limits<'_>,
    shortfall: &mut Shortfall,
) -> Option<Refutation> {
    let missing =
        |interrupt| shortfall.add("The search for an argument was not finished.", interrupt);
    let found = refute(puzzle, limits).map_err(missing).ok()??;
    if let Some(interrupt) = found.interrupt() {
        shortfall.add("There may be a shorter argument.", interrupt);
    }
    Some(found)
}

/// The places that an argument rests on. Its clues are among them.
pub(super) fn suspects(argument: Option<&Refutation>) -> Vec<Place> {
    let steps = argument.into_iter().flat_map(Refutation::steps);
    let places: BTreeSet<Place> = steps.flat_map(|step| step.because()).copied().collect();
    places.into_iter().collect()
}

pub(super) fn explain(puzzle: &AnyPencil, limits: &Limits<'_>) -> Explained {
    let (mut shortfall, mut details) = (Shortfall::default(), Details::default());
    let argument = argument(puzzle, limits, &mut shortfall);
    // The steps are what was asked for, so the clues get no more time than in a diagnosis.
    let left = limits.timeout().saturating_sub(limits.elapsed().unwrap_or_default());
    let limits = limits.restarted(left.min(USUAL_DIAGNOSIS_TIME));
    let conflict = conflict(puzzle, &suspects(argument.as_ref()), &limits, &mut details);
    shortfall.add_gaps(&details.gaps);
    let why = Why { puzzle, argument, conflict, parts: details.parts };
    let steps = why.argument.iter().flat_map(Refutation::steps).cloned().map(Step::from).collect();
    let mut explained =
        Explained::refuted(AnyPuzzle::Pencil(puzzle.clone()), steps, why.sentences(), &shortfall);
    explained.last_figure = Some(match &why.argument {
        Some(argument) if argument.steps().len() > 1 => end_figure(puzzle, argument),
        _ => why.figure(),
    });
    explained
}

/// What was found out in time.
pub(super) struct Why<'a> {
    pub(super) puzzle: &'a AnyPencil,
    pub(super) argument: Option<Refutation>,
    pub(super) conflict: Option<Vec<Place>>,
    /// See [`Details::parts`].
    pub(super) parts: Vec<String>,
}

impl Why<'_> {
    pub(super) fn describe(&self, verified: &mut Verified) {
        let clue = |&place| Clue::At(ClueId::at(place));
        verified.why = self.sentences();
        verified.conflict = self.conflict.as_ref().map(|places| places.iter().map(clue).collect());
        verified.figures = vec![self.figure()];
        let with_moves = self.short().filter(|argument| argument.steps().len() > 1);
        verified.figures.extend(with_moves.map(|argument| end_figure(self.puzzle, argument)));
    }

    fn short(&self) -> Option<&Refutation> {
        self.argument.as_ref().filter(|argument| argument.is_short())
    }

    /// The conflict, unless it has the cells of regions and the like for want of clues to drop.
    fn clues(&self) -> Option<&[Place]> {
        let conflict = self.conflict.as_deref()?;
        let first = *conflict.first()?;
        self.puzzle.clue_ids().iter().any(|clue| clue.place() == first).then_some(conflict)
    }

    fn sentences(&self) -> Vec<String> {
        let Some(short) = self.short() else {
            let excuse = match self.argument {
                Some(_) => "; `explain` gives a long one",
                None => ", but trying every way shows that none works",
            };
            return vec![self.blame(), format!("No short argument was found{excuse}.")];
        };
        // An argument names a lone clue anyway, but may only allude to those that stand in the way.
        let blame = self
            .clues()
            .filter(|clues| clues.len() > 1 && self.rests_on(clues))
            .map(|_| self.blame());
        let told = short.steps().iter().flat_map(|step| match step.technique() {
            Technique::Supposition => vec![step.text()],
            _ => step.text().split_inclusive(". ").map(str::trim_end).collect(),
        });
        blame.into_iter().chain(told.map(String::from)).collect()
    }

    /// Whether the argument uses no other clues. The shortest may rest on another contradiction.
    fn rests_on(&self, clues: &[Place]) -> bool {
        let suspects = suspects(self.short());
        let mut places = self.puzzle.clue_ids().into_iter().map(ClueId::place);
        places.all(|place| clues.contains(&place) || suspects.binary_search(&place).is_err())
    }

    fn blame(&self) -> String {
        match (self.clues(), self.conflict.as_deref()) {
            (Some([place]), _) => format!("The clue at {place} cannot be met."),
            (Some(clues), _) => format!("These clues contradict each other: {}.", first_few(clues)),
            (_, None) => NO_SOLUTION.to_owned(),
            (_, Some([])) => "The grid has no solution, whatever its clues say.".to_owned(),
            (_, Some(cells)) if self.parts.is_empty() => {
                format!(
                    "What the rules ask of these cells cannot all be met: {}.",
                    first_few(cells)
                )
            }
            _ => format!(
                "What the rules ask of these cannot all be met: {}.",
                first_few(&self.parts)
            ),
        }
    }

    /// The puzzle with the clues at fault marked. The regions and rows of a conflict can cover the
    /// board, so without such clues it shows where the argument ends.
    fn figure(&self) -> Figure {
        let broken = self.short().and_then(|argument| argument.steps().last()).map(broken_at);
        let places = self.clues().map(<[Place]>::to_vec).or(broken.filter(|it| !it.is_empty()));
        let places = places.or(self.conflict.clone()).unwrap_or_default();
        // A mark on every cell would point at nothing.
        let is_everywhere = self.clues().is_none()
            && self.puzzle.size().cells().map(Place::from).collect::<BTreeSet<_>>()
                == places.iter().copied().collect();
        marked(Figure::blank(self.puzzle), if is_everywhere { Vec::new() } else { places })
    }
}

fn broken_at(ending: &quadrille_tutor::Step) -> Vec<Place> {
    ending.because().iter().copied().chain(ending.area().iter().map(|&it| it.into())).collect()
}

/// The board that the argument leads to, marked where it breaks a rule.
fn end_figure(puzzle: &AnyPencil, argument: &Refutation) -> Figure {
    let mut board = puzzle.start();
    for &step in argument.steps().iter().flat_map(|step| step.moves()) {
        let applied = board.apply(step);
        debug_assert_eq!(applied, Ok(()));
    }
    let places = argument.steps().last().map(broken_at).unwrap_or_default();
    marked(Figure::of(puzzle, board).with_caption("Where it leads"), places)
}

fn marked(figure: Figure, places: Vec<Place>) -> Figure {
    if places.is_empty() {
        return figure;
    }
    figure.with_marks(places, Highlight::Fault).with_legend(Highlight::Fault, AT_FAULT)
}
