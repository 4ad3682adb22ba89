//! The paths and glyphs of one page, as PDF's drawing operators.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Str};
use resvg::tiny_skia::PathSegment;
use resvg::usvg::{Group, LineCap, LineJoin, Node, Paint, Path, Stroke, Text, Transform, Tree};

use super::embed::Subsets;

pub(super) fn draw(tree: &Tree, subsets: &mut Subsets<'_>) -> Vec<u8> {
    let mut content = Content::new();
    // PDF counts from the bottom of the page.
    content.transform([1.0, 0.0, 0.0, -1.0, 0.0, tree.size().height()]);
    draw_group(tree.root(), &mut content, subsets);
    content.finish().into_vec()
}

fn matrix(Transform { sx, ky, kx, sy, tx, ty }: Transform) -> [f32; 6] {
    [sx, ky, kx, sy, tx, ty]
}

fn draw_group(group: &Group, content: &mut Content, subsets: &mut Subsets<'_>) {
    content.save_state().transform(matrix(group.transform()));
    for node in group.children() {
        match node {
            Node::Group(group) => draw_group(group, content, subsets),
            Node::Path(path) => draw_path(path, content),
            Node::Text(text) => draw_text(text, content, subsets),
            Node::Image(_) => {}
        }
    }
    content.restore_state();
}

/// A grey is written as one, so that a press uses black ink alone for it.
fn set_colour(paint: &Paint, is_stroke: bool, content: &mut Content) {
    let Paint::Color(colour) = paint else { return };
    let [red, green, blue] =
        [colour.red, colour.green, colour.blue].map(|it| f32::from(it) / 255.0);
    match (colour.red == colour.green && colour.green == colour.blue, is_stroke) {
        (true, true) => content.set_stroke_gray(red),
        (true, false) => content.set_fill_gray(red),
        (false, true) => content.set_stroke_rgb(red, green, blue),
        (false, false) => content.set_fill_rgb(red, green, blue),
    };
}

fn set_stroke(stroke: &Stroke, content: &mut Content) {
    set_colour(stroke.paint(), true, content);
    content.set_line_width(stroke.width().get());
    content
        .set_dash_pattern(stroke.dasharray().into_iter().flatten().copied(), stroke.dashoffset());
    content.set_line_cap(match stroke.linecap() {
        LineCap::Butt => LineCapStyle::ButtCap,
        LineCap::Round => LineCapStyle::RoundCap,
        LineCap::Square => LineCapStyle::ProjectingSquareCap,
    });
    content.set_line_join(match stroke.linejoin() {
        LineJoin::Miter | LineJoin::MiterClip => LineJoinStyle::MiterJoin,
        LineJoin::Round => LineJoinStyle::RoundJoin,
        LineJoin::Bevel => LineJoinStyle::BevelJoin,
    });
}

fn draw_path(path: &Path, content: &mut Content) {
    path.fill().inspect(|fill| set_colour(fill.paint(), false, content));
    path.stroke().inspect(|stroke| set_stroke(stroke, content));
    for segment in path.data().segments() {
        match segment {
            PathSegment::MoveTo(end) => content.move_to(end.x, end.y),
            // Our pictures have lines and circles, and so no quadratic curve.
            PathSegment::LineTo(end) | PathSegment::QuadTo(_, end) => content.line_to(end.x, end.y),
            PathSegment::CubicTo(a, b, end) => content.cubic_to(a.x, a.y, b.x, b.y, end.x, end.y),
            PathSegment::Close => content.close_path(),
        };
    }
    match (path.fill(), path.stroke()) {
        (Some(_), Some(_)) => content.fill_nonzero_and_stroke(),
        (Some(_), None) => content.fill_nonzero(),
        (None, Some(_)) => content.stroke(),
        (None, None) => content.end_path(),
    };
}

fn draw_text(text: &Text, content: &mut Content, subsets: &mut Subsets<'_>) {
    for span in text.layouted() {
        span.fill.as_ref().inspect(|fill| set_colour(fill.paint(), false, content));
        content.begin_text();
        let mut current = None;
        for glyph in &span.positioned_glyphs {
            let (subset, size) = (subsets.of(glyph.font), glyph.font_size());
            if current.replace(glyph.font) != Some(glyph.font) {
                content.set_font(Name(subset.name.as_bytes()), size);
            }
            // The glyph's own transform starts from the font's units, and PDF's from its size.
            let scale = subset.units_per_em / size;
            content.set_text_matrix(matrix(glyph.outline_transform().pre_scale(scale, scale)));
            content.show(Str(&subset.add(glyph.id.0, &glyph.text).to_be_bytes()));
        }
        content.end_text();
    }
}
