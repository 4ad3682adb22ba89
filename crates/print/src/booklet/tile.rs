//! A puzzle or a solution, with its heading.

use super::words::Words;
use super::{Chapter, Entry};
use crate::Picture;
use crate::fonts::Fonts;
use crate::page::{Align, Area, Page};
use crate::text::{Paragraph, Style};

const DETAIL: Style = Style::quiet(8.5);
/// Between the parts of the title's line.
const GAP: f32 = 7.0;
const UNDER_RULE: f32 = 3.0;

pub(super) struct Tile<'a> {
    pub(super) entry: &'a Entry,
    pub(super) picture: &'a Picture,
    number: String,
    title: &'a str,
    style: Style,
    most_lines: usize,
    level: String,
    /// Paragraphs under the title.
    details: Vec<String>,
}

/// A tile's words, wrapped to a width.
struct Heading {
    title: Paragraph,
    /// Whether the level has room beside the title, or else goes with the details.
    has_level: bool,
    details: Vec<Paragraph>,
}

impl<'a> Tile<'a> {
    /// `rules_page` is given if the rules are elsewhere, and the genre must then be named.
    pub(super) fn puzzle(
        number: usize,
        entry: &'a Entry,
        chapter: &'a Chapter,
        rules_page: Option<usize>,
        words: &Words,
    ) -> Tile<'a> {
        let genre =
            rules_page.map(|page| format!("{} ({}{page})", chapter.name, words.rules_on_page));
        let author = entry.author.as_ref().map(|author| format!("{} {author}", words.by));
        let credit = genre.into_iter().chain(author).collect::<Vec<_>>().join(" · ");
        let level = entry.level.and_then(|level| {
            let name = words.levels.get(level)?;
            Some(format!("{name} {}{}", "●".repeat(level + 1), "○".repeat(3 - level)))
        });
        Tile {
            picture: &entry.puzzle,
            style: Style::bold(11.5),
            most_lines: 4,
            level: level.unwrap_or_default(),
            details: std::iter::once(credit).chain(entry.rules.iter().cloned()).collect(),
            ..Tile::solution(number, entry, chapter)
        }
    }

    pub(super) fn solution(number: usize, entry: &'a Entry, chapter: &'a Chapter) -> Tile<'a> {
        Tile {
            entry,
            picture: &entry.solution,
            number: number.to_string(),
            title: entry.title.as_deref().unwrap_or(&chapter.name),
            style: Style::plain(8.0),
            most_lines: 2,
            level: String::new(),
            details: Vec::new(),
        }
    }

    fn indent(&self, fonts: &Fonts) -> f32 {
        fonts.width(&self.number, Style::bold(self.style.size)) + 0.6 * self.style.size
    }

    fn heading(&self, fonts: &Fonts, width: f32) -> Heading {
        let (room, level) = (width - self.indent(fonts), fonts.width(&self.level, DETAIL) + GAP);
        let has_level =
            !self.level.is_empty() && fonts.width(self.title, self.style) + level <= room;
        let details = (!has_level).then_some(&self.level).into_iter().chain(&self.details);
        Heading {
            title: fonts.wrap(self.title, self.style, room, self.most_lines),
            has_level,
            details: details.map(|detail| fonts.wrap(detail, DETAIL, width, 6)).collect(),
        }
    }

    pub(super) fn heading_height(&self, fonts: &Fonts, width: f32) -> f32 {
        let Heading { title, details, .. } = self.heading(fonts, width);
        title.height() + UNDER_RULE + details.iter().map(Paragraph::height).sum::<f32>()
    }

    /// The largest scale at which the picture fits in `area`, under the heading.
    pub(super) fn scale_within(&self, fonts: &Fonts, area: Area) -> f32 {
        self.picture.scale_within(area.width, area.height - self.heading_height(fonts, area.width))
    }

    pub(super) fn set(
        &self,
        page: &mut Page,
        fonts: &Fonts,
        area: Area,
        scale: f32,
        ink: &'static str,
    ) {
        let Heading { title, has_level, details } = self.heading(fonts, area.width);
        let number = Style { ink, ..Style::bold(self.style.size) };
        page.line(fonts, &self.number, number, (area.left, area.top), Align::Left);
        page.paragraph(fonts, &title, (area.left + self.indent(fonts), area.top), Align::Left);
        if has_level {
            let top = area.top + self.style.size - DETAIL.size;
            page.line(fonts, &self.level, DETAIL, (area.right(), top), Align::Right);
        }
        page.rule(area.below(title.height() + 1.0), 0.5, "#888");
        let mut y = area.top + title.height() + UNDER_RULE;
        for detail in &details {
            y = page.paragraph(fonts, detail, (area.left, y), Align::Left);
        }
        self.picture.put(page, (area.middle(), y), scale);
    }
}
