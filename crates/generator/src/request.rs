use std::collections::BTreeMap;
use std::fmt;

use quadrille_engine::propose::{Brief, ClueSymmetry, Propose, Setting};
use quadrille_grid::Size;
use quadrille_tutor::Difficulty;
use serde::{Deserialize, Serialize};

use crate::GenerateError;

/// What to generate. With one release of Quadrille, equal requests give equal puzzles.
///
/// It displays as the options of `quadrille generate` that make the same request.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Request {
    size: Size,
    seed: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    difficulty: Option<Difficulty>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    symmetry: Option<ClueSymmetry>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    settings: BTreeMap<String, u32>,
}

impl Request {
    /// The fewest rows, and the fewest columns, that can be asked for.
    pub const MIN_SIDE: usize = 3;
    /// The most rows, and the most columns, that can be asked for.
    pub const MAX_SIDE: usize = 64;

    /// A puzzle of this size, at whatever level comes out.
    pub fn new(size: Size, seed: u64) -> Request {
        Request { size, seed, difficulty: None, symmetry: None, settings: BTreeMap::new() }
    }

    /// Asks for a puzzle that the tutor rates at this level.
    #[must_use]
    pub fn with_difficulty(self, difficulty: Difficulty) -> Request {
        Request { difficulty: Some(difficulty), ..self }
    }

    /// Asks for this symmetry of the clues in place of the genre's usual one.
    #[must_use]
    pub fn with_symmetry(self, symmetry: ClueSymmetry) -> Request {
        Request { symmetry: Some(symmetry), ..self }
    }

    /// Sets an option of the genre's own, by its key in puzzle files: `stars` or `digits`.
    #[must_use]
    pub fn with_setting(mut self, name: &str, value: u32) -> Request {
        self.settings.insert(name.to_owned(), value);
        self
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    pub(crate) fn difficulty(&self) -> Option<Difficulty> {
        self.difficulty
    }

    /// The request with the usual choices of a genre filled in, unless it cannot be met.
    pub(crate) fn brief(&self, options: &Options) -> Result<Brief, GenerateError> {
        let level = self.difficulty.unwrap_or(Difficulty::Medium) as usize;
        let brief = Brief::new(self.size, self.symmetry(options)?, self.setting(options)?, level);
        let (least, most) = (Request::MIN_SIDE, Request::MAX_SIDE);
        let fits =
            [self.size.rows(), self.size.cols()].iter().all(|side| (least..=most).contains(side));
        let misfit = || (!fits).then(|| format!("each side must be from {least} to {most} cells"));
        (options.objection)(&brief).or_else(misfit).map_or(Ok(brief), impossible)
    }

    fn symmetry(&self, options: &Options) -> Result<ClueSymmetry, GenerateError> {
        match self.symmetry.or(options.symmetry).unwrap_or(ClueSymmetry::None) {
            ClueSymmetry::None => Ok(ClueSymmetry::None),
            _ if options.symmetry.is_none() => {
                impossible("this genre's clues cannot be placed in symmetry")
            }
            ClueSymmetry::QuarterTurn if self.size.rows() != self.size.cols() => {
                impossible("a quarter-turn symmetry needs a square grid")
            }
            symmetry => Ok(symmetry),
        }
    }

    fn setting(&self, options: &Options) -> Result<u32, GenerateError> {
        let mut chosen = options.setting.map_or(0, |setting| setting.usual(self.size));
        for (name, &value) in &self.settings {
            if options.setting.is_none_or(|setting| setting.name() != name) {
                return impossible(format!("this genre has no `{}`", name.escape_debug()));
            } else if value == 0 {
                return impossible(format!("`{name}` must be at least 1"));
            }
            chosen = value;
        }
        Ok(chosen)
    }
}

/// What a genre lets a request choose.
pub(crate) struct Options {
    symmetry: Option<ClueSymmetry>,
    setting: Option<Setting>,
    objection: fn(&Brief) -> Option<String>,
}

impl Options {
    pub(crate) fn of<P: Propose>() -> Options {
        Options { symmetry: P::SYMMETRY, setting: P::SETTING, objection: P::objection }
    }
}

fn impossible<T>(why: impl Into<String>) -> Result<T, GenerateError> {
    Err(GenerateError::Impossible(why.into()))
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "--size {} --seed {}", self.size, self.seed)?;
        self.difficulty.iter().try_for_each(|level| write!(f, " --difficulty {level}"))?;
        self.symmetry.iter().try_for_each(|symmetry| write!(f, " --symmetry {symmetry}"))?;
        self.settings.iter().try_for_each(|(name, value)| write!(f, " --{name} {value}"))
    }
}
