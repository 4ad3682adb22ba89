//! The links of Penpa+.
//!
//! Penpa+ is a drawing program: a link holds shapes and numbers, and need not say what they mean.
//! So everything in the drawing must have a meaning in the genre, or the link is refused.

mod address;
mod answer;
mod answer_check;
mod clues;
mod draw;
mod finished;
mod genres;
mod html;
mod item;
mod layer;
mod numbering;
mod packing;
mod page;
mod rules;
mod tag;
mod write;

use quadrille_core::{Problem, ReadError};

use self::address::Address;
pub(crate) use self::address::is_link;
use self::answer::Answers;
use self::clues::Clues;
use self::genres::Style;
use self::page::Page;
pub use self::write::write_penpa;
use crate::input::Input;
use crate::link::{self, Found};
use crate::source::excerpt;

/// Reads a link as `genre`, one of our ids, or else as the genre that its tag names.
pub(crate) fn read(text: &str, genre: Option<&str>) -> Result<Input, ReadError> {
    let (puzzle, check) = match Address::parse(text)? {
        Address::Packed { puzzle, check } => (puzzle, check),
        Address::Import(link) => return link::read(&link, genre, Found::Alone),
    };
    let text = packing::expand(&packing::unpack(&puzzle, "puzzle")?)?;
    let check = check.map(|check| packing::unpack(&check, "answer check")).transpose()?;
    let page = Page::parse(&text, check.as_deref())?;
    let Clues { style, mut parts, stars } = match genre {
        Some(id) => read_as(&page, id)?,
        None => tag::read_as_tagged(&page)?,
    };
    let answers = Answers::read(&page, &mut parts, stars);
    let mut input = Input { attempt: answers.attempt, ..parts.into_input() };
    input.document.remove("stars");
    if let Some(stars) = answers.stars {
        input.document.set("stars", stars);
    }
    if let Some(board) = &answers.solution {
        input.document.set_board("solution", board);
    }
    for (key, text) in [("title", &page.title), ("author", &page.author), ("source", &page.source)]
    {
        if !text.is_empty() {
            input.document.set(key, text.as_str());
        }
    }
    rules::read(&page.rules, style, &mut input);
    Ok(input)
}

fn read_as(page: &Page, id: &str) -> Result<Clues, Problem> {
    let style = Style::with_id(id).ok_or_else(|| {
        Problem::new(format!("Quadrille does not read `{}` from Penpa+ links", excerpt(id)))
    })?;
    let mut clues = Clues::read(page, style).map_err(|why| {
        Problem::new(format!("the Penpa+ link cannot be read as {}: {why}", style.id))
    })?;
    clues.parts.warnings.extend(tag::overruled(page, style));
    Ok(clues)
}
