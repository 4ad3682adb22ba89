//! A booklet: a title page, the rules, the puzzles and the solutions.

mod cover;
mod flow;
mod format;
mod press;
mod rules;
mod tile;
mod words;

use quadrille_core::Language;

use self::format::Format;
use self::press::Press;
use self::tile::Tile;
use crate::fonts::Fonts;
use crate::picture::MILLIMETRE;
use crate::{Picture, PrintError, Printed, pdf};

/// The size of a booklet's pages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 × 297 mm.
    #[default]
    A4,
    /// 8.5 × 11 inches.
    Letter,
}

impl Paper {
    fn size(self) -> (f32, f32) {
        match self {
            Paper::A4 => (210.0 * MILLIMETRE, 297.0 * MILLIMETRE),
            Paper::Letter => (612.0, 792.0),
        }
    }
}

/// All that goes into a booklet.
#[derive(Debug)]
pub struct Booklet {
    pub title: Option<String>,
    pub paper: Paper,
    pub per_page: Option<usize>,
    pub mono: bool,
    pub language: Language,
    /// Whether the entries come chapter by chapter, so that each genre's rules can head its puzzles.
    pub is_by_genre: bool,
    pub chapters: Vec<Chapter>,
    pub entries: Vec<Entry>,
    /// To go before those of the layout.
    pub warnings: Vec<String>,
}

/// A genre and its rules.
#[derive(Debug)]
pub struct Chapter {
    pub name: String,
    pub rules: Vec<String>,
    /// Blank, then solved.
    pub example: Option<[Picture; 2]>,
}

/// A puzzle.
#[derive(Debug)]
pub struct Entry {
    /// Names it in warnings.
    pub label: String,
    /// An index into the chapters.
    pub chapter: usize,
    pub title: Option<String>,
    pub author: Option<String>,
    /// From 0 for easy to 3 for expert.
    pub level: Option<usize>,
    /// The rules that it has besides its chapter's.
    pub rules: Vec<String>,
    pub puzzle: Picture,
    pub solution: Picture,
}

impl Booklet {
    /// Lays it out and writes it.
    pub fn to_pdf(mut self) -> Result<Printed, PrintError> {
        if self.entries.is_empty() {
            return Err(PrintError::Empty);
        }
        let mut fonts = Fonts::new()?;
        self.make_printable(&mut fonts);
        let mut press = Press::new(&self, &fonts);
        self.set_puzzles(&mut press);
        press.start_part(press.words.solutions);
        flow::set(&mut press, &self.tiles(Tile::solution), Format::SOLUTIONS);
        cover::set(&mut press);
        press.number_pages();

        let bytes =
            pdf::write(&press.pages, &fonts, press.title(), self.language, &press.contents)?;
        let warnings = self.warnings.iter().cloned().chain(press.warnings).collect();
        Ok(Printed { bytes, pages: press.pages.len(), warnings })
    }

    /// Finds fonts for all the text that is not ours, and warns of what has none.
    fn make_printable(&mut self, fonts: &mut Fonts) {
        let mut make = |label: &str, text: &mut String| {
            let (printable, warning) = fonts.printable(text);
            *text = printable;
            self.warnings.extend(warning.map(|warning| format!("{label}: {warning}")));
        };
        self.title.iter_mut().for_each(|title| make("the booklet's title", title));
        self.title.take_if(|title| title.is_empty());
        for Chapter { name, rules, .. } in &mut self.chapters {
            let label = format!("the rules of {name}");
            rules.iter_mut().chain([name]).for_each(|text| make(&label, text));
        }
        for Entry { label, title, author, rules, .. } in &mut self.entries {
            title.iter_mut().chain(&mut *author).chain(rules).for_each(|text| make(label, text));
            title.take_if(|title| title.is_empty());
            author.take_if(|author| author.is_empty());
        }
    }

    fn tiles<'a>(
        &'a self,
        tile: impl Fn(usize, &'a Entry, &'a Chapter) -> Tile<'a>,
    ) -> Vec<Tile<'a>> {
        let numbered = self.entries.iter().zip(1..);
        numbered.map(|(entry, number)| tile(number, entry, &self.chapters[entry.chapter])).collect()
    }

    fn set_puzzles(&self, press: &mut Press<'_>) {
        let (format, words) = (Format::puzzles(self.per_page), press.words);
        if self.is_by_genre {
            let tiles = self
                .tiles(|number, entry, chapter| Tile::puzzle(number, entry, chapter, None, words));
            for tiles in tiles.chunk_by(|a, b| a.entry.chapter == b.entry.chapter) {
                press.new_page(false);
                rules::set(press, &self.chapters[tiles[0].entry.chapter]);
                flow::set(press, tiles, format);
            }
            return;
        }
        press.start_part(words.rules);
        let pages: Vec<usize> = self.chapters.iter().map(|it| rules::set(press, it)).collect();
        // No heading, which would stand alone if the first puzzle needed a whole page.
        press.contents.push((words.puzzles.to_owned(), press.pages.len()));
        press.end_page();
        let tiles = self.tiles(|number, entry, chapter| {
            Tile::puzzle(number, entry, chapter, Some(pages[entry.chapter]), words)
        });
        flow::set(press, &tiles, format);
    }
}
