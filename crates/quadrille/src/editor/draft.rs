//! A draft and its file.

use quadrille_core::{Board, Document, Problem, ReadError};
use quadrille_grid::Size;

use super::clues::{Clues, Form};
use super::pencil::PencilClues;
use crate::AnyGenre;
use crate::jobs::{self, Source};

/// A puzzle that is being set, with all else that its file holds.
#[derive(Clone, Debug)]
pub struct Draft {
    pub(super) genre: AnyGenre,
    /// The file without the keys of the clues.
    pub(super) about: Document,
    pub(super) clues: Box<dyn Clues>,
}

impl Draft {
    /// A board with no clue, of the genre's usual size unless one is given.
    ///
    /// # Errors
    /// If the genre has no such size.
    pub fn blank(genre: AnyGenre, size: Option<Size>) -> Result<Draft, ReadError> {
        let clues: Box<dyn Clues> = match (genre.editable, size.or(genre.usual_size())) {
            (Some(editable), Some(size)) => Box::new(PencilClues::blank(editable, size)?),
            #[cfg(feature = "ondulo")]
            _ if crate::any_ondulo::is_ondulo(genre) => {
                Box::new(quadrille_ondulo::Draft::default())
            }
            _ => return Err(not_editable(genre)),
        };
        Ok(Draft { genre, about: Document::default(), clues })
    }

    /// Reads a puzzle or a draft in any format. A player's moves are left out.
    ///
    /// # Errors
    /// With everything that is wrong with its clues.
    pub fn open(source: &Source) -> Result<Draft, ReadError> {
        Draft::from_document(jobs::draft_document(source)?)
    }

    /// Reads what [`Draft::to_document`] wrote.
    ///
    /// # Errors
    /// With everything that is wrong with its clues.
    pub fn from_document(mut about: Document) -> Result<Draft, ReadError> {
        let genre = crate::file::genre_of(&about, &[])?;
        let clues: Box<dyn Clues> = match genre.editable {
            Some(editable) => Box::new(PencilClues::read(editable, &about)?),
            #[cfg(feature = "ondulo")]
            None if crate::any_ondulo::is_ondulo(genre) => Box::new(super::ondulo::read(&about)?),
            None => return Err(not_editable(genre)),
        };
        for key in clues.keys().into_iter().chain(["game"]) {
            about.remove(key);
        }
        Ok(Draft { genre, about, clues })
    }

    /// The file that holds all of it. It is a draft as `complete` reads them.
    pub fn to_document(&self) -> Document {
        self.file(Form::Draft, None)
    }

    /// Its genre.
    pub fn genre(&self) -> AnyGenre {
        self.genre
    }

    /// The genre and the title.
    pub fn heading(&self) -> String {
        let genre = self.genre.info().name();
        self.about.text("title").map_or(genre.to_owned(), |title| format!("{genre}: {title}"))
    }

    pub(super) fn file(&self, form: Form, solution: Option<&Board>) -> Document {
        self.about.rewritten(self.clues.write(form), solution)
    }

    /// The clues and the author's solution, which are all that a verdict depends on.
    pub(super) fn to_judge(&self, form: Form) -> Document {
        let mut document = self.clues.write(form);
        self.about.get("solution").into_iter().for_each(|it| document.set("solution", it.clone()));
        document
    }
}

fn not_editable(genre: AnyGenre) -> ReadError {
    Problem::new(format!("{} cannot be edited", genre.info().name())).into()
}
