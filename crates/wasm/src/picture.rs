//! Scenes and figures as SVG.

use quadrille::Scene;
use quadrille::jobs::Figure;
use quadrille::render::Svg;
use quadrille::scene::Colour;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// A picture with the words that go with it.
#[derive(Debug, Serialize, Tsify)]
pub struct Illustration {
    text: String,
    svg: String,
}

impl Illustration {
    pub(crate) fn new(text: &str, figure: &Figure) -> Illustration {
        Illustration { text: text.to_owned(), svg: board(&figure.scene()) }
    }
}

/// With the coordinates, by which hints name places.
pub(crate) fn board(scene: &Scene) -> String {
    Svg::for_screen().with_coordinates(true).draw(scene)
}

pub(crate) fn thumbnail(scene: &Scene) -> String {
    Svg::for_screen().draw(scene)
}

/// The side of a cell, in the units of every picture.
#[wasm_bindgen(js_name = cellSize)]
pub fn cell_size() -> f32 {
    Svg::CELL
}

/// The colour of a wave or a module as the pictures have it, for CSS.
#[wasm_bindgen(js_name = colourOf)]
pub fn colour_of(colour: Ts<Colour>) -> Result<String, JsError> {
    Ok(Svg::colour(colour.to_rust()?).to_owned())
}
