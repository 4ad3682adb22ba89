//! The values that several results hold.

use std::fmt;

use quadrille_core::{Board, ClueId};
use quadrille_engine::Limits;
use quadrille_tutor::Difficulty;
use serde::{Serialize, Serializer};

/// A solution in any genre. It serialises as a file's `solution` is written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// The marks of a pencil puzzle.
    Board(Board),
    /// The modules of an Ondulo.
    #[cfg(feature = "ondulo")]
    Field(quadrille_ondulo::Field),
}

impl Answer {
    /// The marks, if it is the answer to a pencil puzzle.
    pub fn as_board(&self) -> Option<&Board> {
        match self {
            Answer::Board(board) => Some(board),
            #[cfg(feature = "ondulo")]
            Answer::Field(_) => None,
        }
    }
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Answer::Board(board) => serializer.serialize_str(&board.to_string()),
            #[cfg(feature = "ondulo")]
            Answer::Field(field) => field.serialize(serializer),
        }
    }
}

/// Names one clue in any genre. It serialises as it displays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Clue {
    /// The clue at a place of a pencil puzzle.
    At(ClueId),
    /// A signal of an Ondulo.
    #[cfg(feature = "ondulo")]
    Signal(quadrille_ondulo::Signal),
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Clue::At(clue) => clue.fmt(f),
            #[cfg(feature = "ondulo")]
            Clue::Signal(signal) => signal.fmt(f),
        }
    }
}

impl Serialize for Clue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// How hard a puzzle of any genre is. It displays as `easy (rating 3.20)`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Rating {
    #[cfg_attr(feature = "typescript", tsify(type = "number"))]
    rating: Number,
    difficulty: Difficulty,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(untagged)]
enum Number {
    Hundredths(f64),
    #[cfg(feature = "ondulo")]
    Whole(u32),
}

impl Rating {
    #[cfg(feature = "ondulo")]
    pub(in crate::jobs) fn whole(rating: u32, difficulty: Difficulty) -> Rating {
        Rating { rating: Number::Whole(rating), difficulty }
    }

    /// It grows with difficulty. Ondulo and the pencil genres have different scales.
    pub fn value(self) -> f64 {
        match self.rating {
            Number::Hundredths(value) => value,
            #[cfg(feature = "ondulo")]
            Number::Whole(value) => value.into(),
        }
    }

    /// The level that it falls in.
    pub fn difficulty(self) -> Difficulty {
        self.difficulty
    }
}

impl From<quadrille_tutor::Rating> for Rating {
    fn from(rating: quadrille_tutor::Rating) -> Rating {
        Rating { rating: Number::Hundredths(rating.value()), difficulty: rating.difficulty() }
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimals = if matches!(self.rating, Number::Hundredths(_)) { 2 } else { 0 };
        write!(f, "{} (rating {:.decimals$})", self.difficulty, self.value())
    }
}

/// What a game of Ondulo has cost. It displays as `cost 8, performance 80%`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Score {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(in crate::jobs) signals: Option<Vec<Clue>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(in crate::jobs) rejected: Vec<Answer>,
    pub(in crate::jobs) cost: u32,
    pub(in crate::jobs) performance: u32,
}

impl Score {
    /// What the probes and wrong submissions cost.
    pub fn cost(&self) -> u32 {
        self.cost
    }

    /// The score for winning at that cost, in per cent.
    pub fn performance(&self) -> u32 {
        self.performance
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cost {}, performance {}%", self.cost, self.performance)
    }
}

/// The result of `work` and, if the limits have a clock, the milliseconds that it took.
pub(in crate::jobs) fn timed<T>(limits: &Limits<'_>, work: impl FnOnce() -> T) -> (T, Option<f64>) {
    let before = limits.elapsed();
    let result = work();
    let taken = limits.elapsed().zip(before).map(|(after, before)| after.saturating_sub(before));
    (result, taken.map(|taken| taken.as_micros() as f64 / 1000.0))
}
