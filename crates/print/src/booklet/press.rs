//! The pages so far, and the room that is left on the last.

use super::Booklet;
use super::words::{self, Words};
use crate::fonts::Fonts;
use crate::page::{Align, Area, Page};
use crate::pdf::Bookmark;
use crate::text::Style;

const MARGIN: f32 = 42.0;
const FOOTER: f32 = 14.0;

pub(super) struct Press<'a> {
    pub(super) booklet: &'a Booklet,
    pub(super) fonts: &'a Fonts,
    pub(super) words: &'static Words,
    /// The first is the title page, which is set last because it lists the others.
    pub(super) pages: Vec<Page>,
    pub(super) free: Area,
    pub(super) contents: Vec<Bookmark>,
    pub(super) warnings: Vec<String>,
}

impl<'a> Press<'a> {
    pub(super) fn new(booklet: &'a Booklet, fonts: &'a Fonts) -> Press<'a> {
        let size = booklet.paper.size();
        Press {
            booklet,
            fonts,
            words: words::of(booklet.language),
            pages: vec![Page::new(size)],
            free: within_margins(size),
            contents: Vec::new(),
            warnings: Vec::new(),
        }
    }

    pub(super) fn title(&self) -> &'a str {
        self.booklet.title.as_deref().unwrap_or(self.words.title)
    }

    /// The colour of headings.
    pub(super) fn accent(&self) -> &'static str {
        if self.booklet.mono { "#000" } else { "#1d4f9e" }
    }

    fn size(&self, is_landscape: bool) -> (f32, f32) {
        let (width, height) = self.booklet.paper.size();
        if is_landscape { (height, width) } else { (width, height) }
    }

    /// The room on an empty page.
    pub(super) fn whole(&self, is_landscape: bool) -> Area {
        within_margins(self.size(is_landscape))
    }

    pub(super) fn new_page(&mut self, is_landscape: bool) {
        self.pages.push(Page::new(self.size(is_landscape)));
        self.free = self.whole(is_landscape);
    }

    /// Leaves no room, so that whatever comes next starts the page that suits it.
    pub(super) fn end_page(&mut self) {
        self.free = self.free.below(self.free.height);
    }

    pub(super) fn page(&mut self) -> &mut Page {
        let last = self.pages.len() - 1;
        &mut self.pages[last]
    }

    /// Starts a page with the heading of a part of the booklet.
    pub(super) fn start_part(&mut self, name: &str) {
        self.new_page(false);
        self.heading(name, 24.0);
    }

    /// Sets a heading over a line, and lists it in the contents.
    pub(super) fn heading(&mut self, text: &str, size: f32) {
        let (fonts, free, ink) = (self.fonts, self.free, self.accent());
        let style = Style { ink, ..Style::bold(size) };
        self.contents.push((text.to_owned(), self.pages.len() - 1));
        self.page().line(fonts, text, style, (free.left, free.top), Align::Left);
        self.page().rule(free.below(style.leading() + 2.0), 1.5, ink);
        self.free = free.below(heading_height(size));
    }

    pub(super) fn number_pages(&mut self) {
        let (fonts, style) = (self.fonts, Style::quiet(8.5));
        let title = fonts.wrap(self.title(), style, 0.8 * self.whole(false).width, 1);
        for (page, number) in self.pages.iter_mut().zip(1..).skip(1) {
            let (right, y) = (page.width - MARGIN, page.height - MARGIN - 2.0);
            page.paragraph(fonts, &title, (MARGIN, y), Align::Left);
            page.line(fonts, &format!("{number}"), Style::bold(8.5), (right, y), Align::Right);
        }
    }
}

pub(super) fn heading_height(size: f32) -> f32 {
    Style::bold(size).leading() + 12.0
}

fn within_margins((width, height): (f32, f32)) -> Area {
    let (width, height) = (width - 2.0 * MARGIN, height - 2.0 * MARGIN - FOOTER);
    Area { left: MARGIN, top: MARGIN, width, height }
}
