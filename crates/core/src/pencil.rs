use quadrille_grid::{Cell, Place, Size, Symmetry};

use crate::checks::rule;
use crate::{
    AnswerKind, Board, ClueId, Document, Draw, Flaw, IllegalMove, Mark, Move, Puzzle, Report,
    Scene, Violations,
};

/// A puzzle that is solved by marking a grid. Stating its rules here makes it a [`Puzzle`], with
/// [`Board`] as its state and [`Move`] as its move, and lets it be drawn.
///
/// [`given`](Pencil::given), [`find_violations`](Pencil::find_violations) and
/// [`draw_clues`](Pencil::draw_clues) are for implementing, and may panic on a cell or a board of
/// another grid. Call [`Puzzle`] and [`Draw`] instead, which take any board.
pub trait Pencil {
    /// The rows and columns of its grid.
    fn size(&self) -> Size;

    /// What its answer is made of.
    fn answer_kind(&self) -> AnswerKind;

    /// The mark that the puzzle itself fixes in `cell`, which is on the grid: a given number, or
    /// [`Mark::Empty`] where the answer cannot go. No loop enters a cell that has one.
    fn given(&self, _cell: Cell) -> Option<Mark> {
        None
    }

    /// Finds the rules that `board` breaks. On a complete board it must find every fault; on any
    /// other, only faults that no further marks can fix. The givens are checked elsewhere.
    fn find_violations(&self, board: &Board, found: &mut Violations);

    /// Draws the clues, and whatever follows from `board` apart from its own marks.
    fn draw_clues(&self, board: &Board, scene: &mut Scene);

    /// Something that a glance or a sum shows to rule out every solution, such as a clue too large
    /// for its place. Such a board has often been mistyped or misread, so reading it gives a
    /// warning, and the tutor tells it as the reason. Of several, give a [vague](Flaw::vague) one last.
    ///
    /// It runs at every read, so it should take time in proportion to the cells, and build no text
    /// until it has found something.
    fn flaw(&self) -> Option<Flaw> {
        None
    }

    /// The clues that [`Pencil::drop_clue`] can take away.
    fn clue_ids(&self) -> Vec<ClueId> {
        Vec::new()
    }

    /// Takes one clue away so that every solution stays one. Where the cell itself matters, only
    /// its number goes.
    fn drop_clue(&mut self, _clue: ClueId) {}

    /// The same puzzle turned or mirrored, if the genre can express it. Puzzles that differ only
    /// in how they are written come out equal.
    fn transformed(&self, _symmetry: Symmetry) -> Option<Self>
    where
        Self: Sized,
    {
        None
    }

    /// The answer to [`Puzzle::matches_document`]. A [`Genre`](crate::Genre) implements it as
    /// [`document.could_describe(self)`](Document::could_describe). By default it is true, and a game
    /// then resumes from any puzzle's saved moves.
    fn agrees_with(&self, _document: &Document) -> bool {
        true
    }
}

/// The mark that the puzzle fixes at a place of its board.
#[inline]
pub(crate) fn fixed_mark<P: Pencil + ?Sized>(puzzle: &P, place: Place) -> Option<Mark> {
    match place {
        Place::Cell(cell) => puzzle.given(cell),
        Place::Edge(edge) => {
            let blocked =
                |side: &Option<Cell>| side.is_none_or(|cell| puzzle.given(cell).is_some());
            let closed = puzzle.answer_kind().crosses_edges()
                && puzzle.size().sides(edge).iter().any(blocked);
            closed.then_some(Mark::Empty)
        }
    }
}

fn fits<P: Pencil + ?Sized>(puzzle: &P, board: &Board) -> bool {
    board.size() == puzzle.size() && board.kind() == puzzle.answer_kind()
}

fn out_of_range(kind: AnswerKind, place: Place, number: u32) -> Option<String> {
    let AnswerKind::Numbers(largest) = kind else { return None };
    (number == 0 || number > largest)
        .then(|| format!("{place} takes a number from 1 to {largest}, not {number}"))
}

