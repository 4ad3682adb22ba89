//! Verifying a puzzle for a booklet.

use quadrille_core::Problem;
use quadrille_engine::Limits;
use quadrille_tutor::Difficulty;
use serde::Serialize;

use crate::jobs::family::family;
use crate::jobs::figure::Figure;
use crate::jobs::load::{self, Solution};
use crate::jobs::options::VerifyOptions;
use crate::jobs::reply::{JobOutput, JobResult, Outcome};
use crate::jobs::results::values::Answer;
use crate::jobs::source::Source;
use crate::{AnyGenre, AnyPuzzle, Judgement};

/// The result of [`printable`].
#[derive(Clone, Debug, Serialize)]
pub struct Printable {
    verdict: Judgement,
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<Difficulty>,
    #[serde(skip)]
    outcome: Outcome,
    #[serde(skip)]
    warnings: Vec<Problem>,
    #[serde(skip)]
    pub(super) genre: AnyGenre,
    /// As it is printed.
    #[serde(skip)]
    pub(super) puzzle: AnyPuzzle,
    #[serde(skip)]
    pub(super) fingerprint: u64,
    /// These two are there if it passes.
    #[serde(skip)]
    pub(super) answer: Option<Answer>,
    #[serde(skip)]
    pub(super) solution: Option<Figure>,
}

/// Verifies a puzzle for [`booklet`](super::booklet), and finds its level: the file's `difficulty` if
/// that is one of the four, and else the tutor's rating. An Ondulo field to probe becomes signals to
/// solve on paper.
///
/// # Errors
/// If the source is invalid, or is a saved game whose field is hidden.
pub fn printable(source: &Source, limits: &Limits<'_>) -> JobResult<Printable> {
    load::run(source, Solution::Read, |loaded| {
        let (file, original) = (&loaded.file, loaded.file.puzzle());
        let verified = family(original).verify(loaded, &VerifyOptions::new(), limits);
        let declared = file.document().text("difficulty").and_then(|word| {
            Difficulty::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(word.trim()))
        });
        let mut printable = Printable {
            verdict: verified.judgement(),
            difficulty: None,
            outcome: verified.outcome(),
            warnings: Vec::new(),
            genre: file.genre(),
            puzzle: original.clone(),
            fingerprint: original.fingerprint(),
            answer: None,
            solution: None,
        };
        if !verified.judgement().passes() {
            return Ok(printable);
        }
        let hidden = "this is a saved game, and a booklet would give its hidden field away";
        let answer = verified.solution().ok_or_else(|| loaded.refuse(hidden))?;
        let (puzzle, solution) = family(original).on_paper(answer, declared, limits)?;
        printable.difficulty = declared.filter(|_| puzzle == *original);
        if printable.difficulty.is_none() {
            match family(&puzzle).rate(&limits.restarted(limits.timeout())) {
                Ok(rating) => printable.difficulty = Some(rating.difficulty()),
                Err(why) => printable.warnings.push(Problem::new(format!(
                    "it is printed without a level, since it could not be rated: {why}"
                ))),
            }
        }
        Ok(Printable { puzzle, answer: Some(answer.clone()), solution, ..printable })
    })
}

impl Printable {
    /// The verdict. A booklet takes only puzzles that pass.
    pub fn judgement(&self) -> Judgement {
        self.verdict
    }

    /// The level that is printed with it.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.difficulty
    }

    /// Sorts by level, with the unrated last, and then by size.
    pub(super) fn hardness(&self) -> (bool, Option<Difficulty>, usize) {
        let area = self.solution.as_ref().map_or(0, |figure| figure.scene().size().area());
        (self.difficulty.is_none(), self.difficulty, area)
    }
}

impl JobOutput for Printable {
    fn outcome(&self) -> Outcome {
        self.outcome
    }

    fn take_warnings(&mut self) -> Vec<Problem> {
        std::mem::take(&mut self.warnings)
    }
}
