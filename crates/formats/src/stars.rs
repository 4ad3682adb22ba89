//! The number of stars of a Star Battle, where its format has no place for that.

use quadrille_core::{Document, Problem, Reader};

use crate::genres::{Field, Genre};
use crate::input::Input;
use crate::source::excerpt;

/// Two stars in every row and column need a grid of at least this side.
const SMALLEST_WITH_TWO_STARS: usize = 8;

pub(crate) fn are_missing(document: &Document) -> bool {
    let genre = || Genre::find(&document.text("genre")?);
    document.get("stars").is_none() && genre().is_some_and(|genre| genre.has(Field::Stars))
}

/// Sets `stars` if it is missing: as the user `told`, or from the title, the notes or the size.
pub(crate) fn settle(input: &mut Input, told: Option<u32>) -> Result<(), Problem> {
    let document = &mut input.document;
    if !are_missing(document) {
        return Ok(());
    }
    if let Some(stars) = told {
        document.set("stars", stars);
        return Ok(());
    }
    let written = |key| stars_in(&document.text(key)?).map(str::to_owned);
    let side = Reader::new(document).regions().map(|it| it.size().rows().min(it.size().cols()));
    let (stars, why) = match (written("title").or_else(|| written("notes")), side) {
        (Some(stars), _) => (stars, "the heading says"),
        (None, Some(..SMALLEST_WITH_TWO_STARS)) => {
            ("1".to_owned(), "no more fit a grid of this size")
        }
        // The genre's reader reports what is wrong with the regions.
        (None, None) => return Ok(()),
        (None, Some(_)) => {
            let help = "add `--stars N`, or put a line such as `stars = 2` above a grid".to_owned();
            return Err(
                Problem::new("the input does not say how many `stars` a row holds").with_help(help)
            );
        }
    };
    let message = format!("`stars` was taken to be {}, as {why}", excerpt(&stars));
    input.warnings.push(Problem::new(message));
    document.set("stars", stars);
    Ok(())
}

/// The number of a phrase such as `2 stars` or `2★`.
fn stars_in(text: &str) -> Option<&str> {
    let marks = text.char_indices().filter(|&(at, letter)| {
        matches!(letter, '★' | '☆')
            || text.get(at..at + 4).is_some_and(|word| word.eq_ignore_ascii_case("star"))
    });
    let before_mark = marks.filter(|&(at, _)| {
        !text[at..].chars().take(11).collect::<String>().eq_ignore_ascii_case("star battle")
    });
    before_mark.map(|(at, _)| text[..at].trim_end_matches([' ', '-'])).find_map(|before| {
        Some(&before[before.trim_end_matches(|letter: char| letter.is_ascii_digit()).len()..])
            .filter(|number| !number.is_empty())
    })
}
