//! The one trait behind the editor. Its two implementations are the pencil genres and Ondulo.

use std::fmt;

use quadrille_core::controls::{Button, Key};
use quadrille_core::{Board, Document, IllegalMove, Scene};
use quadrille_engine::Limits;
use quadrille_generator::ClueSymmetry;
use quadrille_grid::{Cell, Dir, Place, Point, Size, Symmetry};

use super::complete::Completion;
use super::findings::{Findings, SuggestedChange};
use super::view::Toolbox;
use crate::jobs::{CompleteOptions, Verified};
use crate::session::Position;
use crate::session::aim::Targets;

/// An edit, which leaves the clues in any state if it is refused.
pub(super) type Edited = Result<(), IllegalMove>;

/// What an edit depends on besides the clues.
#[derive(Clone, Debug)]
pub(super) struct Hand {
    pub(super) cursor: Place,
    /// Which of the toolbox's tools the pointer uses.
    pub(super) tool: usize,
    pub(super) symmetry: ClueSymmetry,
    /// The number that the next digit goes on with.
    pub(super) typed: String,
}

/// How `regions` are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// Each area is a region.
    Puzzle,
    /// With `?` in the areas that are still to be divided, and with every unfinished border.
    Draft,
}

/// The clues of a draft, which need not make a puzzle yet.
pub(super) trait Clues: fmt::Debug {
    fn boxed(&self) -> Box<dyn Clues>;

    fn size(&self) -> Size;

    /// The genre and its keys.
    fn write(&self, form: Form) -> Document;

    /// The keys that it may write.
    fn keys(&self) -> Vec<&'static str>;

    /// What the setter must still do before there is a puzzle to judge.
    fn unfinished(&self) -> Option<String>;

    /// With those of `marks` that fit. It fails if the clues have no picture.
    fn draw(&self, marks: Option<&Board>) -> Result<Scene, IllegalMove>;

    /// The cells of the regions that are still to be divided.
    fn open_cells(&self) -> Vec<Cell> {
        Vec::new()
    }

    fn toolbox(&self) -> Toolbox;

    fn takes_cursor(&self, place: Place) -> bool;

    fn name_of(&self, place: Place) -> String {
        place.to_string()
    }

    /// What a press at `at` can point at. It may change the tool.
    fn aim(&self, hand: &mut Hand, at: Position) -> Targets;

    /// A click is a path of one point.
    fn drag(&mut self, hand: &mut Hand, path: &[Point], button: Button) -> Edited;

    fn press(&mut self, hand: &mut Hand, key: Key) -> Edited;

    /// Changes one of the toolbox's settings.
    fn set(&mut self, key: &str, value: &str) -> Edited;

    fn transform(&mut self, symmetry: Symmetry) -> Edited;

    /// Adds so many rows or columns on `side`, or takes them away.
    fn resize(&mut self, side: Dir, by: isize) -> Edited;

    /// Adds what the clues force to `findings`, which has the verdict.
    fn find_forced(
        &self,
        verified: Option<&Verified>,
        findings: &mut Findings,
        limits: &Limits<'_>,
    );

    /// Single changes that make a puzzle with several solutions unique.
    fn changes(&self, diagnosed: &Verified, limits: &Limits<'_>) -> Vec<SuggestedChange>;

    /// Each technique's name, its title, and a number that grows with its difficulty.
    fn techniques(&self) -> Vec<(&'static str, &'static str, u32)>;

    /// `file` holds these clues.
    fn complete(
        &self,
        file: Document,
        options: CompleteOptions,
        limits: &Limits<'_>,
    ) -> Result<Completion, String>;
}

impl Clone for Box<dyn Clues> {
    fn clone(&self) -> Box<dyn Clues> {
        self.boxed()
    }
}

/// The symmetry that takes up to `up` and right to `right`.
pub(super) fn symmetry(up: Dir, right: Dir) -> Symmetry {
    let is_it = |it: &Symmetry| it.dir(Dir::Up) == up && it.dir(Dir::Right) == right;
    Symmetry::all().find(is_it).unwrap_or(Symmetry::IDENTITY)
}
