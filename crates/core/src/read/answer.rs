//! Reading solutions and attempts into boards.

use quadrille_grid::{Cell, Corner, Dir, Edge, Place, Size};

use super::Reader;
use super::grids::Lattice;
use super::layer::{Layer, plain};
use crate::{
    AnswerKind, Board, Document, InvalidPuzzle, Location, Mark, Move, Pencil, Problem, Puzzle,
    ReadError, Token, Value, glyph,
};

/// What `.` means in a layer.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Blank {
    Empty,
    Undecided,
}

/// One token of an answer: the mark of its cell, and the arms of its piece of loop.
#[derive(Clone, Copy)]
struct Entry {
    mark: Mark,
    arms: u8,
}

impl<'a> Reader<'a> {
    /// The file's `solution`, if it has one, as a complete board. It need not keep the rules.
    pub fn solution<P: Pencil + ?Sized>(&mut self, puzzle: &P) -> Option<Board> {
        if matches!(self.value("solution"), Some(Value::Text(text)) if text.trim().is_empty()) {
            self.warn(InvalidPuzzle::new("solution", "`solution` is empty, and is ignored"));
            return None;
        }
        self.answer("solution", puzzle, Blank::Empty)
    }

    /// The edges that have a line in an optional layer; none when it is absent.
    ///
    /// The layer has a token for each corner, as [`Document::set_board`] writes a board of
    /// [`AnswerKind::LatticeLoop`]. A line counts if either of its ends has it.
    pub fn lattice_lines(&mut self, key: &'static str) -> Vec<Edge> {
        let Some((layer, size)) = self.layer(key, Lattice::Corners) else { return Vec::new() };
        let mut board = Board::new(size, AnswerKind::LatticeLoop);
        self.marks(key, &layer, Blank::Undecided, |_| false, &mut board);
        size.edges()
            .filter(|&edge| matches!(board.get(edge), Mark::Line | Mark::HalfLine))
            .collect()
    }

    fn answer<P: Pencil + ?Sized>(
        &mut self,
        key: &'static str,
        puzzle: &P,
        blank: Blank,
    ) -> Option<Board> {
        let mut layer = self.answer_layer(key, puzzle)?;
        self.answer_in(key, &mut layer, puzzle, blank)
    }

    pub(super) fn answer_layer<P: Pencil + ?Sized>(
        &mut self,
        key: &'static str,
        puzzle: &P,
    ) -> Option<Layer<'a>> {
        self.size = Some(puzzle.size());
        Some(self.layer(key, Lattice::of(puzzle.answer_kind()))?.0)
    }

    pub(super) fn answer_in<P: Pencil + ?Sized>(
        &mut self,
        key: &str,
        layer: &mut Layer<'_>,
        puzzle: &P,
        blank: Blank,
    ) -> Option<Board> {
        let (size, kind) = (puzzle.size(), puzzle.answer_kind());
        let mut board = if blank == Blank::Empty { Board::new(size, kind) } else { puzzle.start() };
        if kind == AnswerKind::Partition {
            layer.narrow_labels();
            draw_borders(layer, blank, &mut board);
        } else {
            let holds_clue =
                |cell| kind != AnswerKind::LatticeLoop && puzzle.given(cell) == Some(Mark::Empty);
            self.marks(key, layer, blank, holds_clue, &mut board)?;
        }
        Some(if blank == Blank::Empty { board.completed() } else { board })
    }

    fn marks(
        &mut self,
        key: &str,
        layer: &Layer<'_>,
        blank: Blank,
        holds_clue: impl Fn(Cell) -> bool,
        board: &mut Board,
    ) -> Option<()> {
        let (size, kind) = (board.size(), board.kind());
        let shades = kind.mark_for(Cell::new(0, 0)) == Some(Mark::Shaded);
        let x_shades =
            shades && blank == Blank::Empty && layer.tokens.iter().all(|token| plain(token) != "#");
        let entries = self.tokens(key, layer, expected_tokens(kind), |cell, token| {
            let marked = |mark| Entry { mark, arms: 0 };
            let entry = match Mark::from_token(token) {
                Some(Mark::Empty) if x_shades => Some(marked(Mark::Shaded)),
                Some(mark @ (Mark::Undecided | Mark::Empty)) => Some(marked(mark)),
                Some(mark) => kind.takes(size, cell.into(), mark).then(|| marked(mark)),
                None => glyph::read(token)
                    .filter(|&arms| kind.marks_edges() && stays_on_board(size, kind, cell, arms))
                    .map(|arms| Entry { mark: Mark::Empty, arms }),
            };
            // People copy the grid and write their answer into it, so a clue may still be there.
            entry.or_else(|| holds_clue(cell).then(|| marked(Mark::Undecided)))
        })?;
        if kind.marks_cells() {
            for (cell, entry) in
                size.cells().zip(&entries).filter(|(_, entry)| entry.mark != Mark::Undecided)
            {
                board.put(cell, entry.mark);
            }
        }
        if kind.marks_edges() {
            draw_lines(&entries, blank, board);
        }
        Some(())
    }
}

