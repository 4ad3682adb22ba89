#![doc = include_str!("../README.md")]

mod palette;
mod safe;
mod svg;
mod terminal;
mod words;

use quadrille_core::scene::{Colour, Item, Scene};
use quadrille_grid::{Dir, Edge, Point};

#[doc(hidden)] // For the command line and the web site.
pub use safe::excerpt;
pub use safe::safe_text;
pub use svg::Svg;
pub use terminal::{Layout, Picture, Terminal};
#[doc(hidden)] // For the game session.
pub use words::describe;

/// The items that lie on the scene's grid. Nothing else is drawn.
fn visible(scene: &Scene) -> impl Iterator<Item = &Item> + Clone {
    let size = scene.size();
    let within = move |at: &Point| at.row() <= 2 * size.rows() && at.col() <= 2 * size.cols();
    scene.items().iter().filter(move |item| match item {
        Item::Fill(cell, _) | Item::Symbol(cell, _) => size.contains(*cell),
        Item::Stroke(edge, _) | Item::Start(edge, _) => size.contains(*edge),
        Item::Label(edge, ..) => size.contains(*edge) && size.sides(*edge).contains(&None),
        Item::Centre(point) => within(point),
        Item::Trace(points, _) => points.iter().all(within),
        Item::Highlight(place, _) => size.contains(*place),
        _ => false,
    })
}

/// The labels round the frame.
fn labels(scene: &Scene) -> impl Iterator<Item = (Edge, &str, Option<Colour>)> + Clone {
    visible(scene).filter_map(|item| match item {
        Item::Label(edge, text, colour) => Some((*edge, text.as_str(), *colour)),
        _ => None,
    })
}

/// Whether labels name every row and column, so that numbers would only be in the way.
fn is_labelled_all_round(scene: &Scene) -> bool {
    labels(scene).count() >= scene.size().rows() + scene.size().cols()
}

fn side(frame_edge: Edge) -> Dir {
    match (frame_edge.is_vertical(), frame_edge.centre()) {
        (true, at) if at.col() == 0 => Dir::Left,
        (true, _) => Dir::Right,
        (false, at) if at.row() == 0 => Dir::Up,
        (false, _) => Dir::Down,
    }
}
