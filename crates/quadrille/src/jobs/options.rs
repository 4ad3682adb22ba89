//! What can be asked of each job. `new` gives what its command does without flags.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use quadrille_core::Language;
use quadrille_engine::Limits;
use quadrille_generator::{ClueSymmetry, Difficulty, RoomShape};
use quadrille_grid::Size;
use quadrille_render::Terminal;

pub(super) const USUAL_DIAGNOSIS_TIME: Duration = Duration::from_secs(10);

/// The options of [`solve`](super::solve).
#[derive(Clone, Debug, Default)]
pub struct SolveOptions {
    pub(super) count: Option<u64>,
}

impl SolveOptions {
    /// Find a solution, and whether there is a second.
    pub fn new() -> SolveOptions {
        SolveOptions::default()
    }

    /// Also counts the solutions, up to this many.
    #[must_use]
    pub fn with_count(self, most: impl Into<Option<u64>>) -> SolveOptions {
        SolveOptions { count: most.into() }
    }
}

/// The options of [`verify`](super::verify).
#[derive(Clone, Debug, Default)]
pub struct VerifyOptions {
    diagnose: bool,
    diagnosis_timeout: Option<Duration>,
    pub(super) redundant: bool,
    pub(super) rate: bool,
}

impl VerifyOptions {
    /// Give the verdict alone.
    pub fn new() -> VerifyOptions {
        VerifyOptions::default()
    }

    /// Whether to find out why a puzzle has several solutions or none.
    #[must_use]
    pub fn with_diagnosis(self, diagnose: bool) -> VerifyOptions {
        VerifyOptions { diagnose, ..self }
    }

    /// The time for a diagnosis. Unless this is set it is ten seconds, or the timeout of the limits if
    /// that is less. Limits without a clock put no time on it.
    #[must_use]
    pub fn with_diagnosis_timeout(self, timeout: impl Into<Option<Duration>>) -> VerifyOptions {
        VerifyOptions { diagnosis_timeout: timeout.into(), ..self }
    }

    /// Whether to list the clues that could each be dropped from a puzzle that passes.
    #[must_use]
    pub fn with_redundant(self, redundant: bool) -> VerifyOptions {
        VerifyOptions { redundant, ..self }
    }

    /// Whether to rate a puzzle that passes.
    #[must_use]
    pub fn with_rating(self, rate: bool) -> VerifyOptions {
        VerifyOptions { rate, ..self }
    }

    /// Runs `diagnose` in its own time, if a diagnosis is wanted.
    pub(super) fn diagnosis<T>(
        &self,
        limits: &Limits<'_>,
        diagnose: impl FnOnce(&Limits<'_>) -> T,
    ) -> Option<T> {
        let timeout = self.diagnosis_timeout.unwrap_or(limits.timeout().min(USUAL_DIAGNOSIS_TIME));
        // A bug in the diagnosis must not cost the verdict.
        let run = || catch_unwind(AssertUnwindSafe(|| diagnose(&limits.restarted(timeout)))).ok();
        self.diagnose.then(run).flatten()
    }
}

/// The options of [`hint`](super::hint).
#[derive(Clone, Debug, Default)]
pub struct HintOptions {
    pub(super) nudge: bool,
}

impl HintOptions {
    /// Give the whole hint.
    pub fn new() -> HintOptions {
        HintOptions::default()
    }

    /// Whether to say only where to look, and give no move or mistake away.
    #[must_use]
    pub fn with_nudge(self, nudge: bool) -> HintOptions {
        HintOptions { nudge }
    }
}

/// The options of [`explain`](super::explain).
#[derive(Clone, Debug, Default)]
pub struct ExplainOptions {
    pub(super) rating_only: bool,
}

impl ExplainOptions {
    /// Give the steps and the rating.
    pub fn new() -> ExplainOptions {
        ExplainOptions::default()
    }

    /// Whether to leave out the steps and the solution.
    #[must_use]
    pub fn with_rating_only(self, rating_only: bool) -> ExplainOptions {
        ExplainOptions { rating_only }
    }
}

/// The options of [`draw`](super::draw).
#[derive(Clone, Debug, Default)]
pub struct DrawOptions {
    pub(super) solution: bool,
    pub(super) svg: bool,
    pub(super) coordinates: bool,
    pub(super) terminal: Terminal,
    pub(super) mono: bool,
    pub(super) language: Language,
    #[cfg(feature = "print")]
    pub(super) file: Option<super::FileFormat>,
}

impl DrawOptions {
    /// Draw the puzzle as plain text.
    pub fn new() -> DrawOptions {
        DrawOptions::default()
    }

    /// Whether to draw the answer: the file's own, or else the solver's.
    #[must_use]
    pub fn with_solution(self, solution: bool) -> DrawOptions {
        DrawOptions { solution, ..self }
    }

    /// Whether to draw as SVG.
    #[must_use]
    pub fn with_svg(self, svg: bool) -> DrawOptions {
        DrawOptions { svg, ..self }
    }