fn expected_tokens(kind: AnswerKind) -> &'static str {
    match kind {
        AnswerKind::Shading => "`#`, `.` or `x`",
        AnswerKind::Objects(_) => "`*`, `.` or `x`",
        AnswerKind::Numbers(_) => "a number, `.` or `x`",
        AnswerKind::ShadedLoop => "`#`, `.`, `x` or a piece of loop such as `─`, `┌` or `se`",
        AnswerKind::LatticeLoop => {
            "`.`, `x` or a piece of loop that stays on the grid, such as `─`, `┌` or `se`"
        }
        _ => "`.`, `x` or a piece of loop such as `─`, `┌` or `se`",
    }
}

/// An arm out of a corner on the frame has no edge to be recorded on.
fn stays_on_board(size: Size, kind: AnswerKind, at: Cell, arms: u8) -> bool {
    let corner = Corner::new(at.row(), at.col());
    kind.crosses_edges()
        || Dir::ALL.iter().all(|&dir| !glyph::has(arms, dir) || size.arm(corner, dir).is_some())
}

fn draw_borders(labels: &Layer<'_>, blank: Blank, board: &mut Board) {
    let size = board.size();
    for (edge, cells) in size.inner_edges() {
        let [a, b] = cells.map(|cell| &labels.tokens[size.index(cell)]);
        if blank == Blank::Empty || (a != "." && b != ".") {
            board.put(edge, if a == b { Mark::Empty } else { Mark::Line });
        }
    }
}

fn draw_lines(entries: &[Entry], blank: Blank, board: &mut Board) {
    let (size, kind) = (board.size(), board.kind());
    for edge in size.edges() {
        let (ends, along_row) = if kind.crosses_edges() {
            (
                size.sides(edge).map(|side| side.map(|cell| entries[size.index(cell)])),
                edge.is_vertical(),
            )
        } else {
            (
                edge.corners().map(|corner| Some(entries[size.corner_index(corner)])),
                !edge.is_vertical(),
            )
        };
        let forward = if along_row { Dir::Right } else { Dir::Down };
        let has_arm = |end: Option<Entry>, dir| end.is_some_and(|end| glyph::has(end.arms, dir));
        // Where cells can be shaded, `x` says only that one is not.
        let closed = |end: &Entry| {
            end.arms == 0 && end.mark == Mark::Empty && kind != AnswerKind::ShadedLoop
        };
        let refused = blank == Blank::Empty || ends.iter().flatten().any(closed);
        match (has_arm(ends[0], forward), has_arm(ends[1], forward.opposite())) {
            (true, true) => board.put(edge, Mark::Line),
            (false, false) if refused => board.put(edge, Mark::Empty),
            (false, false) => {}
            _ if refused && !ends.iter().any(Option::is_none) => board.put(edge, Mark::HalfLine),
            _ => board.put(edge, Mark::Line),
        }
    }
}

impl Board {
    /// Reads an attempt at `puzzle`: a layer written like a solution, with `.` undecided and `x`
    /// empty, or moves, one a line, or a layer and then moves.
    ///
    /// A mark on a clue is kept, so that [`Puzzle::check`] can point at it.
    ///
    /// # Errors
    /// With every line that cannot be read.
    pub fn from_attempt<P: Pencil + ?Sized>(puzzle: &P, text: &str) -> Result<Board, ReadError> {
        if text.len() > Document::MAX_BYTES {
            return Err(Problem::new("the attempt is longer than the limit of 4 MiB").into());
        }
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let offset = |part: &str| part.as_ptr().addr() - text.as_ptr().addr();
        let lines = || text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
        let moves_start = lines().find(|line| starts_like_a_move(line)).map_or(text.len(), offset);
        let mut board = puzzle.start();
        let mut problems = Vec::new();
        if !text[..moves_start].trim().is_empty() {
            let mut document = Document::default();
            document.set_source(text);
            document.set("attempt", &text[..moves_start]);
            document.set_origin("attempt", 0..moves_start, Vec::new());
            let mut reader = Reader::new(&document);
            let layer = reader.answer("attempt", puzzle, Blank::Undecided);
            match reader.finish(layer) {
                Ok((layer, _)) => board = layer,
                Err(error) => problems.extend_from_slice(error.problems()),
            }
        }
        for line in lines().filter(|line| offset(line) >= moves_start) {
            let step = plain(line).parse::<Move>().map_err(|error| error.to_string());
            if let Err(message) = step.and_then(|step| force(puzzle, &mut board, step))
                && problems.len() < super::MOST_ERRORS
            {
                problems.push(
                    Problem::new(message)
                        .at(Location::new(text, offset(line)..offset(line) + line.len())),
                );
            }
        }
        ReadError::new(problems).map_or(Ok(board), Err)
    }
}

/// Plays `step`, or writes it in all the same if only the puzzle's clues forbid it.
fn force<P: Pencil + ?Sized>(puzzle: &P, board: &mut Board, step: Move) -> Result<(), String> {
    if puzzle.play(board, step).is_ok() {
        return Ok(());
    }
    match step {
        // A given cannot be rubbed out.
        Move::Set(place, Mark::Undecided)
            if board.kind().takes(board.size(), place, Mark::Empty) =>
        {
            Ok(())
        }
        _ => board.apply(step).map_err(|error| error.to_string()),
    }
}

fn starts_like_a_move(line: &str) -> bool {
    let first = plain(line.split_whitespace().next().unwrap_or_default());
    let digit_after_r = first
        .strip_prefix('r')
        .is_some_and(|rest| rest.starts_with(|letter: char| letter.is_ascii_digit()));
    first.parse::<Place>().is_ok() || (digit_after_r && first.contains('c'))
}
