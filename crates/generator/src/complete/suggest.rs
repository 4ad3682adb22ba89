//! Single changes that make a puzzle unique.

use std::collections::BTreeSet;

use quadrille_core::{Board, Document, Puzzle};
use quadrille_engine::{Limits, Verdict, solve};
use quadrille_grid::{Cell, Place, Regions, Size};

use super::candidate::{Candidate, Completer};
use super::layers::{EMPTY, GRID, Layer, PLAIN, REGIONS, layer, replace_layer};
use super::plan::Plan;

const EFFORT_PER_CHANGE: u64 = 2_000;
/// On a board of 100 cells, so many changes are read and so many solved. A larger one gets fewer.
const MOST_READ: usize = 4_000;
const MOST_SOLVED: usize = 200;
const MOST_KNOWN: usize = 24;
const MOST_FOUND: usize = 3;

/// One change to a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// A cell of `grid` gets another token.
    Clue {
        /// The cell.
        cell: Cell,
        /// What it holds now.
        old: String,
        /// What it is to hold.
        new: String,
    },
    /// A clue goes to an empty cell.
    Move {
        /// Where it is.
        from: Cell,
        /// Where it goes.
        to: Cell,
        /// Its token.
        token: String,
    },
    /// A cell goes to the region of a neighbour.
    Region {
        /// The cell.
        cell: Cell,
        /// The neighbour.
        to: Cell,
    },
}

/// A change, with the puzzle that it makes and that puzzle's only solution.
#[derive(Clone, Debug)]
pub struct Suggested {
    /// The change.
    pub change: Change,
    /// The changed puzzle, with no metadata.
    pub puzzle: Document,
    /// Its solution.
    pub solution: Board,
}

/// A few changes, each in a cell of its own, that are proved to make `puzzle` unique. They are
/// sought from the places in `doubt` outwards, for a fixed amount of work. Those that keep the
/// `intended` solution come first.
pub fn suggest(
    genre: Completer,
    puzzle: &Document,
    doubt: &[Place],
    intended: Option<&Board>,
    limits: &Limits<'_>,
) -> Vec<Suggested> {
    let Some(candidate) = (genre.read)(puzzle) else { return Vec::new() };
    let mut found = Vec::new();
    if let Some(intended) = intended {
        let keeps = |candidate: &Candidate| candidate.puzzle().check(intended).is_solved();
        found = Trial::new(genre, &candidate, limits).run(doubt, &keeps, &|_| true);
    }
    if found.is_empty() {
        found = Trial::new(genre, &candidate, limits).run(doubt, &|_| true, &|_| true);
    }
    let suggested = |(change, candidate): (Change, Candidate)| Suggested {
        change,
        puzzle: candidate.document(),
        solution: candidate.answer().clone(),
    };
    found.into_iter().map(suggested).collect()
}

/// A few unique puzzles that are `wanted`, and are `draft` with one more clue.
pub(super) fn additions(
    draft: &Plan,
    wanted: &dyn Fn(&Candidate) -> bool,
    limits: &Limits<'_>,
) -> Vec<Candidate> {
    let Some(candidate) = (draft.genre.read)(&draft.base.document()) else { return Vec::new() };
    let outcome = solve(candidate.puzzle(), &limits.with_effort(EFFORT_PER_CHANGE));
    let doubt: Vec<Place> = outcome
        .solution()
        .zip(outcome.other())
        .into_iter()
        .flat_map(|(a, b)| a.differences(b))
        .collect();
    let keeps_draft = |candidate: &Candidate| draft.is_kept_by(candidate);
    let found = Trial::new(draft.genre, &candidate, limits).run(&doubt, &keeps_draft, wanted);
    found.into_iter().map(|(_, candidate)| candidate).collect()
}

/// Tries changes to one puzzle.
struct Trial<'a> {
    genre: Completer,
    candidate: &'a Candidate,
    document: Document,
    tokens: Layer,
    labels: Layer,
    /// Solutions that were met. A change that lets two of them stand need not be solved.
    known: Vec<Board>,
    limits: Limits<'a>,
}

