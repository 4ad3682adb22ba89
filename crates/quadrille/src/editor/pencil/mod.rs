//! The clues of any pencil genre, as tokens and borders. The genre's [`Editing`] says what they can be.

mod areas;
mod changes;
mod file;
mod keys;
mod pointer;
mod scene;
mod shape;
mod solving;
mod toolbox;

use quadrille_core::controls::{Button, Key};
use quadrille_core::editing::{Borders, Editable, Editing, Tool};
use quadrille_core::{Board, Document, GenreInfo, IllegalMove, Openings, Reader, Scene};
use quadrille_engine::Limits;
use quadrille_engine::complete::Complete;
use quadrille_engine::propose::Setting;
use quadrille_generator::complete::Completer;
use quadrille_grid::{Cell, Dir, Grid, Place, Point, Size, Symmetry};

use self::areas::Areas;
pub(super) use self::changes::SYMMETRIES;
use super::clues::{Clues, Edited, Form, Hand};
use super::complete::Completion;
use super::findings::{Findings, SuggestedChange};
use super::view::Toolbox;
use crate::AnyPencil;
use crate::jobs::{CompleteOptions, Verified, first_few};
use crate::session::Position;
use crate::session::aim::Targets;

const EMPTY: &str = ".";
const BLOCK: &str = "#";
/// A clue whose value is still to be chosen.
const OPEN: &str = "?";

/// What the editor needs of a genre.
#[derive(Debug)]
pub(crate) struct EditableGenre {
    info: GenreInfo,
    editing: Editing,
    read_draft: fn(&mut Reader<'_>) -> Option<(AnyPencil, Openings)>,
    /// What is read in place of a token with a `?`, unless a finished puzzle can have that.
    stand_in: fn(&str) -> String,
    completer: Completer,
    setting: Option<Setting>,
    takes_symmetry: bool,
}

impl EditableGenre {
    pub(crate) const fn of<P: crate::PencilGenre + Complete + Editable>() -> EditableGenre {
        EditableGenre {
            info: P::INFO,
            editing: P::EDITING,
            read_draft: |reader| {
                let (puzzle, openings) = reader.draft(P::INFO, P::read_draft)?;
                Some((AnyPencil::new(puzzle), openings))
            },
            stand_in: |token| {
                let own = P::EDITING.spelling.and_then(|spelling| spelling(token));
                own.unwrap_or_else(|| P::stand_in(token))
            },
            completer: Completer::of::<P>(),
            setting: P::SETTING,
            takes_symmetry: P::SYMMETRY.is_some(),
        }
    }

    fn borders(&self) -> Option<Borders> {
        let borders = |tool: &Tool| if let Tool::Borders(it) = tool { Some(*it) } else { None };
        self.editing.tools.iter().find_map(borders)
    }

    fn has_lines(&self) -> bool {
        self.editing.tools.iter().any(|tool| matches!(tool, Tool::Line))
    }

    fn has_arrows(&self) -> bool {
        self.editing.tools.iter().any(|tool| matches!(tool, Tool::Arrow(_)))
    }

    fn centres(&self) -> Option<[&'static str; 4]> {
        let tokens = |tool: &Tool| if let Tool::Centre(it) = tool { Some(*it) } else { None };
        self.editing.tools.iter().find_map(tokens)
    }

    /// `token` as it is written, if a finished puzzle can have it.
    fn spelling(&self, token: &str) -> Option<String> {
        self.editing.spelling?(token)
    }
}

#[derive(Clone, Debug)]
pub(super) struct PencilClues {
    genre: &'static EditableGenre,
    tokens: Grid<String>,
    /// The regions, or in a genre with `lines` only those.
    areas: Areas,
    /// The genre's other keys.
    settings: Document,
}

impl Clues for PencilClues {
    fn boxed(&self) -> Box<dyn Clues> {
        Box::new(self.clone())
    }

    fn size(&self) -> Size {
        self.tokens.size()
    }

    fn write(&self, form: Form) -> Document {
        self.to_document(form)
    }

    fn keys(&self) -> Vec<&'static str> {
        file::keys(self.genre)
    }

    fn unfinished(&self) -> Option<String> {
        let cells = Vec::from_iter(self.cells_to_choose());
        (!cells.is_empty())
            .then(|| format!("A `?` is still to be chosen at {}.", first_few(&cells)))
    }

    fn draw(&self, marks: Option<&Board>) -> Result<Scene, IllegalMove> {
        self.scene(marks)
    }

    fn open_cells(&self) -> Vec<Cell> {
        self.size().cells().filter(|&cell| self.areas.open[cell]).collect()
    }

    fn toolbox(&self) -> Toolbox {
        toolbox::of(self)
    }

    fn takes_cursor(&self, place: Place) -> bool {
        matches!(place, Place::Cell(cell) if self.size().contains(cell))
    }

    fn aim(&self, hand: &mut Hand, at: Position) -> Targets {
        pointer::aim(self, hand, at)
    }

    fn drag(&mut self, hand: &mut Hand, path: &[Point], button: Button) -> Edited {
        let changes = pointer::drag(self, hand, path, button);
        self.apply(&changes, hand.symmetry)
    }

    fn press(&mut self, hand: &mut Hand, key: Key) -> Edited {
        let changes = keys::press(self, hand, key)?;
        self.apply(&changes, hand.symmetry)
    }

    fn set(&mut self, key: &str, value: &str) -> Edited {
        toolbox::set(self, key, value)
    }

    fn transform(&mut self, symmetry: Symmetry) -> Edited {
        *self = shape::transformed(self, symmetry)?;
        Ok(())
    }

    fn resize(&mut self, side: Dir, by: isize) -> Edited {
        *self = shape::resized(self, side, by)?;
        Ok(())
    }

    fn find_forced(
        &self,
        verified: Option<&Verified>,
        findings: &mut Findings,
        limits: &Limits<'_>,
    ) {
        solving::find_forced(self, verified, findings, limits);
    }

    fn changes(&self, diagnosed: &Verified, _: &Limits<'_>) -> Vec<SuggestedChange> {
        solving::changes(diagnosed)
    }

    fn techniques(&self) -> Vec<(&'static str, &'static str, u32)> {
        solving::techniques(self)
    }

    fn complete(
        &self,
        file: Document,
        options: CompleteOptions,
        limits: &Limits<'_>,
    ) -> Result<Completion, String> {
        solving::complete(self, file, options, limits)
    }
}
