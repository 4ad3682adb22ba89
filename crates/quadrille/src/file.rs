use quadrille_core::{Board, Document, Problem, ReadError, Reader};

use crate::{AnyGenre, AnyPuzzle};

/// A puzzle file that has been read: the puzzle, its metadata, its author's solution and the
/// warnings about it.
#[derive(Clone, Debug)]
pub struct PuzzleFile {
    pub(crate) genre: AnyGenre,
    document: Document,
    puzzle: AnyPuzzle,
    solution: Option<Board>,
    warnings: Vec<Problem>,
    notes: Vec<Problem>,
}

impl PuzzleFile {
    /// Reads the text of a puzzle file, or one line of a collection.
    ///
    /// # Errors
    /// With everything that is wrong with the text.
    pub fn parse(text: &str) -> Result<PuzzleFile, ReadError> {
        PuzzleFile::from_document(Document::parse(text)?)
    }

    /// Reads a document as the genre that it names.
    ///
    /// # Errors
    /// With everything that is wrong with the document.
    pub fn from_document(document: Document) -> Result<PuzzleFile, ReadError> {
        PuzzleFile::from_document_among(document, &[])
    }

    /// The same, but the document may also name one of these `extra` genres of your own.
    ///
    /// # Errors
    /// With everything that is wrong with the document.
    pub fn from_document_among(
        document: Document,
        extra: &[AnyGenre],
    ) -> Result<PuzzleFile, ReadError> {
        let genre = genre_of(&document, extra)?;
        PuzzleFile::from_document_as(document, genre)
    }

    /// Reads a document as `genre`, which it need not name.
    ///
    /// # Errors
    /// With everything that is wrong with the document, or if it names another genre.
    pub fn from_document_as(document: Document, genre: AnyGenre) -> Result<PuzzleFile, ReadError> {
        let mut reader = Reader::new(&document);
        let read = (genre.read)(&mut reader);
        let notes = reader.notes().to_vec();
        let ((puzzle, solution), warnings) = reader.finish(read)?;
        Ok(PuzzleFile { genre, document, puzzle, solution, warnings, notes })
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &AnyPuzzle {
        &self.puzzle
    }

    /// Its genre.
    pub fn genre(&self) -> AnyGenre {
        self.genre
    }

    /// Whether it holds a player's moves.
    pub fn is_saved_game(&self) -> bool {
        self.document.get("game").is_some()
    }

    /// The same file without a player's moves, to start again from.
    #[must_use]
    pub fn without_game(mut self) -> PuzzleFile {
        self.document.remove("game");
        self
    }

    /// The document as it was read, which holds the metadata, such as `title`.
    pub fn document(&self) -> &Document {
        &self.document
    }

    /// The author's solution to a pencil puzzle. It need not keep the rules.
    pub fn solution(&self) -> Option<&Board> {
        self.solution.as_ref()
    }

    /// What was ignored or guessed in reading it.
    pub fn warnings(&self) -> &[Problem] {
        &self.warnings
    }

    /// What the user should be told of the reading, though nothing is amiss.
    pub fn notes(&self) -> &[Problem] {
        &self.notes
    }

    /// The file as the formatter writes it: the puzzle and the solution in their usual spelling,
    /// and everything else as it was.
    pub fn to_document(&self) -> Document {
        self.document.rewritten(self.puzzle.to_document(), self.solution())
    }
}

/// The genre that `document` names, which may be one of `extra`.
pub(crate) fn genre_of(document: &Document, extra: &[AnyGenre]) -> Result<AnyGenre, ReadError> {
    let refuse = |message: String| Reader::refuse(document, "genre", message);
    match (document.get("genre"), document.text("genre")) {
        (_, Some(name)) => {
            AnyGenre::named_among(&name, extra).map_err(|error| refuse(error.to_string()))
        }
        (Some(_), None) => Err(refuse("`genre` must be text".to_owned())),
        (None, _) => Err(missing_genre(document)),
    }
}

fn missing_genre(document: &Document) -> ReadError {
    if document.iter().next().is_none() {
        return Problem::new("the file is empty; a puzzle needs `genre` and its grid").into();
    }
    let mut reader = Reader::new(document);
    reader.require("genre");
    reader.finish(None::<()>).err().unwrap_or_else(|| Problem::new("`genre` is missing").into())
}
