//! A puzzle's `grid` and `regions` as tokens, which is how all genres are compared and changed alike.

use quadrille_core::Document;
use quadrille_grid::{Grid, Size};

pub(super) const GRID: &str = "grid";
pub(super) const REGIONS: &str = "regions";
pub(super) const EMPTY: &str = ".";
pub(super) const OPEN: &str = "?";
/// A hole in `regions`, and in `grid` a cell that is blocked and tells nothing.
pub(super) const PLAIN: &str = "#";

pub(super) type Layer = Grid<String>;

/// Whether `label` of `regions` stands for a region.
pub(super) fn is_region(label: &str) -> bool {
    ![OPEN, PLAIN, EMPTY].contains(&label)
}

/// The layer `key` of a document that a genre wrote. It is all empty if there is none.
pub(super) fn layer(document: &Document, key: &str, size: Size) -> Layer {
    let text = document.text(key).unwrap_or_default();
    let mut tokens = text.split_whitespace();
    Grid::from_fn(size, |_| tokens.next().unwrap_or(EMPTY).to_owned())
}

/// Replaces the layer `key`, if `document` has one.
pub(super) fn replace_layer(document: &mut Document, key: &str, layer: &Layer) {
    if document.get(key).is_some() {
        document.set_grid(key, &layer.map(|token| Some(token.clone())));
    }
}
