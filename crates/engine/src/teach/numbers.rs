//! The techniques of boards on which every row and column holds each number once.

use quadrille_core::checks::rule;
use quadrille_core::{AnswerKind, Board, Mark, Move};
use quadrille_grid::Cell;

use super::{Finding, Form, NamedTechnique, Techniques, Term};

const RULES: &[&str] = &[rule::ONCE_PER_LINE];

/// With more numbers than this, the steps are left to the model.
const LARGEST: u32 = 64;

const LAST_PLACE: NamedTechnique = NamedTechnique::new(
    "last-place",
    "Last place",
    10,
    "Every row and column holds each digit. If only one of its cells can take a digit, the digit goes there.",
)
.saying("{line} has no other place for its {number}, so {moves}")
.using(RULES);

const LAST_DIGIT: NamedTechnique = NamedTechnique::new(
    "last-digit",
    "Last digit",
    10,
    "A cell cannot repeat a digit of its row or column. If it must hold a digit and only one is left, it holds that one.",
)
.using(RULES);

const FINISHED_LINE: NamedTechnique = NamedTechnique::new(
    "finished-line",
    "Finished line",
    10,
    "Once a row or column has all its digits, its other cells are empty.",
)
.saying("{line} has all its digits, so {moves}")
.using(RULES);

const NO_DIGIT_LEFT: NamedTechnique = NamedTechnique::new(
    "no-digit-left",
    "No digit left",
    10,
    "A cell is empty if every digit is in its row or its column, or is ruled out there.",
)
.using(RULES);

const NO_REPEAT: NamedTechnique = NamedTechnique::new(
    "no-repeat",
    "No repeat",
    10,
    "A digit that a row or column already has is ruled out in its other cells.",
);

const PAIR: NamedTechnique = NamedTechnique::new(
    "pair",
    "Pair",
    24,
    "Two digits that have only the same two places in a row or column fill both. So do two digits that are all that two cells can hold.",
)
.using(RULES);

impl<'p> Techniques<'p> {
    /// Adds the techniques of [`Model::once_per_line`](crate::Model::once_per_line).
    #[must_use]
    pub fn of_once_per_line(self) -> Techniques<'p> {
        self.finder(&LAST_PLACE, last_places)
            .finder(&LAST_DIGIT, last_digits)
            .finder(&PAIR, pairs)
            .form(&LAST_DIGIT, Form::last_choice(&[rule::RANGE], 1).filling())
            .form(&NO_REPEAT, Form::rule(rule::ONCE_PER_LINE).emptying())
    }

    /// Adds those that it has besides where the lines are longer than their numbers need.
    #[must_use]
    pub fn of_empties_in_lines(self) -> Techniques<'p> {
        self.finder(&FINISHED_LINE, finished_lines)
            .finder(&NO_DIGIT_LEFT, cells_without_digits)
            .form(&NO_DIGIT_LEFT, Form::last_choice(&[rule::RANGE], 1))
    }
}

/// A row or a column.
struct Line {
    name: Term,
    cells: Vec<Cell>,
    free: Vec<Cell>,
    /// Where each number is, from 1.
    places: Vec<Option<Cell>>,
}

impl Line {
    fn missing(&self) -> impl Iterator<Item = u32> {
        (1..).zip(&self.places).filter(|(_, place)| place.is_none()).map(|(number, _)| number)
    }

    fn decided(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().copied().filter(|cell| !self.free.contains(cell))
    }

    /// Whether every free cell is needed for a number.
    fn is_full(&self) -> bool {
        self.free.len() == self.missing().count()
    }

    fn finding(&self, moves: impl IntoIterator<Item = Move>) -> Finding {
        Finding::new(moves).within(self.cells.iter().copied()).with("line", self.name.clone())
    }
}

/// The rows of a board, and then its columns.
struct Lines<'b> {
    board: &'b Board,
    lines: Vec<Line>,
}

