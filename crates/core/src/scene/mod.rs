//! What a puzzle looks like, without saying how: the terminal and SVG both draw from this.
//!
//! # Serialised form
//!
//! ```json
//! {"size": {"rows": 1, "cols": 2}, "ruling": "lines", "items": [
//!   {"type": "symbol", "cell": "r1c1", "symbol": {"type": "clue", "amount": {"exactly": 1}}},
//!   {"type": "fill", "cell": "r1c2", "fill": {"type": "shaded"}}
//! ]}
//! ```
//!
//! An [`Item`], a [`Fill`] or a [`Symbol`] is an object whose `type` is its variant in kebab case,
//! with the keys below. A [`Ruling`], [`Stroke`], [`Highlight`] or [`Colour`] is its variant in kebab
//! case. Later releases may add variants, which a front end should skip.
//!
//! | of | `type` | other keys |
//! | --- | --- | --- |
//! | `Item` | `fill` | `cell`, `fill` |
//! | | `symbol` | `cell`, `symbol` |
//! | | `stroke` | `edge`, `stroke` |
//! | | `centre` | `point` |
//! | | `label` | `edge`, `text`, `colour` (may be null) |
//! | | `trace` | `points`, `colour` |
//! | | `highlight` | `place`, `highlight` |
//! | | `start` | `edge`, `dir` |
//! | | `piece` | `fills`, a list of `[cell, fill]` |
//! | `Fill` | `solid` | `colour` |
//! | | `wedge` | `dir`, `colour` |
//! | | `heat` | `likelihood` |
//! | `Symbol` | `clue` | `amount` |
//! | | `clues` | `amounts` |
//! | | `region-clue`, `entry` | `number` |
//! | | `arrow` | `amount`, `dir` |
//! | | `sums` | `down`, `across` (each may be null) |
//! | | `excluded`, `candidates` | `numbers` |
//! | | `object` | `object` |
//! | | `text` | `text` |
//!
//! A cell is `"r3c5"` and an edge `"r3c5-r3c6"`. A point is `{"row": 1, "col": 3}`, in half cells
//! from the top left corner. An amount is `{"exactly": 3}` or `"unknown"`.

mod stored;

use quadrille_grid::{Cell, Dir, Edge, Place, Point, Regions, Size};
use serde::{Deserialize, Serialize};

use crate::{Amount, AnswerKind, Board, Mark, Object, Puzzle};

/// A puzzle that can be pictured.
pub trait Draw: Puzzle {
    /// The clues together with `state`.
    fn draw(&self, state: &Self::State) -> Scene;
}

/// A grid and the things on it. Later items lie over earlier ones of the same sort.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    size: Size,
    ruling: Ruling,
    items: Vec<Item>,
}

/// How the empty grid is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ruling {
    /// Thin lines inside a frame.
    Lines,
    /// A dot on every corner, and no frame.
    Dots,
    /// Dashed lines inside a frame, for a grid that the player cuts up.
    Dashed,
    /// Faint lines and light borders, so that a loop through the cells stands out.
    Faint,
}

/// One thing in a [`Scene`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Item {
    /// The background of a cell.
    Fill(Cell, Fill),
    /// What stands in a cell. A cell may have a clue and a mark.
    Symbol(Cell, Symbol),
    /// What lies on an edge.
    Stroke(Edge, Stroke),
    /// A small circle, such as the centre of a galaxy.
    Centre(Point),
    /// A few characters outside the grid, beside an edge of the frame.
    Label(Edge, String, Option<Colour>),
    /// A thin line through these points, each straight across or down from the one before.
    Trace(Vec<Point>, Colour),
    /// A place to which attention is drawn.
    Highlight(Place, Highlight),
    /// An arrow across an edge, where a path starts. The frame is open there.
    Start(Edge, Dir),
    /// A piece that the player has yet to place, shown beside the grid. Its cells count from the
    /// top left corner of its own box.
    Piece(Vec<(Cell, Fill)>),
}

/// The background of a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Fill {
    /// Shaded by the player.
    Shaded,
    /// A wall or block that the puzzle gives.
    Block,
    /// Outside the puzzle.
    Hole,
    /// Lit by a bulb.
    Lit,
    /// Wholly coloured.
    Solid(Colour),
    /// Coloured on the half, cut along a diagonal, that has this side and the next one clockwise.
    Wedge(Dir, Colour),
    /// A likelihood from 0 to 1.
    Heat(f32),
}

/// What stands in a cell.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Symbol {
    /// A number that the puzzle gives.
    Clue(Amount),
    /// Up to four numbers that the puzzle gives.
    Clues(Vec<Amount>),
    /// A small number that is a clue for the cell's whole region.
    RegionClue(u32),
    /// A number with an arrow.
    Arrow(Amount, Dir),
    /// A cell split along its diagonal, with the sums of the runs below it and to its right.
    Sums {
        /// The sum of the run below.
        down: Option<u32>,
        /// The sum of the run to the right.
        across: Option<u32>,
    },
    /// A hollow circle that the puzzle gives.
    WhiteCircle,
    /// A filled circle that the puzzle gives.
    BlackCircle,
    /// A cross that the puzzle gives.
    Crossed,
    /// A number that the player wrote.
    Entry(u32),
    /// The numbers that the player ruled out.
    Excluded(Vec<u32>),
    /// A bulb or a star.
    Object(Object),
    /// The player's note that the cell is empty.
    Empty,
    /// Up to three characters.
    Text(String),
    /// The numbers that the player noted as possible.
    Candidates(Vec<u32>),
}