/// The faults that are the same in every genre, then the genre's own.
fn all_violations<P: Pencil + ?Sized>(puzzle: &P, board: &Board) -> Violations {
    let mut found = Violations::default();
    let largest = if let AnswerKind::Numbers(largest) = board.kind() { largest } else { u32::MAX };
    let is_overwritten = |mark, given| given != Mark::Undecided && given != mark;
    let is_faulty = |mark, given| {
        let is_out_of_range =
            matches!(mark, Mark::Number(number) if number == 0 || number > largest);
        is_overwritten(mark, given) | (mark == Mark::HalfLine) | is_out_of_range
    };
    board.for_each_beside(&puzzle.start(), is_faulty, |place, mark, given| {
        if is_overwritten(mark, given) {
            let message = match (given, place) {
                (Mark::Empty, Place::Edge(_)) => format!("No line can cross {place}."),
                (Mark::Empty, _) => {
                    format!("{place} is not part of the answer and must stay empty.")
                }
                (Mark::Shaded, _) => format!("{place} is given as shaded."),
                _ => format!("{place} is given as {given}."),
            };
            found.add(rule::GIVEN, [place], message);
        } else if mark == Mark::HalfLine {
            found.add(
                rule::LOOSE_END,
                [place],
                format!("The line at {place} is drawn from one end only."),
            );
        } else if let Mark::Number(number) = mark
            && let Some(message) = out_of_range(board.kind(), place, number)
        {
            found.add(rule::RANGE, [place], message + ".");
        }
    });
    puzzle.find_violations(board, &mut found);
    found
}

const OTHER_PUZZLE: &str = "the board belongs to a puzzle of another size or kind";

impl<P: Pencil + ?Sized> Puzzle for P {
    type State = Board;
    type Move = Move;

    fn start(&self) -> Board {
        let mut board = Board::new(self.size(), self.answer_kind());
        let (size, kind) = (board.size(), board.kind());
        if kind.marks_cells() {
            size.cells().for_each(|cell| board.put(cell, self.given(cell).unwrap_or_default()));
        }
        if kind.crosses_edges() {
            for cell in size.cells().filter(|&cell| self.given(cell).is_some()) {
                cell.edges().into_iter().for_each(|edge| board.put(edge, Mark::Empty));
            }
            size.frame().for_each(|edge| board.put(edge, Mark::Empty));
        }
        board
    }

    fn play(&self, board: &mut Board, step: Move) -> Result<(), IllegalMove> {
        let place = step.place();
        if !fits(self, board) {
            return Err(IllegalMove::new(OTHER_PUZZLE));
        }
        if self.size().contains(place)
            && fixed_mark(self, place).is_some_and(|given| step != Move::Set(place, given))
        {
            return Err(IllegalMove::new(format!("{place} is fixed by the puzzle")));
        }
        let refusal = match step {
            Move::Set(_, Mark::HalfLine) => Some("half a line cannot be played".to_owned()),
            Move::Set(_, Mark::Number(number))
            | Move::Exclude(_, number)
            | Move::Candidate(_, number) => out_of_range(board.kind(), place, number),
            _ => None,
        };
        refusal.map_or(Ok(()), |message| Err(IllegalMove::new(message)))?;
        board.apply(step)?;
        if let (Place::Cell(cell), AnswerKind::CellLoop) = (place, board.kind()) {
            // Clearing a cell clears its four edges, of which some may be fixed.
            for edge in
                cell.edges().into_iter().filter(|&edge| fixed_mark(self, edge.into()).is_some())
            {
                board.put(edge, Mark::Empty);
            }
        }
        Ok(())
    }

    fn check(&self, board: &Board) -> Report {
        if !fits(self, board) {
            let mut found = Violations::default();
            found.add(
                rule::GIVEN,
                [Cell::new(0, 0)],
                format!("This cannot be judged: {OTHER_PUZZLE}."),
            );
            return Report::wrong(found);
        }
        let complete = board.is_complete();
        let as_it_stands = if complete {
            all_violations(self, board)
        } else {
            all_violations(self, &board.clone().completed())
        };
        if as_it_stands.is_empty() {
            return Report::solved();
        }
        if complete {
            return Report::wrong(as_it_stands);
        }
        let for_good = all_violations(self, board);
        if for_good.is_empty() { Report::unfinished(as_it_stands) } else { Report::wrong(for_good) }
    }

    fn matches_document(&self, document: &Document) -> bool {
        self.agrees_with(document)
    }
}

impl<P: Pencil + ?Sized> Draw for P {
    fn draw(&self, board: &Board) -> Scene {
        let mut scene = Scene::new(self.size());
        if fits(self, board) {
            self.draw_clues(board, &mut scene);
            scene.add_marks(board, |place| fixed_mark(self, place) == Some(board.get(place)));
        } else {
            self.draw_clues(&self.start(), &mut scene);
        }
        scene
    }
}
