//! The jobs for the pencil genres, which are all one to them.

mod attempt;
mod teach;
mod techniques;
mod verify;
mod why;

use quadrille_core::Puzzle;
use quadrille_engine::{Interrupt, Limits, count, solve};
use quadrille_generator::{GenerateError, Request};
use quadrille_tutor::{TutorError, rate};

use super::attempt::Attempt;
use super::family::{Family, Made};
use super::figure::Figure;
use super::load::Loaded;
use super::options::{ExplainOptions, GenerateOptions, HintOptions, SolveOptions, VerifyOptions};
use super::reply::Refusal;
use super::results::checked::Checked;
use super::results::drawn::Drawn;
use super::results::explained::Explained;
use super::results::hinted::Hinted;
use super::results::solved::Solved;
use super::results::techniques::TechniqueEntry;
use super::results::values::{Answer, Rating};
use super::results::verified::{Redundancy, Verified};
use crate::{AnyGenre, AnyPencil, AnyPuzzle, AnyState, PuzzleFile};

impl Family for AnyPencil {
    fn solve(&self, options: &SolveOptions, limits: &Limits<'_>) -> Solved {
        // Telling one solution from several takes a second, whatever is to be counted.
        let found = count(self, options.count.unwrap_or(2).max(2), limits);
        Solved {
            solution: found.solution().cloned().map(Answer::Board),
            other: found.other().cloned().map(Answer::Board),
            figure: found.solution().map(|board| Figure::of(self, board.clone())),
            ..Solved::new(found.verdict(), found.count(), options.count)
        }
    }

    fn verify(&self, loaded: &Loaded, options: &VerifyOptions, limits: &Limits<'_>) -> Verified {
        verify::verify(self, &loaded.file, options, limits)
    }

    fn redundant(&self, limits: &Limits<'_>) -> Result<Redundancy, Interrupt> {
        verify::redundant(self, limits)
    }

    fn rate(&self, limits: &Limits<'_>) -> Result<Rating, Refusal> {
        rate(self, limits).map(Rating::from).map_err(|error| Refusal::of_tutor(error, limits))
    }

    fn progress(
        &self,
        loaded: &Loaded,
        attempt: Option<Attempt>,
        _: &Limits<'_>,
    ) -> Result<Option<AnyState>, Refusal> {
        Ok(attempt::board(self, loaded, attempt)?.map(AnyState::Pencil))
    }

    fn check(&self, loaded: &Loaded, progress: Option<&AnyState>) -> Result<Checked, Refusal> {
        let board = progress.and_then(AnyState::as_pencil).or(loaded.file.solution()).cloned();
        let board = board.ok_or_else(|| {
            loaded.refuse("there is nothing to check: name an attempt, or add a `solution`")
        })?;
        Ok(Checked::new(Puzzle::check(self, &board), Figure::of(self, board), None))
    }

    fn hint(
        &self,
        progress: Option<&AnyState>,
        options: &HintOptions,
        limits: &Limits<'_>,
    ) -> Result<Hinted, Refusal> {
        teach::hint(
            self,
            progress.and_then(AnyState::as_pencil).cloned().unwrap_or_else(|| self.start()),
            options,
            limits,
        )
        .map_err(|error| Refusal::of_tutor(error, limits))
    }

    fn explain(
        &self,
        _: &Loaded,
        options: &ExplainOptions,
        limits: &Limits<'_>,
    ) -> Result<Explained, Refusal> {
        match teach::explain(self, options, limits) {
            Err(TutorError::NoSolution) if !options.rating_only => Ok(why::explain(self, limits)),
            result => result.map_err(|error| Refusal::of_tutor(error, limits)),
        }
    }

    fn depict(
        &self,
        loaded: &Loaded,
        solution: bool,
        limits: &Limits<'_>,
    ) -> Result<Drawn, Refusal> {
        if !solution {
            return Ok(Drawn::new(Some(Figure::blank(self)), None));
        }
        if let Some(given) = loaded.file.solution() {
            let wrong = "the file's `solution` breaks a rule; `quadrille check` shows where";
            let warning = (!Puzzle::check(self, given).is_solved()).then_some(wrong);
            return Ok(Drawn::new(self.given_answer(&loaded.file), warning));
        }
        let found = solve(self, limits);
        let figure = found.solution().map(|board| Figure::of(self, board.clone()));
        Ok(Drawn::of_search(figure, found.verdict()))
    }

    fn blank(&self) -> Figure {
        Figure::blank(self)
    }

    #[cfg(feature = "print")]
    fn on_paper(
        &self,
        answer: &Answer,
        _: Option<quadrille_tutor::Difficulty>,
        _: &Limits<'_>,
    ) -> Result<(AnyPuzzle, Option<Figure>), Refusal> {
        let solved = answer.as_board().map(|board| Figure::of(self, board.clone()));
        Ok((AnyPuzzle::Pencil(self.clone()), solved))
    }

    fn given_answer(&self, file: &PuzzleFile) -> Option<Figure> {
        file.solution().map(|board| Figure::of(self, board.clone()))
    }

    fn techniques(genre: AnyGenre) -> Vec<TechniqueEntry> {
        techniques::techniques(genre)
    }

    fn check_options(options: &GenerateOptions) -> Result<(), &'static str> {
        if options.has_ondulo_option() {
            return Err("--daily and --paper are for Ondulo alone");
        }
        Ok(())
    }

    fn generate(
        genre: AnyGenre,
        options: &GenerateOptions,
        limits: &Limits<'_>,
    ) -> Result<Made, GenerateError> {
        let request = request(genre, options)?;
        let generated = genre.generate(&request, limits)?;
        let mut document = generated.to_document();
        if options.rate && generated.rating().is_none() {
            let rating = rate(generated.puzzle(), limits).map_err(|error| match error {
                TutorError::Interrupted(interrupt) => interrupt.into(),
                _ => GenerateError::Impossible(error.to_string()),
            })?;
            document.set("difficulty", rating.difficulty().name());
        }
        let shortfall = generated.shortfall().map(String::from);
        let puzzle = AnyPuzzle::Pencil(generated.into_puzzle());
        Ok(Made { puzzle, document, flags: request.to_string(), shortfall })
    }
}

fn request(genre: AnyGenre, options: &GenerateOptions) -> Result<Request, GenerateError> {
    let size = options.size.or(genre.usual_size());
    let size =
        size.ok_or_else(|| GenerateError::Impossible("the genre has no generator".into()))?;
    let mut request = Request::new(size, options.seed);
    request = options.difficulty.into_iter().fold(request, Request::with_difficulty);
    request = options.symmetry.into_iter().fold(request, Request::with_symmetry);
    request = options.rooms.into_iter().fold(request, Request::with_rooms);
    request = options.technique.as_deref().into_iter().fold(request, Request::with_technique);
    let settings = options.settings.iter();
    Ok(settings.fold(request, |request, (name, &value)| request.with_setting(name, value)))
}