    /// Whether to number the rows and columns.
    #[must_use]
    pub fn with_coordinates(self, coordinates: bool) -> DrawOptions {
        DrawOptions { coordinates, ..self }
    }

    /// The colour, characters and width of a drawing in text.
    #[must_use]
    pub fn with_terminal(self, terminal: Terminal) -> DrawOptions {
        DrawOptions { terminal, ..self }
    }

    /// Whether a picture, as opposed to text, is in black, white and greys.
    #[must_use]
    pub fn with_mono(self, mono: bool) -> DrawOptions {
        DrawOptions { mono, ..self }
    }

    /// The language of a picture's legend.
    #[must_use]
    pub fn with_language(self, language: Language) -> DrawOptions {
        DrawOptions { language, ..self }
    }

    /// Draws a file of this format in place of text or SVG. A title that the built-in font cannot
    /// write is looked up in the system's fonts.
    #[cfg(feature = "print")]
    #[must_use]
    pub fn with_file(self, format: impl Into<Option<super::FileFormat>>) -> DrawOptions {
        DrawOptions { file: format.into(), ..self }
    }
}

/// What [`convert`](super::convert) writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Target {
    /// A puzzle file, with its columns aligned and its metadata kept.
    Toml,
    /// One line of a collection.
    Json,
    /// A link to puzz.link.
    Link,
    /// A link to solve on Penpa+, which checks the answer if the puzzle passes `verify`.
    Penpa,
}

/// The options of [`generate`](super::generate). With one release, equal options give equal puzzles.
#[derive(Clone, Debug, Default)]
pub struct GenerateOptions {
    pub(super) seed: u64,
    pub(super) size: Option<Size>,
    pub(super) difficulty: Option<Difficulty>,
    pub(super) rate: bool,
    pub(super) symmetry: Option<ClueSymmetry>,
    pub(super) settings: BTreeMap<String, u32>,
    pub(super) rooms: Option<RoomShape>,
    pub(super) technique: Option<String>,
    pub(super) paper: bool,
    #[cfg(feature = "ondulo")]
    pub(super) daily: Option<quadrille_ondulo::Date>,
}

impl GenerateOptions {
    /// A puzzle of the genre's usual size from this seed, at whatever level comes out.
    pub fn new(seed: u64) -> GenerateOptions {
        GenerateOptions { seed, ..GenerateOptions::default() }
    }

    /// Asks for this size.
    #[must_use]
    pub fn with_size(self, size: impl Into<Option<Size>>) -> GenerateOptions {
        GenerateOptions { size: size.into(), ..self }
    }

    /// Asks for a puzzle that is rated at this level.
    #[must_use]
    pub fn with_difficulty(self, difficulty: impl Into<Option<Difficulty>>) -> GenerateOptions {
        GenerateOptions { difficulty: difficulty.into(), ..self }
    }

    /// Whether to give the puzzle's `difficulty` even if no level is asked for.
    #[must_use]
    pub fn with_rating(self, rate: bool) -> GenerateOptions {
        GenerateOptions { rate, ..self }
    }

    /// Asks for this symmetry of the clues in place of the genre's usual one.
    #[must_use]
    pub fn with_symmetry(self, symmetry: impl Into<Option<ClueSymmetry>>) -> GenerateOptions {
        GenerateOptions { symmetry: symmetry.into(), ..self }
    }

    /// Sets an option of the genre's own, by its key in puzzle files: `stars` or `digits`.
    #[must_use]
    pub fn with_setting(mut self, name: &str, value: impl Into<Option<u32>>) -> GenerateOptions {
        match value.into() {
            Some(value) => self.settings.insert(name.to_owned(), value),
            None => self.settings.remove(name),
        };
        self
    }

    /// Asks for rooms of this shape. Heyawacky takes it.
    #[must_use]
    pub fn with_rooms(self, rooms: impl Into<Option<RoomShape>>) -> GenerateOptions {
        GenerateOptions { rooms: rooms.into(), ..self }
    }

    /// Asks for a pencil puzzle that drills the technique with this id.
    #[must_use]
    pub fn with_technique<'a>(self, name: impl Into<Option<&'a str>>) -> GenerateOptions {
        GenerateOptions { technique: name.into().map(String::from), ..self }
    }

    /// Whether an Ondulo is to be signals to solve on paper, rather than a field to probe.
    #[must_use]
    pub fn with_paper(self, paper: bool) -> GenerateOptions {
        GenerateOptions { paper, ..self }
    }

    /// Asks for Ondulo's field of this day, whatever the seed.
    #[cfg(feature = "ondulo")]
    #[must_use]
    pub fn with_daily(self, date: impl Into<Option<quadrille_ondulo::Date>>) -> GenerateOptions {
        GenerateOptions { daily: date.into(), ..self }
    }

    pub(super) fn has_ondulo_option(&self) -> bool {
        #[cfg(feature = "ondulo")]
        if self.daily.is_some() {
            return true;
        }
        self.paper
    }
}
