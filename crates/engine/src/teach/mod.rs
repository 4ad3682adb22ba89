//! The techniques that people know by name, for the tutor.
//!
//! A genre lists them in [`Solvable::techniques`](crate::Solvable::techniques). Each is a
//! [`NamedTechnique`], which holds its words, and one of three ways to recognise it:
//!
//! | | for |
//! | --- | --- |
//! | a [`Form`] | a short argument that the model's own rules make |
//! | [pictures](Techniques::pictures) | a fixed pattern of clues and marks |
//! | a [finder](Techniques::finder) | any other argument, as code that gives [`Finding`]s |

mod chains;
pub(crate) mod finding;
pub(crate) mod form;
mod numbers;
mod packing;
mod parity;
pub(crate) mod picture;
mod shared;
mod technique;

use std::fmt;

pub use finding::{Finding, Term};
pub use form::Form;
pub use packing::Packing;
use picture::Pictures;
use quadrille_core::Board;
use quadrille_grid::Cell;
pub use technique::NamedTechnique;

pub use crate::propagators::Argument;

/// Adds what a technique finds on a board whose marks are all right.
type Find<'p> = Box<dyn FnMut(&Board, &mut Vec<Finding>) + 'p>;

/// The named techniques of a puzzle's genre, and where its levels lie.
#[derive(Default)]
pub struct Techniques<'p> {
    #[doc(hidden)] // For the tutor, as are the next three.
    pub forms: Vec<(&'static NamedTechnique, Form)>,
    #[doc(hidden)]
    pub finders: Vec<(&'static NamedTechnique, Find<'p>)>,
    #[doc(hidden)]
    pub drawn: Vec<(&'static NamedTechnique, &'static str)>,
    #[doc(hidden)]
    pub levels: Option<[f64; 3]>,
}

impl<'p> Techniques<'p> {
    /// None at all. A step that one rule makes is then named after that rule.
    pub fn new() -> Techniques<'p> {
        Techniques::default()
    }

    /// Names the steps whose argument has this form. Where several forms fit, the first counts.
    #[must_use]
    pub fn form(mut self, technique: &'static NamedTechnique, form: Form) -> Techniques<'p> {
        self.forms.push((technique, form));
        self
    }

    /// Adds a technique that `find` looks for. It is given a board whose marks are all right and
    /// whose [obvious empties](crate::Citation::with_obvious_empties) are marked. It may be called
    /// at every step, so its work should be in proportion to the board.
    #[must_use]
    pub fn finder(
        mut self,
        technique: &'static NamedTechnique,
        find: impl FnMut(&Board, &mut Vec<Finding>) + 'p,
    ) -> Techniques<'p> {
        self.finders.push((technique, Box::new(find)));
        self
    }

    /// Adds a technique that is a pattern. Each picture is also tried turned and mirrored.
    ///
    /// A picture has the pattern on the left of a column of `>`, and on its right the same with
    /// the moves added. Cells are two characters apart. If the answer has lines, cells are also two
    /// rows apart, with the edges between them.
    ///
    /// | | |
    /// | --- | --- |
    /// | a digit or a letter other than `x` | a cell for which `clue` gives it; there must be one |
    /// | `-`, `\|`, `#`, `*` | a line, a shaded cell, an object |
    /// | `x` | empty, or off the board |
    /// | anything else | any place |
    ///
    /// Its findings have the [terms](Term) `clues`, and `first` and `last` for the first and last
    /// of them in the picture.
    #[must_use]
    pub fn pictures(
        self,
        technique: &'static NamedTechnique,
        pictures: &'static [&'static str],
        clue: impl Fn(Cell) -> Option<char> + 'p,
    ) -> Techniques<'p> {
        self.pictures_if(technique, pictures, clue, |_| Some(Vec::new()))
    }

    /// The same, for a pattern with an exception. `rule_out` is given the pattern's clues, and
    /// returns other clues that rule the exception out, if any do.
    #[must_use]
    pub fn pictures_if(
        mut self,
        technique: &'static NamedTechnique,
        pictures: &'static [&'static str],
        clue: impl Fn(Cell) -> Option<char> + 'p,
        rule_out: impl Fn(&[Cell]) -> Option<Vec<Cell>> + 'p,
    ) -> Techniques<'p> {
        self.drawn.extend(pictures.iter().map(|&picture| (technique, picture)));
        let mut placed = None;
        self.finder(technique, move |board, found| {
            let placed = placed.get_or_insert_with(|| Pictures::place(pictures, board, &clue));
            placed.find(board, &rule_out, found);
        })
    }

    /// The scores, in rising order, from which a puzzle of this genre is medium, hard and expert.
    /// The tutor's manual defines the score.
    #[must_use]
    pub fn levels(self, thresholds: [f64; 3]) -> Techniques<'p> {
        Techniques { levels: Some(thresholds), ..self }
    }

    /// Each technique once, the cheapest first.
    pub fn list(&self) -> Vec<&'static NamedTechnique> {
        let mut list: Vec<&NamedTechnique> = Vec::new();
        let forms = self.forms.iter().map(|&(technique, _)| technique);
        for technique in forms.chain(self.finders.iter().map(|&(technique, _)| technique)) {
            if list.iter().all(|listed| listed.name() != technique.name()) {
                list.push(technique);
            }
        }
        list.sort_by_key(|technique| technique.cost());
        list
    }
}

impl fmt::Debug for Techniques<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.list().iter().map(|technique| technique.name())).finish()
    }
}
