use std::fmt;
use std::str::FromStr;

use quadrille_core::{Board, Puzzle};
use quadrille_engine::teach::NamedTechnique;
use quadrille_engine::{Limits, Solvable, forced};
use serde::{Deserialize, Serialize};

use crate::TutorError;
use crate::path::{Deduction, Path};

/// The ratings from which a puzzle is medium, hard and expert.
const THRESHOLDS: [f64; 3] = [4.8, 5.7, 7.5];

/// How hard a puzzle is for a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Difficulty {
    /// It takes the basic techniques of its genre, and few of any others. A rating below 4.8.
    Easy,
    /// It takes more techniques, or a few harder ones. A rating below 5.7.
    Medium,
    /// It takes many of the harder techniques, or some suppositions. A rating below 7.5.
    Hard,
    /// It takes many suppositions, cases or a search.
    Expert,
}

impl Difficulty {
    /// From the easiest to the hardest.
    pub const ALL: [Difficulty; 4] =
        [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Expert];

    /// The word for it in files and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Difficulty::Easy => "easy",
            Difficulty::Medium => "medium",
            Difficulty::Hard => "hard",
            Difficulty::Expert => "expert",
        }
    }

    /// The level of a technique.
    pub fn of_technique(technique: &NamedTechnique) -> Difficulty {
        Difficulty::of_cost(technique.cost())
    }

    /// The level of a technique or a step that has this cost.
    pub(crate) fn of_cost(cost: u32) -> Difficulty {
        match cost {
            ..20 => Difficulty::Easy,
            20..40 => Difficulty::Medium,
            40..100 => Difficulty::Hard,
            _ => Difficulty::Expert,
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Text that does not name a [`Difficulty`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a difficulty is easy, medium, hard or expert")]
#[non_exhaustive]
pub struct ParseDifficultyError;

impl FromStr for Difficulty {
    type Err = ParseDifficultyError;

    fn from_str(text: &str) -> Result<Difficulty, ParseDifficultyError> {
        let is_named = |level: &Difficulty| level.name().eq_ignore_ascii_case(text.trim());
        Difficulty::ALL.into_iter().find(is_named).ok_or(ParseDifficultyError)
    }
}

/// How hard a puzzle is, as a number. It is stored as that number.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Rating(f64);

impl Rating {
    /// It grows with difficulty from 0, in hundredths. Each genre has its own scale.
    pub fn value(self) -> f64 {
        self.0
    }

    /// The level that it falls in.
    pub fn difficulty(self) -> Difficulty {
        Difficulty::ALL[THRESHOLDS.into_iter().filter(|&threshold| self.0 >= threshold).count()]
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} (rating {:.2})", self.difficulty(), self.0)
    }
}

/// The cost of a step that takes one rule and nothing else.
const PLAINEST: u32 = 10;

/// One long step is not as hard as several, so none counts for more than this.
const DEAREST: u32 = 100;
/// The power by which harder steps count more.
const POWER: f64 = 1.5;

/// What a step adds to the sum behind the rating.
pub(crate) fn load_of(deduction: &Deduction) -> f64 {
    libm::pow(f64::from(deduction.cost.clamp(PLAINEST, DEAREST) - PLAINEST), POWER)
}

/// The rating of the steps so far. No step lowers it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tally {
    load: f64,
    /// The scores from which a puzzle is medium, hard and expert.
    levels: [f64; 3],
}

impl Tally {
    pub(crate) fn new(levels: Option<[f64; 3]>) -> Tally {
        Tally { load: 0.0, levels: levels.unwrap_or(THRESHOLDS) }
    }

    pub(crate) fn add(&mut self, deduction: &Deduction) {
        self.load += load_of(deduction);
        if deduction.is_trial_and_error() {
            self.load = self.load.max(libm::exp2(POWER * self.levels[2]));
        }
    }

    /// The load from which a puzzle is harder than `level`.
    pub(crate) fn most_load(self, level: Difficulty) -> f64 {
        let score = self.levels.get(level as usize);
        score.map_or(f64::INFINITY, |score| libm::exp2(POWER * score) - 1.0)
    }

    /// The score, stretched so that the genre's thresholds fall on those that all ratings share.
    pub(crate) fn rating(self) -> Rating {
        let score = libm::log2(1.0 + self.load) / POWER;
        let (mut from, mut to) = (0.0, 0.0);
        let mut slope = 1.0;
        for (level, threshold) in self.levels.into_iter().zip(THRESHOLDS) {
            if score < level {
                slope = (threshold - to) / (level - from);
                break;
            }
            (from, to) = (level, threshold);
        }
        Rating((100.0 * (to + slope * (score - from))).round() / 100.0)
    }
}

/// The rating of the steps that [`explain`](crate::explain) gives, without putting them in words.
///
/// # Errors
/// If the puzzle has no solution, or the limits are reached.
pub fn rate<P: Solvable + ?Sized>(puzzle: &P, limits: &Limits<'_>) -> Result<Rating, TutorError> {
    let goal = forced(puzzle, &puzzle.start(), limits)?.ok_or(TutorError::NoSolution)?;
    rate_path(puzzle, &goal, Difficulty::Expert, limits)?.ok_or(TutorError::NotTheSolution)
}

/// As [`rate`], for a caller that already has the puzzle's only `solution`. It gives `None` as soon
/// as the puzzle proves harder than `most`, which spares the slowest work.
///
/// # Errors
/// If the limits are reached, or `solution` turns out not to be the only one.
pub fn rate_up_to<P: Solvable + ?Sized>(
    puzzle: &P,
    solution: &Board,
    most: Difficulty,
    limits: &Limits<'_>,
) -> Result<Option<Rating>, TutorError> {
    if !puzzle.check(solution).is_solved() {
        return Err(TutorError::NotTheSolution);
    }
    rate_path(puzzle, &solution.clone().completed(), most, limits)
}

fn rate_path<P: Solvable + ?Sized>(
    puzzle: &P,
    goal: &Board,
    most: Difficulty,
    limits: &Limits<'_>,
) -> Result<Option<Rating>, TutorError> {
    let mut path = Path::new(puzzle, &puzzle.start(), goal, false, limits)?;
    let mut tally = Tally::new(path.levels());
    while let Some(deduction) = path.next_step(most == Difficulty::Expert)? {
        tally.add(&deduction);
        if tally.rating().difficulty() > most {
            return Ok(None);
        }
    }
    Ok(path.is_finished().then(|| tally.rating()))
}
