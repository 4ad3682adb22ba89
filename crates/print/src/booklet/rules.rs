//! A genre's rules and its solved example.

use super::Chapter;
use super::press::{Press, heading_height};
use crate::page::{Align, Area};
use crate::picture::{Picture, scale_for};
use crate::text::{Paragraph, Style};

const TEXT: Style = Style::plain(10.0);
const CAPTION: Style = Style::quiet(8.5);
const INDENT: f32 = 11.0;
const BETWEEN_RULES: f32 = 4.0;
const BEFORE_EXAMPLE: f32 = 10.0;
const AFTER: f32 = 18.0;
/// The share of the width that the example takes when it stands beside the rules.
const BESIDE: f32 = 0.45;

/// Sets them on a new page if they do not fit on this one. Returns the number of their page.
pub(super) fn set(press: &mut Press<'_>, chapter: &Chapter) -> usize {
    let (fonts, whole) = (press.fonts, press.whole(false));
    let pictures = chapter.example.as_ref().map_or(&[][..], |both| both);
    let scale_in = |width: f32| {
        let scales = pictures.iter().map(|it| it.scale_within(width / 2.0, 0.55 * whole.height));
        scales.fold(scale_for(7.5), f32::min)
    };
    // An example that would be too small beside the rules goes under them.
    let is_beside = !pictures.is_empty() && scale_in(BESIDE * whole.width) >= scale_for(4.5);
    let example_width = if is_beside { BESIDE * whole.width } else { whole.width };
    let room = if is_beside { whole.width - example_width - 12.0 } else { whole.width } - INDENT;
    let rules: Vec<Paragraph> =
        chapter.rules.iter().map(|it| fonts.wrap(it, TEXT, room, 20)).collect();

    let scale = scale_in(example_width);
    let text: f32 = rules.iter().map(|rule| rule.height() + BETWEEN_RULES).sum();
    let example =
        pictures.iter().map(|it| it.height * scale + CAPTION.leading()).fold(0.0, f32::max);
    let height = if is_beside { text.max(example) } else { text + BEFORE_EXAMPLE + example };
    let size = if press.booklet.is_by_genre { 24.0 } else { 15.0 };
    if heading_height(size) + height > press.free.height && press.free != whole {
        press.new_page(false);
    }
    press.heading(&chapter.name, size);

    let free = press.free;
    let mut y = free.top;
    for rule in &rules {
        press.page().line(fonts, "•", TEXT, (free.left, y), Align::Left);
        y = press.page().paragraph(fonts, rule, (free.left + INDENT, y), Align::Left)
            + BETWEEN_RULES;
    }
    let top = if is_beside { free.top } else { y + BEFORE_EXAMPLE };
    let area =
        Area { left: free.right() - example_width, top, width: example_width, height: example };
    set_example(press, pictures, area, scale);
    press.free = free.below(height + AFTER);
    press.pages.len()
}

fn set_example(press: &mut Press<'_>, pictures: &[Picture], area: Area, scale: f32) {
    let (fonts, captions) = (press.fonts, [press.words.example, press.words.solution]);
    for ((picture, caption), share) in pictures.iter().zip(captions).zip([0.25, 0.75]) {
        let middle = area.left + share * area.width;
        press.page().line(fonts, caption, CAPTION, (middle, area.top), Align::Centre);
        picture.put(press.page(), (middle, area.top + CAPTION.leading()), scale);
    }
}
