//! Reading a setter's draft, in which `?` stands for what is still to be chosen.

use std::collections::BTreeMap;

use quadrille_grid::{Cell, Regions, Size};

use super::Reader;
use super::answer::Blank;
use super::grids::Lattice;
use super::layer::{Layer, plain};
use crate::{AnswerKind, Board, Document, GenreInfo, InvalidPuzzle, Mark, Pencil, Value};

const KEY: &str = "solution";

/// What a draft leaves open.
#[doc(hidden)] // For the generator.
#[derive(Clone, Debug)]
pub struct Openings {
    /// Each token of `grid` that has a `?`.
    pub clues: Vec<(Cell, String)>,
    /// The cells that have no region.
    pub regions: Vec<Cell>,
    /// The tokens of `regions` in reading order, with `?` in those cells.
    pub labels: Vec<String>,
    /// Gives the token that is read in place of one with a `?`.
    pub(super) stand_in: fn(&str) -> String,
}

/// A draft's `solution`.
#[doc(hidden)] // For the generator.
#[derive(Clone, Debug)]
pub struct Picture {
    /// The marks that it has for certain.
    pub partial: Board,
    /// If it could be a whole solution, the same with every `.` empty.
    pub whole: Option<Board>,
}

impl<'a> Reader<'a> {
    /// A reader of a draft.
    #[doc(hidden)] // For the generator.
    pub fn for_draft(document: &'a Document, stand_in: fn(&str) -> String) -> Reader<'a> {
        let openings = Some(Openings { clues: vec![], regions: vec![], labels: vec![], stand_in });
        Reader { openings, ..Reader::new(document) }
    }

    /// Reads the puzzle with `read`, having checked the file's `format` and `genre`.
    #[doc(hidden)] // For the generator.
    pub fn draft<P>(
        &mut self,
        genre: GenreInfo,
        read: fn(&mut Reader<'_>) -> Option<P>,
    ) -> Option<(P, Openings)> {
        let puzzle = self.is_of(genre).then(|| read(self))??;
        Some((puzzle, self.openings.clone()?))
    }

    /// Whether the `regions` that were read of a draft have a `?` in `cell`.
    #[doc(hidden)] // For this project's genres.
    pub fn has_no_region(&self, cell: Cell) -> bool {
        self.openings.as_ref().is_some_and(|openings| openings.regions.binary_search(&cell).is_ok())
    }

    /// In a draft, notes the tokens with a `?` and puts their stand-ins in their place.
    pub(super) fn open_clues(&mut self, layer: &mut Layer<'a>) {
        let Some(openings) = &mut self.openings else { return };
        let rows = layer.row_lengths.iter().enumerate();
        let cells = rows.flat_map(|(row, &len)| (0..len).map(move |col| Cell::new(row, col)));
        for (cell, token) in cells.zip(&mut layer.tokens) {
            let open = plain(token).into_owned();
            if open.contains('?') {
                *token = (openings.stand_in)(&open).into();
                openings.clues.push((cell, open));
            }
        }
    }

    /// In a draft, notes the cells with no region, and gives them one label. A `.` is such a cell
    /// too, if it is the only label that is not a letter or a number.
    pub(super) fn open_regions(&mut self, layer: &mut Layer<'a>, size: Size, dots_too: bool) {
        let Some(openings) = &mut self.openings else { return };
        for (cell, label) in size.cells().zip(&mut layer.tokens) {
            if plain(label) == "?" || (dots_too && plain(label) == ".") {
                *label = "?".into();
                openings.regions.push(cell);
            }
            openings.labels.push(label.to_string());
        }
    }

    /// The draft's `solution`, if it has one. Where it has a `?`, that is undecided and `.` is empty.
    #[doc(hidden)] // For the generator.
    pub fn picture(&mut self, puzzle: &dyn Pencil) -> Option<Picture> {
        if matches!(self.value(KEY), Some(Value::Text(text)) if text.trim().is_empty()) {
            return None;
        }
        let (mut layer, kind) = (self.answer_layer(KEY, puzzle)?, puzzle.answer_kind());
        if kind == AnswerKind::Partition {
            return Some(Picture { partial: self.partition(&mut layer, puzzle), whole: None });
        }
        let has = |token: &str| layer.tokens.iter().any(|other| plain(other) == token);
        let (has_open, has_cross, has_shading) = (has("?"), has("x"), has("#"));
        let mut empty = Vec::new();
        for (index, token) in layer.tokens.iter_mut().enumerate() {
            match &*plain(token) {
                "?" => *token = ".".into(),
                "." if has_open => {
                    *token = "x".into();
                    empty.push(index);
                }
                _ => {}
            }
        }
        let mut partial = self.answer_in(KEY, &mut layer, puzzle, Blank::Undecided)?;
        if kind == AnswerKind::ShadedLoop {
            // There an `x` says only that the cell is not shaded.
            let cells = empty.into_iter().filter_map(|index| puzzle.size().cells().nth(index));
            for edge in cells.flat_map(Cell::edges) {
                let is_drawn = partial.get(edge) == Mark::Line;
                partial.put(edge, if is_drawn { Mark::HalfLine } else { Mark::Empty });
            }
        }
        let shades = kind.mark_for(Cell::new(0, 0)) == Some(Mark::Shaded);
        if shades && has_cross && !has_shading {
            let message = "in a draft, the `x` of `solution` is an empty cell; a shaded one is `#`";
            self.warn(InvalidPuzzle::new(KEY, message));
        }
        let is_decided = has_open || has_cross || partial.is_complete();
        let may_be_whole = !is_decided && partial != crate::Puzzle::start(puzzle);
        let whole = may_be_whole.then(|| self.answer_in(KEY, &mut layer, puzzle, Blank::Empty));
        Some(Picture { partial, whole: whole.flatten() })
    }

    /// The borders of a partial partition. A `.` lies outside the parts that have labels, and a `?`
    /// may lie in any.
    fn partition(&mut self, layer: &mut Layer<'_>, puzzle: &dyn Pencil) -> Board {
        layer.narrow_labels();
        let (size, mut board) = (puzzle.size(), crate::Puzzle::start(puzzle));
        let label = |cell: Cell| &*layer.tokens[size.index(cell)];
        for (edge, cells) in size.inner_edges() {
            match cells.map(label) {
                ["?", _] | [_, "?"] | [".", "."] => {}
                [a, b] => board.put(edge, if a == b { Mark::Empty } else { Mark::Line }),
            }
        }
        let has_label = |cell: Cell| !["?", "."].contains(&label(cell));
        let pieces = Regions::flood(size, has_label, |a, b| label(a) == label(b));
        let is_open = |cell: &Cell| size.neighbours(*cell).any(|other| label(other) == "?");
        let mut firsts = BTreeMap::new();
        let mut open = pieces.iter().filter_map(|cells| cells.iter().copied().find(is_open));
        if let Some((a, b)) = open.find_map(|cell| Some((firsts.insert(label(cell), cell)?, cell)))
        {
            let message = format!(
                "{a} and {b} of `solution` have one label but are not joined, so they may end in different parts"
            );
            self.warn(InvalidPuzzle::new(KEY, message));
        }
        board
    }

    /// The size of the grid that a `solution` of this `kind` is for.
    #[doc(hidden)] // For the generator.
    pub fn picture_size(&mut self, kind: AnswerKind) -> Option<Size> {
        Some(self.layer(KEY, Lattice::of(kind))?.1)
    }
}