impl<'b> Lines<'b> {
    fn of(board: &'b Board) -> Lines<'b> {
        let AnswerKind::Numbers(largest @ ..=LARGEST) = board.kind() else {
            return Lines { board, lines: Vec::new() };
        };
        let line = |name, cells: Vec<Cell>| {
            let place = |number| cells.iter().copied().find(|&it| board.number(it) == Some(number));
            let free = cells.iter().copied().filter(|&cell| board.get(cell) == Mark::Undecided);
            Line { name, free: free.collect(), places: (1..=largest).map(place).collect(), cells }
        };
        let size = board.size();
        let rows = (0..size.rows()).map(|at| line(Term::Rows(vec![at]), size.row(at).collect()));
        let cols = (0..size.cols()).map(|at| line(Term::Columns(vec![at]), size.col(at).collect()));
        Lines { board, lines: rows.chain(cols).collect() }
    }

    fn through(&self, cell: Cell) -> [&Line; 2] {
        [&self.lines[cell.row()], &self.lines[self.board.size().rows() + cell.col()]]
    }

    fn free_cells(&self) -> impl Iterator<Item = Cell> {
        self.lines.iter().take(self.board.size().rows()).flat_map(|row| &row.free).copied()
    }

    fn numbers(&self) -> impl Iterator<Item = u32> + use<> {
        1..=self.lines.first().map_or(0, |line| line.places.len() as u32)
    }

    /// A line through `cell` that has `number`, and where it has it.
    fn seen(&self, cell: Cell, number: u32) -> Option<(&Line, Cell)> {
        let place = |line: &Line| line.places[number as usize - 1];
        self.through(cell).into_iter().find_map(|line| Some((line, place(line)?)))
    }

    fn allows(&self, cell: Cell, number: u32) -> bool {
        self.seen(cell, number).is_none() && self.board.excluded(cell).all(|it| it != number)
    }

    /// The notes that rule out those of these numbers that their cells still allow.
    fn notes(&self, choices: impl Iterator<Item = (Cell, u32)>) -> Vec<Move> {
        let open = choices.filter(|&(cell, number)| self.allows(cell, number));
        open.map(|(cell, number)| Move::Exclude(cell, number)).collect()
    }

    /// Adds to `finding` why the free cell `cell` does not allow `number`.
    fn ruling_out(&self, finding: Finding, cell: Cell, number: u32) -> Finding {
        match self.seen(cell, number) {
            Some((line, place)) => finding.from_marks([place]).within(line.cells.iter().copied()),
            None => finding.from_marks([cell]),
        }
    }
}

fn last_places(board: &Board, found: &mut Vec<Finding>) {
    let lines = Lines::of(board);
    for line in &lines.lines {
        for number in line.missing() {
            let mut places = line.free.iter().copied().filter(|&cell| lines.allows(cell, number));
            let (Some(place), None) = (places.next(), places.next()) else { continue };
            let finding = line.finding([Move::set(place, Mark::Number(number))]);
            let others = line.free.iter().filter(|&&cell| cell != place);
            let finding = finding.with("number", number).from_marks(line.decided());
            found.push(others.fold(finding, |it, &cell| lines.ruling_out(it, cell, number)));
        }
    }
}

fn last_digits(board: &Board, found: &mut Vec<Finding>) {
    let lines = Lines::of(board);
    for cell in lines.free_cells() {
        let mut numbers = lines.numbers().filter(|&number| lines.allows(cell, number));
        let (Some(number), None) = (numbers.next(), numbers.next()) else { continue };
        let Some(line) = lines.through(cell).into_iter().find(|line| line.is_full()) else {
            continue;
        };
        let empties = line.cells.iter().copied().filter(|&it| board.get(it) == Mark::Empty);
        let sentence = if line.cells.len() == line.places.len() {
            "no other digit is left for {places}, so it is {number}"
        } else {
            "{line} needs a digit in every free cell, and no other is left for {places}, so it is {number}"
        };
        let finding = line.finding([Move::set(cell, Mark::Number(number))]).from_marks(empties);
        let finding = finding.with("number", number).saying(sentence);
        let others = lines.numbers().filter(|&other| other != number);
        found.push(others.fold(finding, |it, other| lines.ruling_out(it, cell, other)));
    }
}

fn pairs(board: &Board, found: &mut Vec<Finding>) {
    let lines = Lines::of(board);
    for line in &lines.lines {
        pairs_of_places(&lines, line, found);
        // Otherwise one of the two cells might stay empty.
        if line.is_full() {
            pairs_of_digits(&lines, line, found);
        }
    }
}

/// Each two of `keys` that have the same two `values`, with those values.
fn twins<K: Copy, V: Copy + PartialEq>(
    keys: impl Iterator<Item = K>,
    values: impl Fn(K) -> Vec<V>,
) -> Vec<([K; 2], [V; 2])> {
    let twos: Vec<(K, [V; 2])> =
        keys.filter_map(|key| Some((key, values(key).try_into().ok()?))).collect();
    let twin = |(at, &(key, two)): (usize, &(K, [V; 2]))| {
        twos[at + 1..].iter().find(|other| other.1 == two).map(|other| ([key, other.0], two))
    };
    twos.iter().enumerate().filter_map(twin).collect()
}

fn pairs_of_places(lines: &Lines<'_>, line: &Line, found: &mut Vec<Finding>) {
    let places =
        |number| line.free.iter().copied().filter(|&it| lines.allows(it, number)).collect();
    for (numbers, cells) in twins(line.missing(), places) {
        let others = lines.numbers().filter(|number| !numbers.contains(number));
        let notes = lines.notes(others.flat_map(|number| cells.map(|cell| (cell, number))));
        let mut finding = line.finding(notes).from_marks(line.decided());
        for &cell in line.free.iter().filter(|cell| !cells.contains(cell)) {
            finding =
                numbers.iter().fold(finding, |it, &number| lines.ruling_out(it, cell, number));
        }
        let sentence = "{line} can have its {numbers} only in {cells}, so {moves}";
        found.push(of_pair(finding, numbers, cells).saying(sentence));
    }
}

fn pairs_of_digits(lines: &Lines<'_>, line: &Line, found: &mut Vec<Finding>) {
    let digits = |cell| lines.numbers().filter(|&number| lines.allows(cell, number)).collect();
    for (cells, numbers) in twins(line.free.iter().copied(), digits) {
        let others = line.free.iter().filter(|cell| !cells.contains(cell));
        let notes = lines.notes(others.flat_map(|&cell| numbers.map(|number| (cell, number))));
        let mut finding = line.finding(notes).from_marks(line.decided());
        for number in lines.numbers().filter(|number| !numbers.contains(number)) {
            finding = cells.iter().fold(finding, |it, &cell| lines.ruling_out(it, cell, number));
        }
        let sentence = "{cells} can only be {numbers or}, which uses up both in {line}, so {moves}";
        found.push(of_pair(finding, numbers, cells).saying(sentence));
    }
}

fn of_pair(finding: Finding, numbers: [u32; 2], cells: [Cell; 2]) -> Finding {
    finding.with("numbers", Term::Numbers(numbers.into())).with("cells", Term::Cells(cells.into()))
}

fn finished_lines(board: &Board, found: &mut Vec<Finding>) {
    for line in Lines::of(board).lines.iter().filter(|line| line.missing().next().is_none()) {
        let finding = line.finding(line.free.iter().map(|&cell| Move::set(cell, Mark::Empty)));
        found.push(finding.from_marks(line.places.iter().flatten().copied()));
    }
}

fn cells_without_digits(board: &Board, found: &mut Vec<Finding>) {
    let lines = Lines::of(board);
    for cell in lines.free_cells() {
        if lines.numbers().all(|number| !lines.allows(cell, number)) {
            let finding = Finding::new([Move::set(cell, Mark::Empty)]);
            let (seen, noted): (Vec<u32>, Vec<u32>) =
                lines.numbers().partition(|&number| lines.seen(cell, number).is_some());
            let finding = if noted.is_empty() {
                finding.saying("{places} has every digit in its row or column, so it is empty")
            } else {
                finding.with("seen", Term::Numbers(seen)).with("noted", Term::Numbers(noted)).saying(
                    "{places} cannot be {noted or}[, and has {seen} in its row or column], so it is empty",
                )
            };
            found.push(lines.numbers().fold(finding, |it, n| lines.ruling_out(it, cell, n)));
        }
    }
}
