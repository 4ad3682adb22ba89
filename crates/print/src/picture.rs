//! A board, and a file that holds nothing else.

use quadrille_core::{Language, Scene};
use quadrille_render::Svg;

use crate::fonts::Fonts;
use crate::page::{Align, Page};
use crate::text::Style;
use crate::{PrintError, Printed, pdf, png};

pub(crate) const MILLIMETRE: f32 = 72.0 / 25.4;

/// A scene, and the way to draw it.
#[derive(Clone, Debug)]
pub struct Picture {
    scene: Scene,
    svg: Svg,
    pub(crate) width: f32,
    pub(crate) height: f32,
}

impl Picture {
    /// `svg` should have no title, since only the page's own text can use the system's fonts.
    pub fn new(scene: Scene, svg: Svg) -> Picture {
        let (width, height) = svg.size(&scene);
        Picture { scene, svg, width, height }
    }

    /// One page that just holds it under `title`.
    pub fn to_pdf(&self, title: &str, language: Language) -> Result<Printed, PrintError> {
        self.alone(title, |page, fonts| pdf::write(&[page], fonts, title, language, &[]))
    }

    /// The same in pixels.
    pub fn to_png(&self, title: &str) -> Result<Printed, PrintError> {
        self.alone(title, |page, fonts| png::write(&page, fonts))
    }

    fn alone(
        &self,
        title: &str,
        write: impl FnOnce(Page, &Fonts) -> Result<Vec<u8>, PrintError>,
    ) -> Result<Printed, PrintError> {
        const MARGIN: f32 = 8.0;
        const TITLE_ROOM: f32 = 230.0;
        let (mut fonts, style, scale) = (Fonts::new()?, Style::bold(13.0), scale_for(10.0));
        let (title, warning) = fonts.printable(title);
        let room = (self.width * scale).max(TITLE_ROOM.min(fonts.width(&title, style) + 1.0));
        let title = fonts.wrap(&title, style, room, 4);
        let width = room + 2.0 * MARGIN;
        let mut page = Page::new((width, title.height() + self.height * scale + 2.0 * MARGIN));
        let top = page.paragraph(&fonts, &title, (width / 2.0, MARGIN), Align::Centre);
        self.put(&mut page, (width / 2.0, top), scale);
        Ok(Printed { bytes: write(page, &fonts)?, pages: 1, warnings: Vec::from_iter(warning) })
    }

    /// The largest scale at which it fits.
    pub(crate) fn scale_within(&self, width: f32, height: f32) -> f32 {
        (width / self.width).min(height / self.height)
    }

    /// Draws it with the middle of its top edge at a place.
    pub(crate) fn put(&self, page: &mut Page, (middle, top): (f32, f32), scale: f32) {
        page.picture(&self.svg.draw(&self.scene), (middle - self.width * scale / 2.0, top), scale);
    }
}

/// The scale that makes a cell so many millimetres wide.
pub(crate) const fn scale_for(millimetres: f32) -> f32 {
    millimetres * MILLIMETRE / Svg::CELL
}
