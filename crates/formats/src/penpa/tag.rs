//! Whether to trust a link's genre tag. It stays when an imported puzzle is redrawn as another.

use quadrille_core::Problem;
use quadrille_grid::Cell;

use super::answer;
use super::clues::Clues;
use super::genres::{STYLES, Style};
use super::item::{Form, Thing};
use super::page::Page;
use crate::source::excerpt;

/// Tags that say nothing of the rules.
const NEUTRAL: [&str; 2] = ["noconflict", "puzzlehunt"];

fn tags(page: &Page) -> impl Iterator<Item = &str> {
    page.tags.iter().map(String::as_str).filter(|tag| !NEUTRAL.contains(tag))
}

fn quoted<'a>(tags: impl Iterator<Item = &'a str>) -> String {
    let quote = |tag| format!("`{}`", excerpt(tag).escape_debug());
    tags.take(5).map(quote).collect::<Vec<_>>().join(" and ")
}

/// Reads the drawing as the genre of its one tag, if it fits that.
pub(super) fn read_as_tagged(page: &Page) -> Result<Clues, Problem> {
    let named = quoted(tags(page));
    let tagged = STYLES.iter().find(|style| tags(page).any(|tag| tag == style.tag));
    let message = match (tags(page).count(), tagged) {
        (0, _) => "the Penpa+ link does not name its genre".to_owned(),
        (1, Some(style)) => match fitting(page, style) {
            Ok(clues) => return Ok(clues),
            Err(why) => format!("the Penpa+ link is tagged {named}, but {why}"),
        },
        (_, Some(_)) => format!("the Penpa+ link is tagged {named}, so it may mix their rules"),
        (_, None) => format!("the Penpa+ link is tagged {named}, which Quadrille does not read"),
    };
    let fits = STYLES.iter().filter(|style| fitting(page, style).is_ok());
    let help = match &fits.map(|style| style.id).collect::<Vec<_>>()[..] {
        [] => "name the genre with `--genre`".to_owned(),
        ids => format!("name the genre with `--genre`; the drawing fits {}", ids.join(", ")),
    };
    Err(Problem::new(message).with_help(help))
}

/// A warning, if the user's genre is not the one that the link names.
pub(super) fn overruled(page: &Page, style: &Style) -> Option<Problem> {
    let others = quoted(tags(page).filter(|&tag| tag != style.tag));
    (!others.is_empty()).then(|| {
        Problem::new(format!("the link is tagged {others}, but is read as plain {}", style.id))
    })
}

fn fitting(page: &Page, style: &'static Style) -> Result<Clues, String> {
    let clues = Clues::read(page, style)?;
    // The importer sets a tag, but only an author names the genre in words. That lets a faulty
    // draft through, to be told what is wrong with it.
    let words = format!("{} {}", page.title, page.rules);
    if style.is_named_in(&words) {
        return Ok(clues);
    }
    if let Some(other) = STYLES.iter().find(|other| other.is_named_in(&words)) {
        return Err(format!("its title or rules speak of {}", other.name));
    }
    if answer::is_of_another_kind(page, &clues.parts) {
        return Err("its answer is made of another kind of mark".to_owned());
    }
    doubt(page, &clues).map_or(Ok(clues), |why| Err(why.to_owned()))
}

/// Why a drawing is unlike the genre, though the genre has a meaning for all of it.
fn doubt(page: &Page, Clues { style, parts, .. }: &Clues) -> Option<&'static str> {
    let size = parts.size();
    let number = |cell: Cell| parts.number(cell);
    let numbers = || size.cells().filter_map(number).map(u64::from);
    let clues = || parts.tokens.values().iter().flatten();
    let has_neighbours = || {
        size.inner_edges().any(|(_, cells)| cells.iter().all(|&cell| parts.tokens[cell].is_some()))
    };
    let shows = |test: fn(&Thing) -> bool| page.question.iter().any(|item| test(&item.thing));
    let has_tapa_clue = shows(|thing| matches!(thing, Thing::Text(it) if it.form == Form::Tapa));
    let (regions, area) = (parts.regions(), size.area() as u64);
    let (is_unlike, why) = match style.id {
        _ if parts.genre.has_regions() && parts.borders.is_empty() => (true, "it has no borders"),
        _ if !parts.genre.has_regions() && clues().next().is_none() => (true, "it has no clues"),
        id if id != "tapa" && has_tapa_clue => (true, "its numbers are drawn as Tapa clues"),
        "heyawacky" if clues().next().is_none() && regions.iter().all(|it| it.len() >= 4) => {
            (true, "it has no numbers, and looks as much like a LITS")
        }
        "fillomino" | "nurikabe" | "shikaku" if numbers().any(|number| number == 0) => {
            (true, "it has a 0")
        }
        "double-back" => (regions.iter().any(|cells| cells.len() < 2), "a region has one cell"),
        "lits" => (regions.iter().any(|cells| cells.len() < 4), "a region has under four cells"),
        "star-battle" => (
            size.rows() != size.cols() || regions.count() != size.rows(),
            "its rows, columns and regions differ in number",
        ),
        "heyawacky" => (
            regions.iter().any(|cells| cells.iter().filter_map(|&cell| number(cell)).count() > 1),
            "a region has two numbers",
        ),
        "nurikabe" => (
            has_neighbours() || numbers().sum::<u64>() >= area,
            "its numbers leave no room for shading between them",
        ),
        "shikaku" => {
            let (told, untold) = (numbers().sum::<u64>(), clues().count() - numbers().count());
            (told + untold as u64 > area || (untold == 0 && told < area), "its areas do not add up")
        }
        "slitherlink" => (numbers().any(|number| number == 4), "it has a 4"),
        "tapa" => (!has_tapa_clue, "its numbers are not drawn as Tapa clues"),
        "masyu" => (
            shows(
                |thing| matches!(thing, Thing::Symbol(shape, _) if shape.starts_with("circle_S")),
            ),
            "its circles are too small for pearls",
        ),
        "galaxies" => (
            shows(|thing| matches!(thing, Thing::Symbol(shape, _) if shape == "circle_L")),
            "its circles are too large for centres",
        ),
        "kakuro" => (!clues().any(|clue| clue.contains('\\')), "it has no sums"),
        _ => return None,
    };
    is_unlike.then_some(why)
}
