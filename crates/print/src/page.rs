//! One page, composed as SVG. Lengths are in points, from its top left corner.

use std::fmt::Write;

use crate::fonts::Fonts;
use crate::text::{Paragraph, Style};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Area {
    pub(crate) left: f32,
    pub(crate) top: f32,
    pub(crate) width: f32,
    pub(crate) height: f32,
}

impl Area {
    pub(crate) fn right(self) -> f32 {
        self.left + self.width
    }

    pub(crate) fn middle(self) -> f32 {
        self.left + self.width / 2.0
    }

    /// What is left under its first `height`.
    pub(crate) fn below(self, height: f32) -> Area {
        Area { top: self.top + height, height: self.height - height, ..self }
    }
}

/// Which part of a line stands at the place given.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Debug)]
pub(crate) struct Page {
    pub(crate) width: f32,
    pub(crate) height: f32,
    body: String,
}

impl Page {
    pub(crate) fn new((width, height): (f32, f32)) -> Page {
        Page { width, height, body: String::new() }
    }

    /// Sets one line, whose top is at `y`.
    pub(crate) fn line(
        &mut self,
        fonts: &Fonts,
        text: &str,
        style: Style,
        (x, y): (f32, f32),
        align: Align,
    ) {
        let (Style { size, ink, .. }, runs) = (style, fonts.runs(text, style));
        let (share, anchor) = match align {
            Align::Left => (0.0, "start"),
            Align::Centre => (0.5, "middle"),
            Align::Right => (1.0, "end"),
        };
        let (mut left, y) = (x - share * fonts.width(text, style), y + size);
        // An element for each font, because usvg mixes fonts badly within one.
        for (run, font, width) in runs {
            let x = left + share * width;
            let run = run.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
            let _ = writeln!(
                self.body,
                r#"<text x="{x}" y="{y}" font-family="font-{font}" font-size="{size}" fill="{ink}" text-anchor="{anchor}" xml:space="preserve">{run}</text>"#
            );
            left += width;
        }
    }

    /// Returns where it ends.
    pub(crate) fn paragraph(
        &mut self,
        fonts: &Fonts,
        text: &Paragraph,
        (x, y): (f32, f32),
        align: Align,
    ) -> f32 {
        for (index, line) in text.lines.iter().enumerate() {
            self.line(fonts, line, text.style, (x, y + index as f32 * text.style.leading()), align);
        }
        y + text.height()
    }

    /// A line across the top of `area`.
    pub(crate) fn rule(&mut self, Area { left, top, width, .. }: Area, weight: f32, ink: &str) {
        let _ = writeln!(
            self.body,
            r#"<path d="M{left} {top}h{width}" stroke="{ink}" stroke-width="{weight}"/>"#
        );
    }

    /// Puts an `<svg>` element with its top left corner at a place.
    pub(crate) fn picture(&mut self, svg: &str, (x, y): (f32, f32), scale: f32) {
        let _ =
            writeln!(self.body, r#"<g transform="translate({x} {y}) scale({scale})">{svg}</g>"#);
    }

    pub(crate) fn to_svg(&self) -> String {
        let Page { width, height, body } = self;
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{body}</svg>"#
        )
    }
}
