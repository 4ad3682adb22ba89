//! Reading a draft.

use quadrille_core::{Board, Document, Problem, Puzzle, ReadError, Reader};
use quadrille_engine::complete::{Loose, Spec};
use quadrille_engine::propose::{Brief, ClueSymmetry};
use quadrille_engine::{Interrupt, Limits, Model, forced};
use quadrille_grid::Grid;

use super::candidate::Completer;
use super::layers::Layer;
use super::plan::Plan;

/// A setter's draft that has been read.
pub struct UserDraft {
    pub(super) plan: Plan,
    /// Its `solution` with every `.` empty, if it could be meant so.
    pub(super) whole: Option<Board>,
    /// The tokens of its `regions`, as they were typed.
    pub(super) labels: Layer,
}

impl UserDraft {
    /// Reads a draft, and gives it with the warnings about it.
    ///
    /// # Errors
    /// With everything that is wrong with the document.
    pub fn read(
        genre: Completer,
        document: &Document,
    ) -> Result<(UserDraft, Vec<Problem>), ReadError> {
        let mut reader = Reader::for_draft(document, genre.stand_in);
        let read = (genre.read_draft)(&mut reader).map(|(base, openings)| {
            let picture = reader.picture(base.puzzle());
            (base, openings, picture)
        });
        let ((base, openings, picture), warnings) = reader.finish(read)?;
        let (size, start) = (base.puzzle().size(), base.answer());
        // Givens are left out, since they change when the draft is laid out or loses clues.
        let own_marks = |board: &Board| {
            let mut marks = Board::new(size, start.kind());
            let own =
                board.moves().filter(|step| start.get(step.place()) != board.get(step.place()));
            own.for_each(|step| marks.apply(step).unwrap_or_default());
            marks
        };
        let spec = Spec {
            tokens: Grid::new(size, String::new()),
            free: Grid::new(size, false),
            picture: own_marks(picture.as_ref().map_or(start, |picture| &picture.partial)),
            exact: false,
            last_resort: false,
            brief: Brief::new(size, ClueSymmetry::None, 0, 0),
        };
        let whole = picture.and_then(|picture| picture.whole).as_ref().map(own_marks);
        let label = |cell| openings.labels.get(size.index(cell)).cloned().unwrap_or_default();
        let labels = Grid::from_fn(size, label);
        Ok((UserDraft { plan: Plan::new(genre, base, openings, spec), whole, labels }, warnings))
    }

    /// The marks that its clues force, whichever are added. `None` if none that are added can give it
    /// a solution.
    ///
    /// # Errors
    /// If the limits are reached first.
    pub fn forced(&self, limits: &Limits<'_>) -> Result<Option<Board>, Interrupt> {
        let Plan { genre, base, spec, .. } = &self.plan.with_last_resort(true);
        let rules = &|model: &mut Model<'_>| base.early_model(spec, model);
        let early = Loose { puzzle: base.puzzle(), spec, under_clue: genre.under_clue, rules };
        forced(&early, &early.start(), limits)
    }
}

impl std::fmt::Debug for UserDraft {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.plan.spec.fmt(f)
    }
}
