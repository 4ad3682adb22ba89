//! Booklets: each puzzle is verified by [`printable`], and [`booklet`] then binds them.

mod example;
mod options;
mod printable;

use std::collections::HashMap;

use quadrille_core::Language;
use quadrille_engine::Limits;
use quadrille_print::{Booklet, Chapter, Entry, Picture, PrintError, Printed};
use quadrille_render::Svg;

pub use self::options::{BookletOptions, Order};
pub use self::printable::{Printable, printable};
use super::figure::Figure;
use super::reply::Reply;
use crate::AnyGenre;

/// Makes a PDF of these puzzles: a title page, each genre's rules with a solved example, the puzzles,
/// and their solutions.
///
/// It reads the system's fonts only if a name has a character that the built-in font lacks. The
/// limits are for making a new example, which it does if a genre's own is among the puzzles.
///
/// # Errors
/// If there is no puzzle, or one of them does not pass.
pub fn booklet(
    puzzles: &[Reply<Printable>],
    options: &BookletOptions,
    limits: &Limits<'_>,
) -> Result<Printed, PrintError> {
    let failed = puzzles.iter().filter(|puzzle| puzzle.solution.is_none());
    let failed: Vec<String> = failed.map(|puzzle| puzzle.origin().label()).collect();
    if !failed.is_empty() {
        return Err(PrintError::Unverified(failed));
    }
    let mut genres: Vec<AnyGenre> = puzzles.iter().map(|puzzle| puzzle.genre).collect();
    genres.sort_by_key(|genre| (genre.info().name().to_lowercase(), genre.info().id()));
    genres.dedup_by_key(|genre| genre.info().id());

    let svg = Svg::new().with_mono(options.mono).with_language(options.language);
    let mut warnings = repeats(puzzles);
    let mut chapter = |&genre: &AnyGenre| {
        let example = example::unlike(genre, puzzles, limits);
        if example.is_none() {
            warnings
                .push(format!("{} has no example to print with its rules", genre.info().name()));
        }
        Chapter {
            name: genre.info().name().to_owned(),
            rules: genre.player_rules(options.language, example.as_ref().map(|it| &it.puzzle)),
            example: example.and_then(|example| pictures(&example, &svg, options.language)),
        }
    };
    let chapters: Vec<Chapter> = genres.iter().map(&mut chapter).collect();

    let chapter_of = |puzzle: &Printable| {
        genres.iter().position(|genre| genre.info().id() == puzzle.genre.info().id())
    };
    let mut sorted: Vec<&Reply<Printable>> = puzzles.iter().collect();
    match options.order {
        Order::Genre => sorted.sort_by_cached_key(|it| (chapter_of(it), it.hardness())),
        Order::Difficulty => sorted.sort_by_cached_key(|it| (it.hardness(), chapter_of(it))),
        Order::Input => {}
    }
    let entry = |printable: &Reply<Printable>| {
        let (origin, chapter) = (printable.origin(), chapter_of(printable)?);
        let mut rules = printable.genre.player_rules(options.language, Some(&printable.puzzle));
        rules.retain(|rule| !chapters[chapter].rules.contains(rule));
        let [puzzle, solution] = pictures(printable, &svg, options.language)?;
        Some(Entry {
            label: origin.label(),
            chapter,
            title: origin.title().map(String::from),
            author: origin.author().map(String::from),
            level: printable.difficulty().map(|level| level as usize),
            rules,
            puzzle,
            solution,
        })
    };
    let entries = sorted.into_iter().filter_map(entry).collect();
    let BookletOptions { title, paper, per_page, order, mono, language } = options.clone();
    let is_by_genre = order == Order::Genre;
    Booklet { title, paper, per_page, mono, language, is_by_genre, chapters, entries, warnings }
        .to_pdf()
}

/// The puzzle with its notes, and its solution without.
fn pictures(printable: &Printable, svg: &Svg, language: Language) -> Option<[Picture; 2]> {
    let blank = super::family(&printable.puzzle).blank();
    let puzzle = Picture::new(blank.scene(), svg.clone().with_notes(blank.notes(language)));
    Some([puzzle, Picture::new(printable.solution.as_ref().map(Figure::scene)?, svg.clone())])
}

fn repeats(puzzles: &[Reply<Printable>]) -> Vec<String> {
    let mut firsts = HashMap::new();
    let repeat = |(index, puzzle): (usize, &Reply<Printable>)| {
        let first = *firsts.entry(puzzle.fingerprint).or_insert(index);
        let (label, first_label) = (puzzle.origin().label(), puzzles[first].origin());
        (first != index).then(|| {
            format!("{label}: the same puzzle as {first_label}, perhaps turned or mirrored")
        })
    };
    puzzles.iter().enumerate().filter_map(repeat).collect()
}
