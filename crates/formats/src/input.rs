use quadrille_core::{Document, Problem};

/// A puzzle that has been read from some format, before any genre has interpreted it.
#[derive(Clone, Debug)]
pub struct Input {
    pub(crate) document: Document,
    pub(crate) warnings: Vec<Problem>,
    pub(crate) notes: Vec<Problem>,
    pub(crate) size_note: Option<String>,
    pub(crate) attempt: Option<String>,
}

impl Input {
    /// The puzzle.
    pub fn document(&self) -> &Document {
        &self.document
    }

    /// Takes the puzzle out.
    pub fn into_document(self) -> Document {
        self.document
    }

    /// What was guessed or left out in reading, which the user should be told.
    pub fn warnings(&self) -> &[Problem] {
        &self.warnings
    }

    /// What else the user should be told though nothing is amiss, such as a guessed encoding.
    pub fn notes(&self) -> &[Problem] {
        &self.notes
    }

    /// A sentence on the size of a bare grid, where its edges are not plain to see. The user
    /// should be told, but nothing is amiss.
    pub fn size_note(&self) -> Option<&str> {
        self.size_note.as_deref()
    }

    /// The marks of a pzprv3 file or a Penpa+ link, as the text of an attempt. Unlike the document's `solution`,
    /// it tells undecided from empty.
    pub fn attempt(&self) -> Option<&str> {
        self.attempt.as_deref()
    }
}

impl From<Document> for Input {
    fn from(document: Document) -> Input {
        Input { document, warnings: Vec::new(), notes: Vec::new(), size_note: None, attempt: None }
    }
}
