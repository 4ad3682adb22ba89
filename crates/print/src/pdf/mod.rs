//! Pages as a PDF file. It holds no date, so the same pages give the same bytes.
//!
//! usvg lays out the text and reduces each page to paths and glyphs, which is all that our
//! pictures use. A general SVG converter would add half again to the whole program's build time.

mod content;
mod embed;

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::{Filter, Pdf, Rect, Ref, Stream, TextStr};
use quadrille_core::Language;

use self::embed::Subsets;
use crate::fonts::Fonts;
use crate::page::Page;
use crate::{PrintError, drawing_error};

/// A line of the viewer's table of contents, and the index of its page.
pub(crate) type Bookmark = (String, usize);

struct File {
    pdf: Pdf,
    next: Ref,
}

impl File {
    fn new_id(&mut self) -> Ref {
        self.next.bump()
    }

    /// Adds a compressed stream. `describe` adds the entries that its kind needs.
    fn stream(
        &mut self,
        bytes: &[u8],
        describe: impl FnOnce(&mut Stream<'_>),
    ) -> Result<Ref, PrintError> {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(bytes).map_err(drawing_error)?;
        let (id, packed) = (self.new_id(), encoder.finish().map_err(drawing_error)?);
        describe(self.pdf.stream(id, &packed).filter(Filter::FlateDecode));
        Ok(id)
    }

    fn outline(&mut self, bookmarks: &[Bookmark], pages: &[Ref]) -> Option<Ref> {
        let ids: Vec<Ref> = bookmarks.iter().map(|_| self.new_id()).collect();
        let (first, last, root) = (*ids.first()?, *ids.last()?, self.new_id());
        self.pdf.outline(root).first(first).last(last).count(ids.len() as i32);
        for (index, (title, page)) in bookmarks.iter().enumerate() {
            let mut item = self.pdf.outline_item(ids[index]);
            item.title(TextStr(title)).parent(root);
            if index > 0 {
                item.prev(ids[index - 1]);
            }
            if let Some(&next) = ids.get(index + 1) {
                item.next(next);
            }
            item.dest().page(pages[*page]).fit();
        }
        Some(root)
    }
}

pub(crate) fn write(
    pages: &[Page],
    fonts: &Fonts,
    title: &str,
    language: Language,
    bookmarks: &[Bookmark],
) -> Result<Vec<u8>, PrintError> {
    let mut file = File { pdf: Pdf::new(), next: Ref::new(1) };
    let [catalog, tree, info] = [(); 3].map(|()| file.new_id());
    let (mut subsets, mut page_ids) = (Subsets::new(fonts.database()), Vec::new());
    for page in pages {
        let drawing = content::draw(&fonts.parse(&page.to_svg())?, &mut subsets);
        let (contents, id) = (file.stream(&drawing, |_| {})?, file.new_id());
        let paper = Rect::new(0.0, 0.0, page.width, page.height);
        file.pdf.page(id).parent(tree).media_box(paper).contents(contents);
        page_ids.push(id);
    }
    let embedded = subsets.embed(&mut file)?;
    let outline = file.outline(bookmarks, &page_ids);

    let mut pdf = file.pdf;
    // Every page inherits the fonts.
    pdf.pages(tree)
        .kids(page_ids)
        .count(pages.len() as i32)
        .resources()
        .fonts()
        .pairs(embedded.iter().map(|(name, id)| (pdf_writer::Name(name.as_bytes()), *id)));
    let title: String = title.chars().filter(|letter| !letter.is_control()).take(200).collect();
    pdf.document_info(info).title(TextStr(&title)).producer(TextStr("Quadrille"));
    let mut root = pdf.catalog(catalog);
    root.pages(tree).lang(TextStr(language.code()));
    if let Some(outline) = outline {
        root.outlines(outline);
    }
    drop(root);
    Ok(pdf.finish())
}
