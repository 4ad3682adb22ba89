//! How puzz.link writes each genre.

use quadrille_core::{AnswerKind, Object, Problem, nearest};

use crate::source::excerpt;

/// One of the genres that puzz.link has.
pub(crate) struct Genre {
    pub(crate) id: &'static str,
    /// Its ids there. The first is the one written.
    pub(crate) names: &'static [&'static str],
    pub(crate) answer: AnswerKind,
    /// The flags that a link or a file may carry.
    pub(crate) flags: &'static [(char, Flag)],
    /// The body of a link, in order.
    pub(crate) fields: &'static [Field],
    /// The body of a pzprv3 file, in order.
    pub(crate) sections: &'static [Section],
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Flag {
    /// It changes only the look.
    Look,
    /// The body has a label for each cell in place of borders, as old links do.
    Labels,
    /// It asks for this other rule.
    Rule(&'static str),
}

/// What the clues in the cells are, which decides how they are packed.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Clues {
    /// 0 to 4, with this token for a clue that has no number.
    Small(&'static str),
    /// Any number, with this token for `?`.
    Numbers(&'static str),
    Pearls,
    Arrows,
    Stretches,
    /// The grid has a row and a column more than puzz.link counts, for the outer sums.
    Sums,
    Centres,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Field {
    Cells(Clues),
    Stars,
    /// Borders that only count where they part two regions.
    Regions,
    /// Borders that also count inside a region.
    Rooms,
    RoomNumbers,
    Holes,
    /// Given borders and holes, in genres that have them only on puzz.link.
    NoBorders,
    NoHoles,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Section {
    Cells(Clues),
    /// Clues and the answer's marks in one layer.
    CellsAndMarks(Clues),
    Stars,
    /// Borders, from this version of the file on. Before it, a label for each cell.
    Regions(u32),
    Holes,
    Marks,
    Digits,
    /// The answer's lines or borders.
    Lines,
    /// Colours that a player gave the cells, from this version of the file on.
    Colours(u32),
}

const ALL_CELLS: Flag = Flag::Rule("the loop must pass everywhere");

const fn genre(
    id: &'static str,
    names: &'static [&'static str],
    answer: AnswerKind,
    fields: &'static [Field],
    sections: &'static [Section],
) -> Genre {
    Genre { id, names, answer, flags: &[], fields, sections }
}

#[rustfmt::skip]
const GENRES: &[Genre] = {
    use AnswerKind::{CellLoop, LatticeLoop, Objects, Partition, ShadedLoop, Shading};
    use Clues::*;
    use {Field as F, Section as S};
    &[
        genre("akari", &["akari", "lightup", "bijutsukan"], Objects(Object::Bulb),
            &[F::Cells(Small("#"))], &[S::CellsAndMarks(Small("#"))]),
        genre("double-back", &["doubleback"], CellLoop,
            &[F::Rooms, F::Holes], &[S::Regions(2), S::Holes, S::Lines]),
        genre("fillomino", &["fillomino", "fillomino01"], AnswerKind::Numbers(u32::MAX),
            &[F::Cells(Numbers(".")), F::NoBorders], &[S::Cells(Numbers(".")), S::Digits, S::Lines])
            .with_flags(&[('t', Flag::Rule("no group may have more than three cells"))]),
        genre("galaxies", &["tentaisho", "spiralgalaxies"], Partition,
            &[F::Cells(Centres), F::NoHoles], &[S::Cells(Centres), S::Lines]),
        genre("heyawacky", &["heyawake", "heyawacky"], Shading,
            &[F::Rooms, F::RoomNumbers], &[S::Regions(1), S::Cells(Numbers(".")), S::Marks]),
        genre("kakuro", &["kakuro"], AnswerKind::Numbers(9),
            &[F::Cells(Sums)], &[S::Cells(Sums), S::Digits]),
        genre("lits", &["lits"], Shading,
            &[F::Rooms], &[S::Regions(1), S::Marks])
            .with_flags(&[('c', Flag::Look), ('d', Flag::Labels)]),
        genre("masyu", &["mashu", "masyu", "pearl"], CellLoop,
            &[F::Cells(Pearls)], &[S::Cells(Pearls), S::Lines])
            .with_flags(&[('f', ALL_CELLS)]),
        genre("nurikabe", &["nurikabe"], Shading,
            &[F::Cells(Numbers("?"))], &[S::CellsAndMarks(Numbers("?"))]),
        genre("shikaku", &["shikaku"], Partition,
            &[F::Cells(Numbers("?"))], &[S::Cells(Numbers("?")), S::Lines]),
        genre("slitherlink", &["slither", "slitherlink"], LatticeLoop,
            &[F::Cells(Small("?"))], &[S::Cells(Small("?")), S::Colours(1), S::Lines])
            .with_flags(&[('f', ALL_CELLS)]),
        genre("star-battle", &["starbattle"], Objects(Object::Star),
            &[F::Stars, F::Regions], &[S::Stars, S::Regions(u32::MAX), S::Marks]),
        genre("tapa", &["tapa"], Shading,
            &[F::Cells(Stretches)], &[S::CellsAndMarks(Stretches)]),
        genre("yajilin", &["yajilin", "yajirin"], ShadedLoop,
            &[F::Cells(Arrows)], &[S::Cells(Arrows), S::Marks, S::Lines])
            .with_flags(&[('b', Flag::Look), ('o', Flag::Rule("shaded cells lie outside the loop"))]),
    ]
};

impl Genre {
    const fn with_flags(self, flags: &'static [(char, Flag)]) -> Genre {
        Genre { flags, ..self }
    }

    pub(crate) fn with_id(id: &str) -> Option<&'static Genre> {
        GENRES.iter().find(|genre| genre.id == id)
    }

    pub(crate) fn find(name: &str) -> Option<&'static Genre> {
        let is_named = |known: &&str| is_same_name(known, name);
        GENRES.iter().find(|genre| genre.names.iter().chain([&genre.id]).any(is_named))
    }

    /// The genre that puzz.link calls `name`.
    pub(crate) fn named(name: &str) -> Result<&'static Genre, Problem> {
        Genre::find(name).ok_or_else(|| {
            let names = GENRES.iter().flat_map(|genre| genre.names).copied();
            Problem::new(format!(
                "`{}` is not a genre that Quadrille reads from puzz.link",
                excerpt(name)
            ))
            .with_help(nearest(name, names).map(|near| format!("did you mean `{near}`?")))
        })
    }

    /// What a flag means, unless it asks for other rules or is unknown and so might.
    pub(crate) fn flag(&self, letter: char) -> Result<Flag, String> {
        let id = self.id;
        match self.flags.iter().find(|&&(known, _)| known == letter) {
            Some((_, Flag::Rule(rule))) => Err(format!(
                "the flag `{letter}` asks for a variant of {id} in which {rule}, and Quadrille lacks that rule"
            )),
            Some(&(_, flag)) => Ok(flag),
            None => {
                Err(format!("the flag `{letter}` is unknown for {id}, and may ask for a variant"))
            }
        }
    }

    pub(crate) fn has(&self, field: Field) -> bool {
        self.fields.contains(&field)
    }

    pub(crate) fn has_regions(&self) -> bool {
        self.has(Field::Regions) || self.has(Field::Rooms)
    }

    pub(crate) fn has_grid(&self) -> bool {
        self.fields.iter().any(|field| matches!(field, Field::Cells(_) | Field::RoomNumbers))
    }

    /// How many more rows, and columns, our grid has than puzz.link counts.
    pub(crate) fn margin(&self) -> usize {
        usize::from(self.has(Field::Cells(Clues::Sums)))
    }
}

/// Whether two names differ only in letter case, spaces, `-` and `_`.
pub(crate) fn is_same_name(a: &str, b: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        name.bytes().filter(|byte| !b" -_".contains(byte)).map(|byte| byte.to_ascii_lowercase())
    }
    letters(a).eq(letters(b))
}

/// The refusal of a link or a file that is marked `v:NAME`.
pub(crate) fn variant_refusal(mark: &str) -> String {
    format!(
        "`{}` marks a variant with rules of its own, which Quadrille cannot know",
        excerpt(mark)
    )
}