/// What lies on an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Stroke {
    /// A thick line along the edge that the puzzle gives.
    Border,
    /// A thin border that follows from the player's numbers.
    Implied,
    /// The player's line along the edge.
    Along,
    /// The player's line across the edge, from centre to centre.
    Across,
    /// The player's note that there is no line.
    Empty,
}

/// Why attention is drawn to a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Highlight {
    /// A rule is broken here, or a mark is a mistake.
    Fault,
    /// Solutions differ here.
    Difference,
    /// A deduction rests on this.
    Reason,
    /// A deduction decides this.
    Conclusion,
    /// The player is here.
    Cursor,
    /// There is still something to do here.
    Unfinished,
    /// This mark belongs to a branch that the player is trying.
    Trial,
}

/// A colour that means something in a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is its name")]
pub enum Colour {
    White,
    Red,
    Blue,
    Yellow,
    Violet,
    Orange,
    Green,
    Black,
}

impl Scene {
    /// An empty grid of thin lines.
    pub fn new(size: Size) -> Scene {
        Scene { size, ruling: Ruling::Lines, items: Vec::new() }
    }

    /// Its rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// How the empty grid is drawn.
    pub fn ruling(&self) -> Ruling {
        self.ruling
    }

    /// Changes how the empty grid is drawn.
    pub fn set_ruling(&mut self, ruling: Ruling) {
        self.ruling = ruling;
    }

    /// Everything on the grid, in the order it was added.
    pub fn items(&self) -> &[Item] {
        &self.items
    }

    /// Adds one thing.
    pub fn add(&mut self, item: Item) {
        self.items.push(item);
    }

    /// Draws attention to some places.
    pub fn highlight(&mut self, places: impl IntoIterator<Item: Into<Place>>, why: Highlight) {
        self.extend(places.into_iter().map(|place| Item::Highlight(place.into(), why)));
    }

    /// Adds the borders between regions, and their holes.
    pub fn add_regions(&mut self, regions: &Regions) {
        self.extend(regions.holes().map(|cell| Item::Fill(cell, Fill::Hole)));
        let borders =
            regions.size().inner_edges().filter(|&(_, [a, b])| regions.id(a) != regions.id(b));
        self.extend(borders.map(|(edge, _)| Item::Stroke(edge, Stroke::Border)));
    }

    /// Borders cannot show which pieces make one region, so this gives those the same number.
    #[doc(hidden)] // For Star Battle and the editor.
    pub fn add_numbers_of_split_regions(&mut self, regions: &Regions) {
        if regions.are_connected() {
            return;
        }
        let pieces = regions.pieces();
        let parts = pieces.iter().filter(|piece| piece.len() < regions.around(piece[0]).len());
        self.extend(parts.filter_map(|piece| {
            Some(Item::Symbol(piece[0], Symbol::RegionClue(regions.id(piece[0])? as u32 + 1)))
        }));
    }

    /// Adds the player's marks. A complete board is drawn without its notes, as an answer is.
    pub(crate) fn add_marks(&mut self, board: &Board, is_given: impl Fn(Place) -> bool) {
        let (kind, notes) = (board.kind(), !board.is_complete());
        match (self.ruling, kind) {
            (Ruling::Lines, AnswerKind::Partition) => self.ruling = Ruling::Dashed,
            (Ruling::Lines, _) if kind.crosses_edges() => self.ruling = Ruling::Faint,
            _ => {}
        }
        let line = if kind.crosses_edges() { Stroke::Across } else { Stroke::Along };
        let marks = board.places().filter(|&place| !is_given(place));
        self.extend(marks.filter_map(|place| match (place, board.get(place), kind) {
            (Place::Edge(edge), Mark::Line | Mark::HalfLine, _) => Some(Item::Stroke(edge, line)),
            (Place::Edge(edge), Mark::Empty, _) if notes => Some(Item::Stroke(edge, Stroke::Empty)),
            (Place::Edge(_), ..) => None,
            (Place::Cell(cell), Mark::Shaded, _) => Some(Item::Fill(cell, Fill::Shaded)),
            (Place::Cell(cell), Mark::Number(number), _) => {
                Some(Item::Symbol(cell, Symbol::Entry(number)))
            }
            (Place::Cell(cell), Mark::Object, AnswerKind::Objects(object)) => {
                Some(Item::Symbol(cell, Symbol::Object(object)))
            }
            (Place::Cell(cell), Mark::Empty, _) => {
                let on_loop = cell.edges().iter().any(|&edge| board.get(edge) == Mark::Line);
                (notes && !on_loop).then_some(Item::Symbol(cell, Symbol::Empty))
            }
            (Place::Cell(_), ..) => None,
        }));
        if matches!(kind, AnswerKind::Numbers(_)) {
            self.add_notes(board);
        }
    }

    fn add_notes(&mut self, board: &Board) {
        for cell in board.size().cells().filter(|&cell| board.get(cell) == Mark::Undecided) {
            let notes = |numbers: Vec<u32>, symbol: fn(Vec<u32>) -> Symbol| {
                (!numbers.is_empty()).then(|| Item::Symbol(cell, symbol(numbers)))
            };
            self.extend(notes(board.candidates(cell).collect(), Symbol::Candidates));
            self.extend(notes(board.excluded(cell).collect(), Symbol::Excluded));
        }
    }
}

impl Extend<Item> for Scene {
    fn extend<I: IntoIterator<Item = Item>>(&mut self, items: I) {
        self.items.extend(items);
    }
}
