use std::any::Any;
use std::fmt;
use std::hash::{BuildHasher, Hash};

use foldhash::quality::FixedState;
use quadrille_core::{
    AnswerKind, Board, ClueId, Document, Flaw, Genre, GenreInfo, Mark, Pencil, Scene, Violations,
};
use quadrille_engine::teach::Techniques;
use quadrille_engine::{Model, Solvable};
use quadrille_grid::{Cell, Size, Symmetry};

/// What a pencil genre needs in order to be chosen at run time. It is implemented for every type
/// that has the other traits.
pub trait PencilGenre:
    Genre + Solvable + Clone + fmt::Debug + Eq + Hash + Send + Sync + Any
{
}

impl<P: Genre + Solvable + Clone + fmt::Debug + Eq + Hash + Send + Sync + Any> PencilGenre for P {}

/// A pencil puzzle of a genre that is chosen at run time. It goes wherever a genre's own type
/// does: into a [`Game`](crate::Game), the solver, the tutor or a drawing.
pub struct AnyPencil(Box<dyn Erased>);

/// The parts of [`PencilGenre`] that a trait object cannot have as they stand.
trait Erased: Solvable + fmt::Debug + Send + Sync + Any {
    fn info(&self) -> GenreInfo;
    fn document(&self) -> Document;
    fn boxed(&self) -> Box<dyn Erased>;
    fn equals(&self, other: &dyn Any) -> bool;
    fn turned(&self, symmetry: Symmetry) -> Option<AnyPencil>;
    fn fingerprint(&self) -> u64;
}

impl<P: PencilGenre> Erased for P {
    fn info(&self) -> GenreInfo {
        P::INFO
    }

    fn document(&self) -> Document {
        self.to_document()
    }

    fn boxed(&self) -> Box<dyn Erased> {
        Box::new(self.clone())
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn turned(&self, symmetry: Symmetry) -> Option<AnyPencil> {
        self.transformed(symmetry).map(AnyPencil::new)
    }

    fn fingerprint(&self) -> u64 {
        let hash = |puzzle: &P| FixedState::default().hash_one((P::INFO.id(), puzzle));
        let images = Symmetry::all().filter_map(|symmetry| self.transformed(symmetry));
        images.map(|image| hash(&image)).min().unwrap_or_else(|| hash(self))
    }
}

impl AnyPencil {
    /// Hides the type of `puzzle`. Its genre need not be one of this crate's.
    pub fn new<P: PencilGenre>(puzzle: P) -> AnyPencil {
        AnyPencil(Box::new(puzzle))
    }

    /// The names and rules of its genre.
    pub fn info(&self) -> GenreInfo {
        self.0.info()
    }

    /// The puzzle as a document, with no metadata and no solution.
    pub fn to_document(&self) -> Document {
        self.0.document()
    }

    /// The puzzle as its own type, if that is `P`.
    pub fn downcast_ref<P: PencilGenre>(&self) -> Option<&P> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    pub(crate) fn fingerprint(&self) -> u64 {
        self.0.fingerprint()
    }
}

impl Clone for AnyPencil {
    fn clone(&self) -> AnyPencil {
        AnyPencil(self.0.boxed())
    }
}

impl PartialEq for AnyPencil {
    fn eq(&self, other: &AnyPencil) -> bool {
        self.0.equals(&*other.0 as &dyn Any)
    }
}

impl Eq for AnyPencil {}

impl fmt::Debug for AnyPencil {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

// A provided method that is not forwarded would silently lose the genre's own version.
#[deny(clippy::missing_trait_methods)]
impl Pencil for AnyPencil {
    fn size(&self) -> Size {
        self.0.size()
    }

    fn answer_kind(&self) -> AnswerKind {
        self.0.answer_kind()
    }

    fn given(&self, cell: Cell) -> Option<Mark> {
        self.0.given(cell)
    }

    fn find_violations(&self, board: &Board, found: &mut Violations) {
        self.0.find_violations(board, found);
    }

    fn draw_clues(&self, board: &Board, scene: &mut Scene) {
        self.0.draw_clues(board, scene);
    }

    fn flaw(&self) -> Option<Flaw> {
        self.0.flaw()
    }

    fn clue_ids(&self) -> Vec<ClueId> {
        self.0.clue_ids()
    }

    fn drop_clue(&mut self, clue: ClueId) {
        self.0.drop_clue(clue);
    }

    fn transformed(&self, symmetry: Symmetry) -> Option<AnyPencil> {
        self.0.turned(symmetry)
    }

    fn agrees_with(&self, document: &Document) -> bool {
        self.0.agrees_with(document)
    }
}

#[deny(clippy::missing_trait_methods)]
impl Solvable for AnyPencil {
    fn model(&self, model: &mut Model<'_>) {
        self.0.model(model);
    }

    fn teach(&self, model: &mut Model<'_>) {
        self.0.teach(model);
    }

    fn techniques(&self) -> Techniques<'_> {
        self.0.techniques()
    }
}
