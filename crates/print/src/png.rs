//! A page as pixels.

use resvg::tiny_skia::{Color, Pixmap, Transform};

use crate::fonts::Fonts;
use crate::page::Page;
use crate::{PrintError, drawing_error};

/// 300 to the inch.
const PIXELS_PER_POINT: f32 = 300.0 / 72.0;
/// Keeps the largest board within about 100 MB.
const LONGEST_SIDE: f32 = 5000.0;

pub(crate) fn write(page: &Page, fonts: &Fonts) -> Result<Vec<u8>, PrintError> {
    let tree = fonts.parse(&page.to_svg())?;
    let scale = PIXELS_PER_POINT.min(LONGEST_SIDE / page.width.max(page.height));
    let [width, height] = [page.width, page.height].map(|side| (side * scale).round() as u32);
    let mut pixels = Pixmap::new(width, height).ok_or_else(|| drawing_error("it has no area"))?;
    pixels.fill(Color::WHITE);
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    pixels.encode_png().map_err(drawing_error)
}
