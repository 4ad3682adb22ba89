use quadrille_core::{Board, GenreInfo, Reader, nearest};
use serde::{Serialize, Serializer};

use crate::registry::GENRES;
use crate::{AnyPencil, AnyPuzzle, PencilGenre};

/// Reads a puzzle and, for a pencil genre, the file's solution.
type Read = fn(&mut Reader<'_>) -> Option<(AnyPuzzle, Option<Board>)>;

/// A genre that is chosen at run time. It serialises as `quadrille genres --json` lists it.
#[derive(Clone, Copy, Debug)]
pub struct AnyGenre {
    pub(crate) info: GenreInfo,
    pub(crate) read: Read,
    pub(crate) reading: Option<&'static str>,
    #[cfg(feature = "generator")]
    pub(crate) proposals: Option<crate::any_generator::Proposals>,
    #[cfg(feature = "jobs")]
    pub(crate) completer: Option<&'static quadrille_generator::complete::Completer>,
    #[cfg(feature = "editor")]
    pub(crate) editable: Option<&'static crate::editor::EditableGenre>,
}

impl AnyGenre {
    /// Every genre whose feature is enabled.
    pub fn all() -> &'static [AnyGenre] {
        GENRES
    }

    /// The genre with this id or alias, whatever the letter case, spaces, `-` and `_`.
    ///
    /// # Errors
    /// If there is none.
    pub fn named(name: &str) -> Result<AnyGenre, UnknownGenre> {
        AnyGenre::named_among(name, &[])
    }

    /// The same, among `extra` genres of your own and then those of [`AnyGenre::all`].
    ///
    /// # Errors
    /// If there is none.
    pub fn named_among(name: &str, extra: &[AnyGenre]) -> Result<AnyGenre, UnknownGenre> {
        let genres = || extra.iter().chain(GENRES);
        let exact = genres().find(|genre| genre.info.id() == name);
        let found = exact.or_else(|| genres().find(|genre| genre.info.is_named(name)));
        found.copied().ok_or_else(|| {
            let names = genres()
                .flat_map(|genre| genre.info.aliases().iter().copied().chain([genre.info.id()]));
            UnknownGenre { name: name.chars().take(64).collect(), nearest: nearest(name, names) }
        })
    }

    /// The pencil genre `P`, which need not be one of this crate's.
    pub const fn pencil<P: PencilGenre>() -> AnyGenre {
        AnyGenre::new(P::INFO, |reader| {
            let puzzle = reader.puzzle::<P>()?;
            reader.review(&puzzle);
            let solution = reader.solution(&puzzle);
            Some((AnyPuzzle::Pencil(AnyPencil::new(puzzle)), solution))
        })
    }

    pub(crate) const fn new(info: GenreInfo, read: Read) -> AnyGenre {
        AnyGenre {
            info,
            read,
            reading: None,
            #[cfg(feature = "generator")]
            proposals: None,
            #[cfg(feature = "jobs")]
            completer: None,
            #[cfg(feature = "editor")]
            editable: None,
        }
    }

    /// Names the flag in its files that selects another reading of its rules, which
    /// [`diagnose`](crate::diagnose) then tries on a puzzle that fails.
    #[must_use]
    pub const fn with_reading(self, flag: &'static str) -> AnyGenre {
        AnyGenre { reading: Some(flag), ..self }
    }

    /// Its names and rules.
    pub const fn info(&self) -> GenreInfo {
        self.info
    }

    /// Its manual as far as the first example: the rules, in Markdown.
    pub fn rules_text(&self) -> &'static str {
        let manual = self.info.manual();
        manual.split_once("```").map_or(manual, |(rules, _)| rules).trim_end()
    }

    /// The text of the example file in its manual.
    pub fn example(&self) -> Option<&'static str> {
        let (_, rest) = self.info.manual().split_once("```toml")?;
        rest.split_once("```").map(|(example, _)| example.trim_start())
    }
}

impl Serialize for AnyGenre {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let info = self.info;
        Keys { aliases: info.aliases(), genre: info.id(), name: info.name(), rules: info.rules() }
            .serialize(serializer)
    }
}

/// A genre's id, its names, and the stable names of its rules.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "GenreInfo"))]
struct Keys {
    aliases: &'static [&'static str],
    genre: &'static str,
    name: &'static str,
    rules: &'static [&'static str],
}

/// A name that no genre has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the genre `{name}` is unknown{}", nearest.map(|id| format!("; did you mean `{id}`?")).unwrap_or_default())]
pub struct UnknownGenre {
    name: String,
    nearest: Option<&'static str>,
}
