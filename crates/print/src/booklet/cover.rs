//! The title page: the title, the authors, some solved examples and the contents.

use super::press::Press;
use crate::page::{Align, Area};
use crate::picture::{Picture, scale_for};
use crate::text::Style;

const ENTRY: Style = Style::plain(10.5);
const EXAMPLES_HEIGHT: f32 = 150.0;

pub(super) fn set(press: &mut Press<'_>) {
    let (fonts, booklet, words) = (press.fonts, press.booklet, press.words);
    let (whole, ink, title) = (press.whole(false), press.accent(), press.title());
    let wrap = |text: &str, style, most| fonts.wrap(text, style, whole.width, most);
    let heading = |size, most| wrap(title, Style { ink, ..Style::bold(size) }, most);
    let title =
        Some(heading(40.0, 3)).filter(|it| it.lines.len() <= 2).unwrap_or_else(|| heading(22.0, 4));
    let count = booklet.entries.len();
    let count = format!("{count} {}", words.counted[usize::from(count > 1)]);
    let mut authors: Vec<&str> =
        booklet.entries.iter().filter_map(|it| it.author.as_deref()).collect();
    authors.sort_unstable();
    authors.dedup();
    let authors = if authors.is_empty() {
        String::new()
    } else {
        format!("{} {}", words.by, authors.join(", "))
    };

    let page = &mut press.pages[0];
    let mut y = whole.top + 110.0 - title.height() / 2.0;
    for text in [title, wrap(&count, Style::plain(17.0), 1), wrap(&authors, Style::quiet(11.0), 4)]
    {
        y = page.paragraph(fonts, &text, (whole.middle(), y), Align::Centre) + 8.0;
    }
    let solved = booklet.chapters.iter().filter_map(|it| it.example.as_ref().map(|[_, it]| it));
    let solved: Vec<&Picture> = solved.collect();
    let shown: Vec<&Picture> =
        solved.iter().copied().step_by((solved.len() / 3).max(1)).take(3).collect();
    let width = whole.width / 3.0;
    for (index, picture) in shown.iter().enumerate() {
        let middle = whole.middle() + (index as f32 - (shown.len() - 1) as f32 / 2.0) * width;
        let scale = picture.scale_within(width - 10.0, EXAMPLES_HEIGHT).min(scale_for(12.0));
        picture.put(page, (middle, y + 20.0), scale);
    }
    set_contents(press, whole.below(y + EXAMPLES_HEIGHT + 50.0 - whole.top));
}

fn set_contents(press: &mut Press<'_>, area: Area) {
    const GAP: f32 = 40.0;
    let (fonts, ink, page) = (press.fonts, press.accent(), &mut press.pages[0]);
    let style = Style { ink, ..Style::bold(15.0) };
    page.line(fonts, press.words.contents, style, (area.middle(), area.top), Align::Centre);

    let (area, count) = (area.below(32.0), press.contents.len());
    let columns = if count > 8 { 2 } else { 1 };
    let (rows, width) = (count.div_ceil(columns), (area.width - GAP) / 2.0);
    let step = (area.height / rows as f32).min(20.0);
    let first = if columns == 1 { area.middle() - width / 2.0 } else { area.left };
    for (index, (name, page_index)) in press.contents.iter().enumerate() {
        let left = first + (index / rows) as f32 * (width + GAP);
        let line = Area { left, top: area.top + (index % rows) as f32 * step, width, height: step };
        page.line(fonts, name, ENTRY, (left, line.top), Align::Left);
        page.line(
            fonts,
            &(page_index + 1).to_string(),
            ENTRY,
            (line.right(), line.top),
            Align::Right,
        );
        page.rule(line.below(ENTRY.leading() + 1.5), 0.4, "#bbb");
    }
}
