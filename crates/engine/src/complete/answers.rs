//! Finding the answers that a draft allows.

use quadrille_core::{AnswerKind, Board, Mark, Move, Pencil, Puzzle, Scene, Violations};
use quadrille_grid::{Cell, Place, Size};

use super::Spec;
use crate::limits::Budget;
use crate::model::{Answers, Built, Meaning, Mode};
use crate::propose::Dice;
use crate::search::Search;
use crate::solve::with_solutions;
use crate::{Interrupt, Limits, Lit, Model, Solvable};

/// A draft as a puzzle whose solutions are the answers that it can be completed for.
#[allow(missing_debug_implementations, reason = "it holds a closure")]
pub struct Loose<'a> {
    /// The draft, read as a puzzle.
    pub puzzle: &'a dyn Solvable,
    /// What it leaves open.
    pub spec: &'a Spec,
    /// The genre's [`UNDER_CLUE`](super::Complete::UNDER_CLUE).
    pub under_clue: Option<Mark>,
    /// The genre's [`loose_model`](super::Complete::loose_model).
    pub rules: &'a dyn Fn(&mut Model<'_>),
}

impl Loose<'_> {
    /// An answer that is close to `guide`, or else a random one. `None` if there is none.
    ///
    /// # Errors
    /// If the limits are reached first.
    pub fn answer(
        &self,
        guide: Option<&Board>,
        dice: &mut Dice,
        limits: &Limits<'_>,
    ) -> Result<Option<Board>, Interrupt> {
        with_solutions(self, Some(&self.spec.picture), limits, |solutions| {
            solutions.prefer(preferences(solutions.answers, guide, 0, dice));
            solutions.next()
        })
    }

    /// An answer that differs from `answer` near `at`, and only within `reach` rows and columns.
    pub fn answer_near(
        &self,
        answer: &Board,
        (at, reach): (Cell, usize),
        dice: &mut Dice,
        limits: &Limits<'_>,
    ) -> Option<Board> {
        const TRIES: usize = 3;
        let apart = |place: Place| {
            let (a, b) = (at.centre(), place.centre());
            a.row().abs_diff(b.row()).max(a.col().abs_diff(b.col()))
        };
        let (givens, mut start) = (self.start(), answer.clone());
        for place in answer.places().filter(|&place| apart(place) <= 2 * reach) {
            if [&givens, &self.spec.picture].iter().all(|it| it.get(place) == Mark::Undecided) {
                start.apply(Move::Set(place, Mark::Undecided)).ok()?;
            }
        }
        let model = Model::starting_from(start, None, self, Mode::Plain(0), Budget::new(limits));
        let Built { propagation, mut answers, budget, .. } = model.build().ok()?;
        answers.is_worth_probing = false;
        let Search::Open(mut sat) = Search::new(propagation, &answers, &budget).ok()? else {
            return None;
        };
        let mut marks = answers.saying(answer);
        marks.retain(|&(_, lit)| sat.certain().is_open(lit));
        marks.sort_by_cached_key(|&(place, _)| 2 * apart(place) + dice.below(9));
        for &(_, lit) in marks.iter().take(TRIES) {
            let noise = 15 * dice.below(3);
            sat.prefer(preferences(&answers, Some(answer), noise, dice));
            if sat.solve(&[!lit]).ok()? {
                return Some(answers.board(sat.trail()));
            }
        }
        None
    }
}

/// The values to try first: those of `guide`, but for so many in a hundred that are random.
fn preferences(
    answers: &Answers,
    guide: Option<&Board>,
    noise: usize,
    dice: &mut Dice,
) -> Vec<Lit> {
    let preferences =
        answers.list.iter().filter(|answer| ![Lit::TRUE, Lit::FALSE].contains(&answer.lit));
    let preferences = preferences.map(|answer| {
        let guide = guide.filter(|_| !dice.percent(noise));
        answer.lit.when(match (answer.meaning, guide) {
            (Meaning::MarkOrEmpty(mark) | Meaning::OneOf(mark), Some(guide)) => {
                guide.get(answer.place) == mark
            }
            (Meaning::MarkOrEmpty(_), None) => dice.percent(50),
            (Meaning::OneOf(_), None) => dice.percent(20),
            (Meaning::Unlisted | Meaning::Link, _) => false,
        })
    });
    preferences.collect()
}

impl Pencil for Loose<'_> {
    fn size(&self) -> Size {
        self.puzzle.size()
    }

    fn answer_kind(&self) -> AnswerKind {
        self.puzzle.answer_kind()
    }

    fn given(&self, cell: Cell) -> Option<Mark> {
        self.puzzle.given(cell).or(self.under_clue.filter(|_| self.spec.is_open(cell)))
    }

    /// The rules are checked once the clues are filled in.
    fn find_violations(&self, _: &Board, _: &mut Violations) {}

    fn draw_clues(&self, board: &Board, scene: &mut Scene) {
        self.puzzle.draw_clues(board, scene);
    }
}

impl Solvable for Loose<'_> {
    fn model(&self, model: &mut Model<'_>) {
        (self.rules)(model);
    }
}

/// How far a puzzle is from having only its answer.
#[derive(Debug)]
pub struct Survey {
    /// How many marks of the answer short suppositions do not prove.
    pub unproved: usize,
    /// Some other solutions. There are none only if it is unique.
    pub rivals: Vec<Board>,
}

/// Surveys `puzzle`, of which `answer` is a solution, for up to `most` rivals.
///
/// # Errors
/// If the limits are reached first.
pub fn survey(
    puzzle: &dyn Solvable,
    answer: &Board,
    most: usize,
    limits: &Limits<'_>,
) -> Result<Survey, Interrupt> {
    with_solutions(puzzle, None, limits, |solutions| {
        let marks = solutions.answers.saying(answer).into_iter();
        let unproved = marks.filter(|&(_, lit)| !solutions.is_certain(lit)).count();
        Ok(Survey { unproved, rivals: solutions.rivals(answer, most)? })
    })
}
