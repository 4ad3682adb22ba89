use std::collections::BTreeMap;
use std::fmt;

use quadrille_engine::propose::{Brief, ClueSymmetry, Dice, Propose, RoomShape, Setting};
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rooms: Option<RoomShape>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    technique: Option<String>,
}

impl Request {
    /// The fewest rows, and the fewest columns, that can be asked for.
    pub const MIN_SIDE: usize = 3;
    /// The most rows, and the most columns, that can be asked for.
    pub const MAX_SIDE: usize = 64;

    /// A puzzle of this size, at whatever level comes out.
    pub fn new(size: Size, seed: u64) -> Request {
        Request {
            size,
            seed,
            difficulty: None,
            symmetry: None,
            settings: BTreeMap::new(),
            rooms: None,
            technique: None,
        }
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

    /// Asks for rooms of this shape. Heyawacky takes it.
    #[must_use]
    pub fn with_rooms(self, rooms: RoomShape) -> Request {
        Request { rooms: Some(rooms), ..self }
    }

    /// Asks for a puzzle whose explanation uses the technique with this id: if possible several
    /// times, and with nothing harder.
    #[must_use]
    pub fn with_technique(self, name: &str) -> Request {
        Request { technique: Some(name.to_owned()), ..self }
    }

    /// Each level and technique has dice of its own, or one puzzle of a graded set would give away
    /// the answer of the next.
    pub(crate) fn dice(&self) -> Dice {
        const FNV_PRIME: u64 = 0x100_0000_01b3;
        let aims = self.difficulty.map(Difficulty::name).into_iter().chain(self.technique());
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME);
        Dice::new(self.seed ^ aims.flat_map(str::bytes).fold(0, mix))
    }

    pub(crate) fn technique(&self) -> Option<&str> {
        self.technique.as_deref()
    }

    pub(crate) fn has_symmetry(&self) -> bool {
        self.symmetry.is_some()
    }

    pub(crate) fn difficulty(&self) -> Option<Difficulty> {
        self.difficulty
    }

    /// The request with the usual choices of a genre filled in, unless it cannot be met.
    pub(crate) fn brief(&self, options: &Options) -> Result<Brief, GenerateError> {
        let level = self.difficulty.unwrap_or(Difficulty::Medium) as usize;
        let brief = Brief::new(self.size, self.symmetry(options)?, self.setting(options)?, level);
        let brief = brief.with_rooms(self.rooms(options)?);
        let brief = if self.difficulty.is_some() { brief } else { brief.ungraded() };
        (options.objection)(&brief)
            .or_else(|| size_objection(self.size))
            .map_or(Ok(brief), impossible)
    }

    fn symmetry(&self, options: &Options) -> Result<ClueSymmetry, GenerateError> {
        let symmetry = self.symmetry.or(options.symmetry).unwrap_or(ClueSymmetry::None);
        symmetry_objection(symmetry, self.size, options.symmetry.is_some())
            .map_or(Ok(symmetry), impossible)
    }

    fn rooms(&self, options: &Options) -> Result<RoomShape, GenerateError> {
        match self.rooms.unwrap_or(RoomShape::Any) {
            RoomShape::Any => Ok(RoomShape::Any),
            rooms if options.shapes_rooms => Ok(rooms),
            _ => impossible("this genre has no rooms whose shape can be chosen"),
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
    shapes_rooms: bool,
    objection: fn(&Brief) -> Option<String>,
}

impl Options {
    pub(crate) fn of<P: Propose>() -> Options {
        Options {
            symmetry: P::SYMMETRY,
            setting: P::SETTING,
            shapes_rooms: P::SHAPES_ROOMS,
            objection: P::objection,
        }
    }
}

pub(crate) fn size_objection(size: Size) -> Option<String> {
    let (least, most) = (Request::MIN_SIDE, Request::MAX_SIDE);
    let fits = [size.rows(), size.cols()].iter().all(|side| (least..=most).contains(side));
    (!fits).then(|| format!("each side must be from {least} to {most} cells"))
}

pub(crate) fn symmetry_objection(
    symmetry: ClueSymmetry,
    size: Size,
    genre_takes_symmetry: bool,
) -> Option<&'static str> {
    match symmetry {
        ClueSymmetry::None => None,
        _ if !genre_takes_symmetry => Some("this genre's clues cannot be placed in symmetry"),
        ClueSymmetry::QuarterTurn if size.rows() != size.cols() => {
            Some("a quarter-turn symmetry needs a square grid")
        }
        _ => None,
    }
}

pub(crate) fn impossible<T>(why: impl Into<String>) -> Result<T, GenerateError> {
    Err(GenerateError::Impossible(why.into()))
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "--size {} --seed {}", self.size, self.seed)?;
        self.difficulty.iter().try_for_each(|level| write!(f, " --difficulty {level}"))?;
        self.symmetry.iter().try_for_each(|symmetry| write!(f, " --symmetry {symmetry}"))?;
        self.rooms.iter().try_for_each(|rooms| write!(f, " --rooms {}", rooms.name()))?;
        self.technique.iter().try_for_each(|name| write!(f, " --technique {name}"))?;
        self.settings.iter().try_for_each(|(name, value)| write!(f, " --{name} {value}"))
    }
}
