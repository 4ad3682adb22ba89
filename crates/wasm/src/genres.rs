//! The genres, with their rules and techniques.

use quadrille::generator::Difficulty;
use quadrille::ondulo::Ondulo;
use quadrille::session::NewGame;
use quadrille::{AnyGenre, Genre as _, jobs};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::picture::{self, Illustration};

#[derive(Debug, Serialize, Tsify)]
pub struct Genre {
    id: &'static str,
    name: &'static str,
    /// The side of its usual grid, unless there is no choice of size and level.
    usual_side: Option<usize>,
    has_daily: bool,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Rules {
    rules: Vec<String>,
    /// An example, and then its solution.
    figures: Vec<Illustration>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Lesson {
    title: String,
    level: String,
    text: String,
    example: Option<Illustration>,
}

#[wasm_bindgen(js_name = siteGenres)]
pub fn site_genres() -> Result<Vec<Ts<Genre>>, JsError> {
    let described = AnyGenre::all().iter().map(|&genre| {
        let (info, choices) = (genre.info(), NewGame::new(genre).choices());
        let usual_side = choices.map(|(size, _)| size.cols());
        Genre { id: info.id(), name: info.name(), usual_side, has_daily: info == Ondulo::INFO }
            .into_ts()
    });
    Ok(described.collect::<Result<_, _>>()?)
}

/// The easiest first.
#[wasm_bindgen]
pub fn levels() -> Vec<String> {
    Difficulty::ALL.map(|level| level.to_string()).into()
}

/// The solved example of a genre's rules, to know it by.
#[wasm_bindgen]
pub fn emblem(genre: &str) -> Result<Option<String>, JsError> {
    let rules = jobs::rules(AnyGenre::named(genre)?);
    Ok(rules.figures().last().map(|figure| picture::thumbnail(&figure.scene())))
}

#[wasm_bindgen]
pub fn rules(genre: &str) -> Result<Ts<Rules>, JsError> {
    let rules = jobs::rules(AnyGenre::named(genre)?);
    let figures = rules.figures().iter().map(|it| Illustration::new(it.caption(), it)).collect();
    Ok(Rules { rules: rules.for_players().to_vec(), figures }.into_ts()?)
}

/// Slow, since each example is solved as far as its technique.
#[wasm_bindgen]
pub fn techniques(genre: &str) -> Result<Vec<Ts<Lesson>>, JsError> {
    let list = jobs::techniques(AnyGenre::named(genre)?);
    let described = list.techniques().iter().map(|entry| {
        let example = entry.example().map(|(step, figure)| Illustration::new(step.text(), figure));
        let (title, text) = (entry.title().to_owned(), entry.text().to_owned());
        Lesson { title, level: entry.difficulty().to_string(), text, example }.into_ts()
    });
    Ok(described.collect::<Result<_, _>>()?)
}
