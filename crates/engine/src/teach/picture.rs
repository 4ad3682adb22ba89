//! Reading the pictures of patterns, and finding them on a board.

use quadrille_core::{Board, Mark, Move};
use quadrille_grid::{Cell, Dir, Edge, Place, Size};

use super::{Finding, Term};

/// Rows and columns from a picture's first clue, in halves of a cell.
type Offset = (isize, isize);

/// One way that a pattern can lie.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    /// Its clues.
    pub clues: Vec<(Offset, char)>,
    /// The marks that it needs.
    pub marks: Vec<(Offset, Mark)>,
    /// The marks that follow.
    pub moves: Vec<(Offset, Mark)>,
}

impl Picture {
    /// Reads `text`, in which edges have rows of their own if the answer `has_lines`.
    ///
    /// # Panics
    /// If it has no clue.
    pub fn parse(text: &str, has_lines: bool) -> Picture {
        let rows: Vec<_> = text.lines().filter_map(|line| line.split_once('>')).collect();
        let symbols = |side: usize| -> Vec<(Offset, char)> {
            let row = |(row, &(left, right)): (isize, &(&str, &str))| {
                let row = if has_lines { row } else { 2 * row };
                (0..).zip([left, right][side].chars()).map(|(col, it)| ((row, col), it)).collect()
            };
            let all = (0..).zip(&rows).flat_map::<Vec<_>, _>(row);
            let is_clue = |symbol: char| symbol.is_alphanumeric() && symbol != 'x';
            let (first, _) =
                all.clone().find(|&(_, it)| is_clue(it)).expect("a picture has a clue");
            let wanted = all.filter(|&(_, it)| is_clue(it) || mark(it).is_some());
            wanted.map(|((row, col), it)| ((row - first.0, col - first.1), it)).collect()
        };
        let marks = |symbols: &[(Offset, char)]| -> Vec<_> {
            symbols.iter().filter_map(|&(at, symbol)| Some((at, mark(symbol)?))).collect()
        };
        let mut clues = symbols(0);
        let (marks, mut moves) = (marks(&clues), marks(&symbols(1)));
        clues.retain(|&(_, symbol)| mark(symbol).is_none());
        moves.retain(|made| !marks.contains(made));
        Picture { clues, marks, moves }
    }

    /// Itself turned and mirrored in all eight ways.
    fn images(&self) -> impl Iterator<Item = Picture> {
        fn moved<T: Copy>(items: &[(Offset, T)], way: u8) -> Vec<(Offset, T)> {
            let sign = |bit: u8| if way & bit == 0 { 1 } else { -1 };
            let image = |(row, col): Offset| match way & 4 {
                0 => (sign(1) * row, sign(2) * col),
                _ => (sign(2) * col, sign(1) * row),
            };
            items.iter().map(|&(at, item)| (image(at), item)).collect()
        }
        (0..8).map(|way| Picture {
            clues: moved(&self.clues, way),
            marks: moved(&self.marks, way),
            moves: moved(&self.moves, way),
        })
    }

    /// The place that is `by` from a first clue at `first`, if it is on the grid.
    pub fn place(size: Size, first: Cell, (rows, cols): Offset) -> Option<Place> {
        let half = |at: usize, by: isize| (2 * at + 1).checked_add_signed(by);
        let (row, col) = (half(first.row(), rows)?, half(first.col(), cols)?);
        let cell = Cell::new(row / 2, col / 2);
        let place = match (row % 2, col % 2) {
            (1, 1) => cell.into(),
            (0, 1) => Edge::of(cell, Dir::Up).into(),
            _ => Edge::of(cell, Dir::Left).into(),
        };
        size.contains(place).then_some(place)
    }
}

fn mark(symbol: char) -> Option<Mark> {
    match symbol {
        '-' | '|' => Some(Mark::Line),
        '#' => Some(Mark::Shaded),
        '*' => Some(Mark::Object),
        'x' => Some(Mark::Empty),
        _ => None,
    }
}

/// A pattern whose clues are on the board.
struct Placement {
    clues: Vec<Cell>,
    marks: Vec<(Place, Mark)>,
    moves: Vec<(Place, Mark)>,
}

/// The places where some patterns may yet apply.
pub(super) struct Pictures(Vec<Placement>);

impl Pictures {
    pub(super) fn place(
        texts: &[&str],
        board: &Board,
        clue: impl Fn(Cell) -> Option<char>,
    ) -> Pictures {
        let size = board.size();
        let mut images = Vec::new();
        for text in texts {
            images.extend(Picture::parse(text, board.kind().marks_edges()).images());
        }
        let placed = |image: &Picture, first: Cell| {
            let on_board = |marks: &[(Offset, Mark)]| {
                let placed =
                    marks.iter().map(|&(by, mark)| (Picture::place(size, first, by), mark));
                let needed = placed.filter(|&(place, mark)| place.is_some() || mark != Mark::Empty);
                needed.map(|(place, mark)| Some((place?, mark))).collect::<Option<Vec<_>>>()
            };
            let cell = |&((rows, cols), symbol): &(Offset, char)| {
                size.offset(first, (rows / 2, cols / 2)).filter(|&cell| clue(cell) == Some(symbol))
            };
            let clues = image.clues.iter().map(cell).collect::<Option<_>>()?;
            Some(Placement {
                clues,
                marks: on_board(&image.marks)?,
                moves: on_board(&image.moves)?,
            })
        };
        let mut placements = Vec::new();
        for (first, symbol) in size.cells().filter_map(|cell| Some((cell, clue(cell)?))) {
            let fitting = images.iter().filter(|image| image.clues[0].1 == symbol);
            placements.extend(fitting.filter_map(|image| placed(image, first)));
        }
        Pictures(placements)
    }

    /// Adds the patterns whose marks are all there, and forgets them and those that cannot apply.
    pub(super) fn find(
        &mut self,
        board: &Board,
        rule_out: impl Fn(&[Cell]) -> Option<Vec<Cell>>,
        found: &mut Vec<Finding>,
    ) {
        self.0.retain(|Placement { clues, marks, moves }| {
            if marks.iter().any(|&(place, mark)| !board.allows(place, mark)) {
                return false;
            } else if marks.iter().any(|&(place, mark)| board.get(place) != mark) {
                return true;
            }
            found.extend(rule_out(clues).map(|others| {
                Finding::new(moves.iter().map(|&(place, mark)| Move::Set(place, mark)))
                    .from_clues(clues.iter().copied().chain(others))
                    .from_marks(marks.iter().map(|&(place, _)| place))
                    .with("clues", Term::Cells(clues.clone()))
                    .with("first", clues[0])
                    .with("last", clues[clues.len() - 1])
            }));
            false
        });
    }
}
