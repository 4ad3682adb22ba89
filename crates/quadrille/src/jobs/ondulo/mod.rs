//! The jobs for Ondulo.

mod attempt;
mod explain;
mod figures;
mod generate;
mod hint;
pub(crate) mod review;
mod solve;
pub(super) mod techniques;
mod timing;
pub(super) mod tools;
mod verify;
mod why;
pub(crate) mod words;

use quadrille_core::{Puzzle, Report};
use quadrille_engine::{Interrupt, Limits};
use quadrille_generator::GenerateError;
use quadrille_ondulo::Ondulo;

use self::attempt::{answers, wrong_answer};
use self::timing::in_time;
use super::attempt::Attempt;
use super::family::{Family, Made};
use super::figure::Figure;
use super::load::Loaded;
use super::options::{ExplainOptions, GenerateOptions, HintOptions, SolveOptions, VerifyOptions};
use super::reply::{Outcome, Refusal};
use super::results::checked::Checked;
use super::results::drawn::Drawn;
use super::results::explained::Explained;
use super::results::hinted::Hinted;
use super::results::solved::Solved;
use super::results::techniques::TechniqueEntry;
use super::results::values::Rating;
use super::results::verified::{Redundancy, Verified};
use super::words::{NOTHING_TO_DRAW, ONE_OF_SEVERAL, joined};
use crate::{AnyGenre, AnyState, PuzzleFile};

impl Family for Ondulo {
    fn solve(&self, options: &SolveOptions, limits: &Limits<'_>) -> Solved {
        solve::solve(self, options.count, limits)
    }

    fn verify(&self, loaded: &Loaded, options: &VerifyOptions, limits: &Limits<'_>) -> Verified {
        verify::verify(self, &loaded.file, options, limits)
    }

    fn redundant(&self, limits: &Limits<'_>) -> Result<Redundancy, Interrupt> {
        verify::redundant(self, limits)
    }

    fn rate(&self, limits: &Limits<'_>) -> Result<Rating, Refusal> {
        solve::rate(self, limits).map_err(|interrupt| Refusal::interrupted(interrupt, limits))
    }

    fn progress(
        &self,
        loaded: &Loaded,
        attempt: Option<Attempt>,
        limits: &Limits<'_>,
    ) -> Result<Option<AnyState>, Refusal> {
        Ok(attempt::state(self, loaded, attempt, limits)?.map(AnyState::Ondulo))
    }

    fn check(&self, loaded: &Loaded, progress: Option<&AnyState>) -> Result<Checked, Refusal> {
        if let Some(state) = progress.and_then(AnyState::as_ondulo).cloned() {
            let score = self.is_hidden().then(|| solve::score(&state));
            return Ok(Checked::new(Puzzle::check(self, &state), Figure::of(self, state), score));
        }
        let answers = answers(self, &loaded.file);
        let &first = answers.first().ok_or_else(|| {
            loaded
                .refuse("there is nothing to check: name an attempt, or give each module its `at`")
        })?;
        let (field, report) = wrong_answer(self, &answers).unwrap_or((first, Report::solved()));
        let figure = if self.is_hidden() && report.is_solved() {
            Figure::blank(self)
        } else {
            figures::field(self.given(), field)
        };
        Ok(Checked::new(report, figure, None))
    }

    fn hint(
        &self,
        progress: Option<&AnyState>,
        options: &HintOptions,
        limits: &Limits<'_>,
    ) -> Result<Hinted, Refusal> {
        hint::hint(
            self,
            progress.and_then(AnyState::as_ondulo).cloned().unwrap_or_else(|| self.start()),
            options,
            limits,
        )
    }

    fn explain(
        &self,
        loaded: &Loaded,
        options: &ExplainOptions,
        limits: &Limits<'_>,
    ) -> Result<Explained, Refusal> {
        explain::explain(self, attempt::saved(self, loaded, limits)?, options, limits)
    }

    /// A saved game is drawn as it stands, and a solution with the waves of the known signals.
    fn depict(
        &self,
        loaded: &Loaded,
        solution: bool,
        limits: &Limits<'_>,
    ) -> Result<Drawn, Refusal> {
        let state = match attempt::saved(self, loaded, limits) {
            Ok(state) => state.unwrap_or_else(|| self.start()),
            Err(refusal) => {
                return refusal.verdict().map(|it| Drawn::of_search(None, it)).ok_or(refusal);
            }
        };
        let (knowledge, answers) = (state.knowledge(), answers(self, &loaded.file));
        let (field, warning) = match answers.first() {
            _ if !solution => (state.revealed().copied(), None),
            Some(&answer) => {
                let wrong = "the file's answer breaks a rule; `quadrille check` shows where";
                (Some(answer), wrong_answer(self, &answers).map(|_| wrong))
            }
            None => match in_time(limits, || self.given().solutions(2)).as_deref() {
                Err(&interrupt) => return Ok(Drawn::of_search(None, interrupt.into())),
                Ok([]) => (None, Some(NOTHING_TO_DRAW)),
                Ok(&[only]) => (Some(only), None),
                Ok(&[first, ..]) => (Some(first), Some(ONE_OF_SEVERAL)),
            },
        };
        let figure = match field {
            Some(field) => figures::answer(knowledge, field),
            None => figures::with_key(Figure::of(self, state.clone()), knowledge)
                .with_lines([format!("Modules: {}", joined(knowledge.modules()))]),
        };
        let mut drawn = Drawn::new(Some(figure.with_lines(words::signals(knowledge))), warning);
        drawn.outcome = Outcome::passed_if(!solution || field.is_some());
        Ok(drawn)
    }

    fn blank(&self) -> Figure {
        figures::with_key(Figure::blank(self), self.given())
    }

    #[cfg(feature = "print")]
    fn on_paper(
        &self,
        answer: &super::Answer,
        level: Option<quadrille_tutor::Difficulty>,
        limits: &Limits<'_>,
    ) -> Result<(crate::AnyPuzzle, Option<Figure>), Refusal> {
        let &super::Answer::Field(field) = answer else {
            return Ok((crate::AnyPuzzle::Ondulo(self.clone()), None));
        };
        let paper = if self.is_hidden() {
            let fewest =
                generate::fewest_signals(level.or(Some(quadrille_tutor::Difficulty::Medium)));
            timing::until_stopped(limits, |stop| Ondulo::paper_until(field, 0, fewest, stop))
                .map_err(|interrupt| Refusal::interrupted(interrupt, limits))?
        } else {
            self.clone()
        };
        let solved = figures::field(paper.given(), field);
        Ok((crate::AnyPuzzle::Ondulo(paper), Some(solved)))
    }

    fn given_answer(&self, _: &PuzzleFile) -> Option<Figure> {
        self.field().map(|&field| figures::field(self.given(), field))
    }

    fn techniques(_: AnyGenre) -> Vec<TechniqueEntry> {
        techniques::techniques()
    }

    fn check_options(options: &GenerateOptions) -> Result<(), &'static str> {
        generate::check_options(options)
    }

    fn generate(
        _: AnyGenre,
        options: &GenerateOptions,
        limits: &Limits<'_>,
    ) -> Result<Made, GenerateError> {
        generate::generate(options, limits)
    }
}