impl<'a> Trial<'a> {
    fn new(genre: Completer, candidate: &'a Candidate, limits: &Limits<'a>) -> Trial<'a> {
        let (document, size) = (candidate.document(), candidate.puzzle().size());
        let (tokens, labels) = (layer(&document, GRID, size), layer(&document, REGIONS, size));
        Trial {
            genre,
            candidate,
            document,
            tokens,
            labels,
            known: Vec::new(),
            limits: limits.with_effort(EFFORT_PER_CHANGE),
        }
    }

    fn run(
        mut self,
        doubt: &[Place],
        is_worth_solving: &dyn Fn(&Candidate) -> bool,
        is_wanted: &dyn Fn(&Candidate) -> bool,
    ) -> Vec<(Change, Candidate)> {
        let size = self.tokens.size();
        let share = |most: usize| most * 100 / size.area().max(100);
        let (mut reads, mut solves, mut found) =
            (share(MOST_READ), share(MOST_SOLVED).max(8), Vec::new());
        for cell in nearest_first(size, doubt) {
            for change in self.changes(cell) {
                if reads == 0
                    || solves == 0
                    || found.len() == MOST_FOUND
                    || self.limits.should_stop()
                {
                    return found;
                }
                reads -= 1;
                let Some(changed) = self
                    .changed(&change)
                    .filter(|it| is_worth_solving(it) && self.may_be_unique(it))
                else {
                    continue;
                };
                let outcome = solve(changed.puzzle(), &self.limits);
                // Most changes that leave no solution do so at a glance.
                solves -= usize::from(outcome.verdict() != Verdict::None);
                let answered =
                    outcome.solution().map(|solution| changed.with_answer(solution.clone()));
                match answered.filter(|it| outcome.verdict() == Verdict::Unique && is_wanted(it)) {
                    Some(unique) => {
                        found.push((change, unique));
                        break;
                    }
                    None => self.note(outcome.solution().into_iter().chain(outcome.other())),
                }
            }
        }
        found
    }

    fn may_be_unique(&self, candidate: &Candidate) -> bool {
        let mut standing =
            self.known.iter().filter(|board| candidate.puzzle().check(board).is_solved());
        candidate.puzzle().flaw().is_none() && standing.nth(1).is_none()
    }

    fn note<'b>(&mut self, solutions: impl Iterator<Item = &'b Board>) {
        for board in solutions {
            let is_new = self.known.len() < MOST_KNOWN && !self.known.contains(board);
            if is_new && self.candidate.puzzle().check(board).is_solved() {
                self.known.push(board.clone());
            }
        }
    }

    /// The changes at `cell`: its clue, then its region, then where its clue stands.
    fn changes(&self, cell: Cell) -> Vec<Change> {
        let (size, old) = (self.tokens.size(), &self.tokens[cell]);
        let mut tokens = self.candidate.tokens(cell);
        // A large number is past the genre's list.
        let near =
            |number: u32| [number + 1, number.saturating_sub(1).max(1)].map(|it| it.to_string());
        tokens.extend(
            old.parse()
                .into_iter()
                .flat_map(near)
                .filter(|it| !tokens.contains(it))
                .collect::<Vec<_>>(),
        );
        let clues = tokens.into_iter().filter(|new| new != old).map(|new| Change::Clue {
            cell,
            old: old.clone(),
            new,
        });
        let mut regions = BTreeSet::from([self.labels[cell].as_str(), PLAIN]);
        let beside = size
            .neighbours(cell)
            .filter(|&to| self.labels[cell] != PLAIN && regions.insert(&self.labels[to]));
        let is_near = |&to: &Cell| {
            old != EMPTY
                && self.labels[cell] == EMPTY
                && self.tokens[to] == EMPTY
                && to.distance(cell) <= 3
        };
        let reach = -3..=3;
        let around = reach
            .clone()
            .flat_map(|row| reach.clone().filter_map(move |col| size.offset(cell, (row, col))));
        let mut places: Vec<Cell> = around.filter(is_near).collect();
        places.sort_by_key(|to| to.distance(cell));
        let moves =
            places.into_iter().map(|to| Change::Move { from: cell, to, token: old.clone() });
        clues.chain(beside.map(|to| Change::Region { cell, to })).chain(moves).collect()
    }

    /// `None` if that is no puzzle, or a region would be cut in two or lost.
    fn changed(&self, change: &Change) -> Option<Candidate> {
        let mut document = self.document.clone();
        let (key, mut edited) = match change {
            Change::Region { .. } => (REGIONS, self.labels.clone()),
            _ => (GRID, self.tokens.clone()),
        };
        match change {
            Change::Clue { cell, new, .. } => edited[*cell].clone_from(new),
            Change::Move { from, to, token } => {
                (edited[*from], edited[*to]) = (EMPTY.to_owned(), token.clone())
            }
            Change::Region { cell, to } => {
                let pieces = |labels: &Layer| {
                    Regions::from_labels(&labels.map(|it| Some(it.clone()))).count()
                };
                edited[*cell].clone_from(&self.labels[*to]);
                (pieces(&edited) == pieces(&self.labels) && self.tokens[*cell] == EMPTY)
                    .then_some(())?;
            }
        }
        replace_layer(&mut document, key, &edited);
        (self.genre.read)(&document)
    }
}

/// Every cell, those closest to the places in `doubt` first.
fn nearest_first(size: Size, doubt: &[Place]) -> Vec<Cell> {
    let mut seen = BTreeSet::new();
    let touched = doubt.iter().flat_map(|place| size.touching(place.centre()));
    let mut cells: Vec<Cell> = touched.filter(|&cell| seen.insert(cell)).collect();
    let mut next = 0;
    while let Some(&cell) = cells.get(next) {
        cells.extend(size.neighbours(cell).filter(|&other| seen.insert(other)));
        next += 1;
    }
    cells
}
