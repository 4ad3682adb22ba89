use quadrille_engine::Limits;
use quadrille_grid::Size;
use quadrille_tutor::Difficulty;

use crate::jobs::{GenerateFailure, GenerateOptions, generate};
use crate::{AnyGenre, PuzzleFile};

/// A player's choice of a new puzzle.
#[derive(Clone, Copy, Debug)]
pub struct NewGame {
    genre: AnyGenre,
    /// Absent in a genre whose puzzles all have one size and are drawn at random.
    choices: Option<(Size, Difficulty)>,
    #[cfg(feature = "ondulo")]
    daily: Option<quadrille_ondulo::Date>,
}

impl NewGame {
    /// An easy puzzle of the genre's usual size or, in Ondulo, any hidden field.
    pub fn new(genre: AnyGenre) -> NewGame {
        NewGame {
            genre,
            choices: genre.usual_size().map(|size| (size, Difficulty::Easy)),
            #[cfg(feature = "ondulo")]
            daily: None,
        }
    }

    /// Ondulo's field of this day.
    #[cfg(feature = "ondulo")]
    pub fn daily(date: quadrille_ondulo::Date) -> NewGame {
        NewGame { daily: Some(date), ..NewGame::new(crate::any_ondulo::GENRE) }
    }

    /// Its genre.
    pub fn genre(&self) -> AnyGenre {
        self.genre
    }

    /// Its size and level, if the genre lets the player choose them.
    pub fn choices(&self) -> Option<(Size, Difficulty)> {
        self.choices
    }

    /// Changes its size, its level, or both.
    ///
    /// # Errors
    /// If one is given and the genre has no such choice.
    pub fn with_choices(
        self,
        size: Option<Size>,
        level: Option<Difficulty>,
    ) -> Result<NewGame, GenerateFailure> {
        if self.choices.is_none() && (size.is_some() || level.is_some()) {
            let genre = self.genre.info().name();
            let message = format!("{genre} is played at one size, with no choice of level");
            return Err(GenerateFailure::refused(message));
        }
        let choices = self.choices.map(|was| (size.unwrap_or(was.0), level.unwrap_or(was.1)));
        Ok(NewGame { choices, ..self })
    }

    /// Makes the puzzle, with a title that says how, and without its solution.
    ///
    /// # Errors
    /// If there is no such puzzle, or none was found within the limits.
    pub fn make(&self, seed: u64, limits: &Limits<'_>) -> Result<PuzzleFile, GenerateFailure> {
        let (options, title) = self.options(seed);
        let mut document = generate(self.genre, &options, limits)?.puzzle().to_document();
        document.set("title", title);
        PuzzleFile::from_document_as(document, self.genre)
            .map_err(|error| GenerateFailure::refused(error.to_string()))
    }

    fn options(&self, seed: u64) -> (GenerateOptions, String) {
        let options = GenerateOptions::new(seed);
        #[cfg(feature = "ondulo")]
        if let Some(date) = self.daily {
            return (options.with_daily(date), format!("field of {date}"));
        }
        match self.choices {
            Some((size, level)) => (
                options.with_size(size).with_difficulty(level),
                format!("{level} {size}, seed {seed}"),
            ),
            None => (options, format!("seed {seed}")),
        }
    }
}
