//! Generating for a genre that is chosen at run time.

use quadrille_core::Document;
use quadrille_engine::Limits;
use quadrille_engine::propose::Propose;
use quadrille_generator::{GenerateError, Generated, HasDocument, Request, generate};
use quadrille_grid::Size;

use crate::{AnyGenre, AnyPencil, PencilGenre};

type Outcome = Result<Generated<AnyPencil>, GenerateError>;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Proposals {
    usual_side: usize,
    generate: fn(&Request, &Limits<'_>) -> Outcome,
}

impl HasDocument for AnyPencil {
    fn document(&self) -> Document {
        self.to_document()
    }
}

impl AnyGenre {
    /// Lets [`AnyGenre::generate`] make puzzles from the proposals of `P`, this genre's type.
    #[must_use]
    pub const fn with_proposals<P: PencilGenre + Propose>(mut self) -> AnyGenre {
        self.proposals = Some(Proposals {
            usual_side: P::USUAL_SIDE,
            generate: |request, limits| Ok(generate::<P>(request, limits)?.map(AnyPencil::new)),
        });
        self
    }

    /// The size to generate if the user names none. `None` if [`AnyGenre::generate`] does not take
    /// this genre.
    pub fn usual_size(&self) -> Option<Size> {
        self.proposals
            .and_then(|proposals| Size::new(proposals.usual_side, proposals.usual_side).ok())
    }

    /// Makes a new pencil puzzle with exactly one solution. Ondulo's fields come from its own crate.
    ///
    /// ```
    /// use quadrille::engine::{Limits, Verdict, solve};
    /// use quadrille::generator::{Difficulty, Request};
    /// use quadrille::{AnyGenre, grid::Size};
    ///
    /// let request = Request::new(Size::new(6, 8)?, 42).with_difficulty(Difficulty::Easy);
    /// let generated = AnyGenre::named("masyu")?.generate(&request, &Limits::none())?;
    /// assert_eq!(solve(generated.puzzle(), &Limits::none()).verdict(), Verdict::Unique);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the genre proposes no pencil puzzles, or the request cannot be met within the limits.
    pub fn generate(
        &self,
        request: &Request,
        limits: &Limits<'_>,
    ) -> Result<Generated<AnyPencil>, GenerateError> {
        let unable = || {
            GenerateError::Impossible(format!("{} proposes no pencil puzzles", self.info().name()))
        };
        (self.proposals.ok_or_else(unable)?.generate)(request, limits)
    }
}
