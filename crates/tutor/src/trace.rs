//! Where the work of solving a puzzle lies, for the generator. The two crates are released
//! together, and this may change in any release.

use quadrille_core::{Board, Puzzle};
use quadrille_engine::teach::NamedTechnique;
use quadrille_engine::{Limits, Solvable};
use quadrille_grid::Place;

use crate::path::{Deduction, Path, drop_unused};
use crate::rating::{Tally, load_of};
use crate::{Difficulty, Rating, TutorError};

/// The steps of a solve, without their words.
#[derive(Clone, Debug)]
pub struct Trace {
    /// The steps, in order.
    pub steps: Vec<TracedStep>,
    /// The places where no step was found, and a mark of the answer was given away.
    pub given: Vec<Place>,
    tally: Tally,
}

/// One step of a [`Trace`].
#[derive(Clone, Copy, Debug)]
pub struct TracedStep {
    /// The place of its first move.
    pub place: Place,
    /// Its technique, if it has one.
    pub technique: Option<&'static NamedTechnique>,
    /// Its level, as an explanation gives it.
    pub difficulty: Difficulty,
    /// What it adds to the sum behind the rating.
    pub load: f64,
}

impl Trace {
    /// The puzzle's rating, unless something was given away.
    pub fn rating(&self) -> Option<Rating> {
        self.given.is_empty().then(|| self.tally.rating())
    }
}

/// The sum of loads from which a puzzle of this genre is harder than `level`.
pub fn most_load(puzzle: &dyn Solvable, level: Difficulty) -> f64 {
    Tally::new(puzzle.techniques().levels).most_load(level)
}

/// What a [`trace`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tracing {
    /// It supposes nothing, which keeps it quick.
    Plain,
    /// It takes every step but cases and searches, and lists those that an explanation tells.
    Told,
}

/// Solves `puzzle` as [`rate`](crate::rate) does, towards `answer`. Where it is stuck it takes a
/// mark from `answer` and goes on, so there may be other solutions. There are none if it took none.
///
/// # Errors
/// If `answer` is no solution, or the limits are reached.
pub fn trace(
    puzzle: &dyn Solvable,
    answer: &Board,
    tracing: Tracing,
    limits: &Limits<'_>,
) -> Result<Trace, TutorError> {
    let mut path = Path::new(puzzle, &puzzle.start(), answer, false, limits)?;
    path.supposes = tracing != Tracing::Plain;
    let (mut deductions, mut given) = (Vec::new(), Vec::new());
    let mut tally = Tally::new(path.levels());
    loop {
        if let Some(deduction) = path.next_step(false)? {
            tally.add(&deduction);
            deductions.push(deduction);
        } else if let Some(place) = path.give_away()? {
            given.push(place);
        } else {
            break;
        }
    }
    if tracing == Tracing::Told {
        drop_unused(&mut deductions, true, path.reasoner());
    }
    let traced = |deduction: &Deduction| {
        Some(TracedStep {
            place: path.reasoner().meaning(deduction.parts.first()?.0)?.place(),
            technique: deduction.technique,
            difficulty: deduction.difficulty(),
            load: load_of(deduction),
        })
    };
    Ok(Trace { steps: deductions.iter().filter_map(traced).collect(), given, tally })
}
