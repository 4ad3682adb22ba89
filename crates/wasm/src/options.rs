//! The options of every job, as one type: each further one would add its parser to the download.

use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use quadrille::AnyGenre;
use quadrille::engine::Limits;
use quadrille::generator::{ClueSymmetry, Difficulty, RoomShape};
use quadrille::jobs::Source;
use serde::Deserialize;
use tsify::Tsify;

use crate::failure::Failure;
use crate::limits::{limits, limits_of};

#[derive(Debug, Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Options {
    /// What the results call the input. Its extension helps to tell the format.
    pub name: Option<String>,
    /// The genre of a bare grid, or of a file that names none.
    pub genre: Option<String>,
    /// The stars in each row of a Star Battle that does not say, or that is to be made.
    pub stars: Option<u32>,
    /// The encoding of bytes, which is otherwise guessed.
    pub encoding: Option<String>,
    /// The seconds for each puzzle: 60 unless given.
    pub timeout: Option<f64>,
    /// Count the solutions, up to this many.
    pub count: Option<u64>,
    /// Say why a puzzle has several solutions or none.
    pub diagnose: bool,
    /// The seconds for explaining one failure: 10, or `timeout` if that is less.
    pub diagnose_timeout: Option<f64>,
    /// List the clues that could each be dropped.
    pub redundant: bool,
    /// Rate the difficulty. `explain` then gives the rating alone.
    pub rate: bool,
    /// Marks or moves as text, or a saved game.
    pub attempt: Option<String>,
    /// Only name the technique, and say where to look.
    pub nudge: bool,
    /// What to write.
    #[tsify(type = r#""toml" | "json" | "link" | "penpa""#)]
    pub to: Option<String>,
    /// Draw the file's answer, or else the solver's.
    pub solution: bool,
    /// Draw as SVG, and not as text.
    pub svg: bool,
    /// Number the rows and columns.
    pub coordinates: bool,
    /// Make the SVG black and white.
    pub mono: bool,
    /// With one release, the same seed gives the same puzzle. It is random unless given.
    pub seed: u64,
    /// Columns and rows, such as `12x8`.
    pub size: Option<String>,
    /// The level that `explain` must give it.
    pub difficulty: Option<Difficulty>,
    /// How the places of the clues repeat.
    #[tsify(type = r#""none" | "half-turn" | "quarter-turn" | "mirror""#)]
    pub symmetry: Option<String>,
    /// The shape of Heyawacky's rooms.
    #[tsify(type = r#""any" | "rectangles""#)]
    pub rooms: Option<String>,
    /// Drill the technique with this id.
    pub technique: Option<String>,
    /// Snail's largest digit.
    pub digits: Option<u32>,
    /// For Ondulo: signals to solve on paper, and not a field to probe.
    pub paper: bool,
    /// For Ondulo: the field of this day, such as `2026-03-14`.
    pub daily: Option<String>,
    /// Put clues only where the draft has them.
    pub exact: bool,
    /// Give hints, even in a game that has a score.
    pub practice: bool,
}

pub(crate) fn parsed<T: FromStr<Err: Display>>(
    text: &Option<String>,
) -> Result<Option<T>, Failure> {
    Ok(text.as_deref().map(str::parse).transpose()?)
}

pub(crate) fn seconds(seconds: Option<f64>) -> Result<Option<Duration>, Failure> {
    let duration = |it: f64| Duration::try_from_secs_f64(it).ok().filter(|it| !it.is_zero());
    seconds
        .map(|it| duration(it).ok_or("a timeout is a number of seconds above 0".into()))
        .transpose()
}

/// The value of the option `key`, which is one of `all`.
pub(crate) fn one_of<T: Copy>(
    key: &str,
    text: &Option<String>,
    all: &[(&str, T)],
) -> Result<Option<T>, Failure> {
    let refusal =
        || format!("`{key}` is one of {}", Vec::from_iter(all.iter().map(|it| it.0)).join(", "));
    let find = |text| all.iter().find(|it| it.0 == text).map(|it| it.1).ok_or_else(refusal);
    Ok(text.as_ref().map(find).transpose()?)
}

impl Options {
    /// Gives each puzzle its own time.
    pub(crate) fn clock(&self) -> Result<impl Fn() -> Limits<'static> + use<>, Failure> {
        let timeout = seconds(self.timeout)?;
        Ok(move || timeout.map_or_else(limits, limits_of))
    }

    pub(crate) fn symmetry(&self) -> Result<Option<ClueSymmetry>, Failure> {
        let all = Vec::from_iter(ClueSymmetry::ALL.iter().map(|&it| (it.name(), it)));
        one_of("symmetry", &self.symmetry, &all)
    }

    pub(crate) fn rooms(&self) -> Result<Option<RoomShape>, Failure> {
        one_of(
            "rooms",
            &self.rooms,
            &Vec::from_iter(RoomShape::ALL.iter().map(|&it| (it.name(), it))),
        )
    }

    /// An input that holds one puzzle.
    pub(crate) fn source(&self, bytes: &[u8]) -> Result<Source, Failure> {
        let source = Source::new(self.input(), bytes).with_encoding(parsed(&self.encoding)?);
        Ok(source.with_genre(self.genre()?).with_stars(self.stars))
    }

    /// Each puzzle of an input.
    pub(crate) fn sources<'a>(
        &self,
        bytes: &'a [u8],
    ) -> Result<impl Iterator<Item = Result<Source, Failure>> + use<'a>, Failure> {
        let (genre, stars) = (self.genre()?, self.stars);
        let sources = Source::split(self.input(), parsed(&self.encoding)?, bytes);
        Ok(sources.map(move |source| Ok(source?.with_genre(genre).with_stars(stars))))
    }

    fn input(&self) -> &str {
        self.name.as_deref().unwrap_or("-")
    }

    fn genre(&self) -> Result<Option<AnyGenre>, Failure> {
        Ok(self.genre.as_deref().map(AnyGenre::named).transpose()?)
    }
}
