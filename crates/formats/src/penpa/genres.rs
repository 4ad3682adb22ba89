//! What Penpa+ calls each genre, and how it sets one up for solving.

use crate::genres::Genre;

/// One of our genres in Penpa+.
pub(super) struct Style {
    pub(super) id: &'static str,
    pub(super) name: &'static str,
    pub(super) tag: &'static str,
    /// The grid lines (solid, dashed, none), the dots on corners (on, off) and the frame (on, off).
    pub(super) ruling: [&'static str; 3],
    /// The tool that is in the solver's hand, and its setting.
    pub(super) tool: [&'static str; 2],
    /// The kinds of mark that the answer check compares.
    pub(super) checked: &'static [&'static str],
}

const SOLID: [&str; 3] = ["1", "2", "1"];
const DASHED: [&str; 3] = ["2", "2", "1"];
const DOTS: [&str; 3] = ["3", "1", "2"];

const fn style(
    [id, name, tag]: [&'static str; 3],
    ruling: [&'static str; 3],
    tool: [&'static str; 2],
    checked: &'static [&'static str],
) -> Style {
    Style { id, name, tag, ruling, tool, checked }
}

#[rustfmt::skip]
pub(super) const STYLES: &[Style] = &[
    style(["akari", "Akari", "akari"], SOLID, ["combi", "akari"], &["akari"]),
    style(["double-back", "Double Back", "double back"], DASHED, ["combi", "linex"], &["loopline"]),
    style(["fillomino", "Fillomino", "fillomino"], DASHED, ["number", "1"], &["number"]),
    style(["galaxies", "Galaxies", "spiralgalaxies"], DASHED, ["combi", "edgesub"], &["loopedge"]),
    style(["heyawacky", "Heyawacky", "heyawake"], SOLID, ["combi", "blpo"], &["surface"]),
    style(["kakuro", "Kakuro", "kakuro"], SOLID, ["sudoku", "1"], &["number"]),
    style(["lits", "LITS", "lits"], SOLID, ["combi", "blpo"], &["surface"]),
    style(["masyu", "Masyu", "masyu"], DASHED, ["combi", "linex"], &["loopline"]),
    style(["nurikabe", "Nurikabe", "nurikabe"], SOLID, ["combi", "blpo"], &["surface"]),
    style(["shikaku", "Shikaku", "shikaku"], DASHED, ["combi", "edgesub"], &["loopedge"]),
    style(["slitherlink", "Slitherlink", "slitherlink"], DOTS, ["combi", "edgex"], &["loopedge"]),
    style(["star-battle", "Star Battle", "starbattle"], DASHED, ["combi", "star"], &["star"]),
    style(["tapa", "Tapa", "tapa"], SOLID, ["combi", "blpo"], &["surface"]),
    style(["yajilin", "Yajilin", "yajilin"], SOLID, ["combi", "yajilin"], &["surface", "loopline"]),
];

impl Style {
    pub(super) fn with_id(id: &str) -> Option<&'static Style> {
        STYLES.iter().find(|style| style.id == id)
    }

    pub(super) fn genre(&self) -> &'static Genre {
        Genre::with_id(self.id).expect("puzz.link has every genre that Penpa+ has")
    }

    pub(super) fn has_holes(&self) -> bool {
        matches!(self.id, "double-back" | "lits" | "star-battle")
    }

    /// Whether `text` has the genre's name among its words.
    pub(super) fn is_named_in(&self, text: &str) -> bool {
        let spaced = format!(" {} ", words(text).collect::<Vec<_>>().join(" "));
        let has = |name: &str| spaced.contains(&format!(" {} ", name.to_lowercase()));
        has(self.name) || has(self.tag)
    }
}

/// The words and numbers of a text, in lower case.
pub(super) fn words(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase)
}
