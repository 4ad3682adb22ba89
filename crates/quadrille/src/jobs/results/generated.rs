use quadrille_core::{Document, Value};
use quadrille_engine::Limits;
use quadrille_generator::GenerateError;
use serde::Serialize;

use crate::jobs::family::Made;
use crate::jobs::options::GenerateOptions;
use crate::jobs::reply::Outcome;
use crate::{AnyGenre, AnyPuzzle};

/// The result of [`generate`](crate::jobs::generate). It serialises as its document.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct NewPuzzle {
    document: Document,
    #[serde(skip)]
    id: String,
    #[serde(skip)]
    puzzle: AnyPuzzle,
    #[serde(skip)]
    shortfall: Option<String>,
}

impl NewPuzzle {
    /// Puts before the keys of `made` those that say what the puzzle is and how to make it again.
    pub(in crate::jobs) fn new(made: Made, options: &GenerateOptions) -> NewPuzzle {
        let Made { puzzle, document: made, flags, shortfall } = made;
        let genre = puzzle.info().id();
        let parts = [
            Some(genre.to_owned()),
            options.paper.then(|| "paper".to_owned()),
            options.size.map(|size| size.to_string()),
            options.difficulty.map(|level| level.to_string()),
            options.technique.clone(),
            Some(made.text("date").map_or(options.seed.to_string(), String::from)),
        ];
        let id = parts.into_iter().flatten().collect::<Vec<_>>().join("-");
        let mut document = Document::new(genre);
        document.set("id", id.as_str());
        document.set("author", format!("Quadrille generator {}", env!("CARGO_PKG_VERSION")));
        document.set("source", format!("quadrille generate {genre} {flags}"));
        let (about, clues): (Vec<_>, Vec<_>) =
            made.iter().partition(|(key, _)| Document::METADATA.contains(key));
        about.into_iter().chain(clues).for_each(|(key, value)| document.set(key, value.clone()));
        NewPuzzle { document, id, puzzle, shortfall }
    }

    /// `document` is the draft's, and `id` will do as a file's name.
    pub(in crate::jobs) fn completed(
        puzzle: AnyPuzzle,
        document: Document,
        id: String,
    ) -> NewPuzzle {
        NewPuzzle { document, id, puzzle, shortfall: None }
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &AnyPuzzle {
        &self.puzzle
    }

    /// A name such as `masyu-8x8-easy-42`, which will do for a file. It is the document's `id` too,
    /// unless a draft had its own.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The puzzle with its `solution`, and as its `source` the command that makes it again.
    pub fn document(&self) -> &Document {
        &self.document
    }

    /// For a drill that is only the best try, how it falls short.
    pub fn shortfall(&self) -> Option<&str> {
        self.shortfall.as_deref()
    }

    /// The document as a puzzle file.
    pub fn to_toml(&self) -> String {
        let mut document = self.document.clone();
        // An Ondulo file needs no `solution`: the places in `modules` say it.
        if !matches!(document.get("solution"), Some(Value::Layer(_))) {
            document.remove("solution");
        }
        document.to_toml()
    }
}

/// Why [`generate`](crate::jobs::generate) made no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct GenerateFailure {
    message: String,
    cause: GenerateError,
}

impl GenerateFailure {
    pub(crate) fn refused(message: impl Into<String>) -> GenerateFailure {
        let message = message.into();
        GenerateFailure { cause: GenerateError::Impossible(message.clone()), message }
    }

    pub(in crate::jobs) fn new(
        genre: AnyGenre,
        options: &GenerateOptions,
        cause: GenerateError,
        limits: &Limits<'_>,
    ) -> GenerateFailure {
        let level = options.difficulty.map(|level| format!("{level} ")).unwrap_or_default();
        let size = options.size.or(genre.usual_size());
        let size = size.map(|size| format!("{size} ")).unwrap_or_default();
        let why = match cause {
            GenerateError::Interrupted(interrupt) => limits.describe(interrupt).to_owned(),
            _ => cause.to_string(),
        };
        let message = format!("no {level}{size}{} was made: {why}", genre.info().name());
        GenerateFailure { message, cause }
    }

    /// What went wrong, without the name of what was to be made.
    pub fn cause(&self) -> &GenerateError {
        &self.cause
    }

    /// Whether the request was invalid, or the search for a puzzle gave up.
    pub fn outcome(&self) -> Outcome {
        match self.cause {
            GenerateError::Interrupted(_) | GenerateError::NotFound { .. } => Outcome::Interrupted,
            _ => Outcome::Invalid,
        }
    }
}
