//! A draft or a puzzle of any genre, with its answer. The search sees only this, so it is compiled
//! once.

use std::any::Any;
use std::rc::Rc;

use quadrille_core::{Board, ClueId, Document, Mark, Openings, Puzzle, Reader};
use quadrille_engine::complete::{Complete, Spec};
use quadrille_engine::propose::{Brief, ClueSymmetry, Dice, Draft, Setting};
use quadrille_engine::{Interrupt, Limits, Model, Solvable};
use quadrille_grid::{Cell, Place, Size};

/// What [`complete`](super::complete) and `suggest` need of a genre.
#[derive(Clone, Copy, Debug)]
pub struct Completer {
    pub(super) read_draft: fn(&mut Reader<'_>) -> Option<(Candidate, Openings)>,
    pub(super) read: fn(&Document) -> Option<Candidate>,
    pub(super) stand_in: fn(&str) -> String,
    pub(super) propose: fn(&Brief, &mut Dice, &Limits<'_>) -> Option<Candidate>,
    pub(super) objection: fn(&Brief) -> Option<String>,
    pub(super) images: fn(ClueSymmetry, Size, Cell) -> Vec<Cell>,
    pub(super) setting: Option<Setting>,
    pub(super) takes_symmetry: bool,
    pub(super) under_clue: Option<Mark>,
    pub(super) reopens: bool,
    pub(super) not_added: Option<&'static str>,
}

impl Completer {
    /// That of the genre `P`.
    pub const fn of<P: Complete + 'static>() -> Completer {
        Completer {
            read_draft: |reader| {
                let (puzzle, openings) = reader.draft(P::INFO, P::read_draft)?;
                Some((unanswered(puzzle), openings))
            },
            read: |document| P::from_document(document).ok().map(unanswered),
            stand_in: P::stand_in,
            propose: |brief, dice, limits| P::propose(brief, dice, limits).map(erase),
            objection: P::objection,
            images: P::images,
            setting: P::SETTING,
            takes_symmetry: P::SYMMETRY.is_some(),
            under_clue: P::UNDER_CLUE,
            reopens: P::REOPENS,
            not_added: P::NOT_ADDED,
        }
    }
}

/// A [`Draft`] whose genre is hidden.
pub(super) type Candidate = Rc<dyn ErasedCandidate>;

/// The methods of [`Draft`] and [`Complete`].
pub(super) trait ErasedCandidate: Any {
    fn puzzle(&self) -> &dyn Solvable;
    fn answer(&self) -> &Board;
    fn document(&self) -> Document;
    fn is_like(&self, other: &Candidate) -> bool;
    fn with_answer(&self, answer: Board) -> Candidate;
    fn without(&self, clues: &[ClueId]) -> Candidate;
    fn left_open(&self, limits: &Limits<'_>) -> u64;
    fn rivals(
        &self,
        most: usize,
        may_differ: Option<&dyn Fn(Place) -> bool>,
        limits: &Limits<'_>,
    ) -> Result<Vec<Board>, Interrupt>;
    fn lay_out(&self, spec: &Spec, dice: &mut Dice) -> Option<(Candidate, Spec)>;
    fn loose_model(&self, spec: &Spec, model: &mut Model<'_>);
    fn early_model(&self, spec: &Spec, model: &mut Model<'_>);
    fn fill(
        &self,
        spec: &Spec,
        answer: &Board,
        like: Option<&Candidate>,
        dice: &mut Dice,
    ) -> Option<Candidate>;
    fn adjust(
        &self,
        candidate: &Candidate,
        at: Cell,
        brief: &Brief,
        dice: &mut Dice,
    ) -> Option<Candidate>;
    fn removable(&self) -> Vec<ClueId>;
    fn tokens(&self, cell: Cell) -> Vec<String>;
}

fn erase<P: Complete + 'static>(draft: Draft<P>) -> Candidate {
    Rc::new(draft)
}

fn unanswered<P: Complete + 'static>(puzzle: P) -> Candidate {
    let start = puzzle.start();
    erase(Draft::new(puzzle, start))
}

fn typed<P: 'static>(candidate: &Candidate) -> Option<&Draft<P>> {
    (&**candidate as &dyn Any).downcast_ref()
}

impl<P: Complete + 'static> ErasedCandidate for Draft<P> {
    fn puzzle(&self) -> &dyn Solvable {
        Draft::<P>::puzzle(self)
    }

    fn answer(&self) -> &Board {
        Draft::answer(self)
    }

    fn document(&self) -> Document {
        self.puzzle().to_document()
    }

    fn is_like(&self, other: &Candidate) -> bool {
        typed::<P>(other).is_some_and(|other| other.puzzle() == self.puzzle())
    }

    fn with_answer(&self, answer: Board) -> Candidate {
        erase(Draft::new(self.puzzle().clone(), answer))
    }

    fn without(&self, clues: &[ClueId]) -> Candidate {
        let mut puzzle = self.puzzle().clone();
        clues.iter().for_each(|&clue| puzzle.remove_clue(clue));
        erase(self.with(puzzle))
    }

    fn left_open(&self, limits: &Limits<'_>) -> u64 {
        Draft::left_open(self, limits)
    }

    fn rivals(
        &self,
        most: usize,
        may_differ: Option<&dyn Fn(Place) -> bool>,
        limits: &Limits<'_>,
    ) -> Result<Vec<Board>, Interrupt> {
        Draft::rivals(self, most, may_differ, limits)
    }

    fn lay_out(&self, spec: &Spec, dice: &mut Dice) -> Option<(Candidate, Spec)> {
        self.puzzle().lay_out(spec, dice).map(|(puzzle, spec)| (unanswered(puzzle), spec))
    }

    fn loose_model(&self, spec: &Spec, model: &mut Model<'_>) {
        self.puzzle().loose_model(spec, model);
    }

    fn early_model(&self, spec: &Spec, model: &mut Model<'_>) {
        self.puzzle().early_model(spec, model);
    }

    fn fill(
        &self,
        spec: &Spec,
        answer: &Board,
        like: Option<&Candidate>,
        dice: &mut Dice,
    ) -> Option<Candidate> {
        let like = like.and_then(typed).map(Draft::puzzle);
        self.puzzle().fill(spec, answer, like, dice).map(erase)
    }

    fn adjust(
        &self,
        candidate: &Candidate,
        at: Cell,
        brief: &Brief,
        dice: &mut Dice,
    ) -> Option<Candidate> {
        self.puzzle().adjust(typed(candidate)?, at, brief, dice).map(erase)
    }

    fn removable(&self) -> Vec<ClueId> {
        P::removable(self)
    }

    fn tokens(&self, cell: Cell) -> Vec<String> {
        self.puzzle().tokens(cell)
    }
}
