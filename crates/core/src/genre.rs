use quadrille_grid::Cell;

use crate::{Document, Language, PlayerRule, ReadError, Reader};

/// A puzzle type that has files.
pub trait Genre: Sized {
    /// Its names and rules.
    const INFO: GenreInfo;

    /// Takes this genre's keys from a file. It returns `None` only after the reader has been told
    /// of a problem, and reads every key first so that all problems are reported together.
    fn read(reader: &mut Reader<'_>) -> Option<Self>;

    /// Sets this genre's keys.
    fn write(&self, document: &mut Document);

    /// Reads the text of a puzzle file, or one line of a collection.
    ///
    /// # Errors
    /// With everything that is wrong with the text.
    fn parse(text: &str) -> Result<Self, ReadError> {
        Self::from_document(&Document::parse(text)?)
    }

    /// Reads a document. Use a [`Reader`] to get its warnings or its solution too.
    ///
    /// # Errors
    /// With everything that is wrong with the document.
    fn from_document(document: &Document) -> Result<Self, ReadError> {
        let mut reader = Reader::new(document);
        let puzzle = reader.puzzle();
        reader.finish(puzzle).map(|(puzzle, _)| puzzle)
    }

    /// The puzzle as a document, with no metadata and no solution.
    fn to_document(&self) -> Document {
        let mut document = Document::new(Self::INFO.id);
        self.write(&mut document);
        document
    }
}

impl Document {
    /// Whether this could be a file of `puzzle`. It is false only if the document names another
    /// genre or reads as a different puzzle, so one that holds no readable puzzle passes. Metadata,
    /// the solution and the way the clues are spelled make no difference.
    pub fn could_describe<P: Genre>(&self, puzzle: &P) -> bool {
        let written = |puzzle: &P| puzzle.to_document().to_json();
        self.text("genre").is_none_or(|genre| P::INFO.is_named(&genre))
            && P::from_document(self).ok().is_none_or(|read| written(&read) == written(puzzle))
    }
}

/// The names and the rules of a genre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GenreInfo {
    id: &'static str,
    name: &'static str,
    aliases: &'static [&'static str],
    manual: &'static str,
    rules: &'static [&'static str],
    player_rules: &'static [PlayerRule],
}

impl GenreInfo {
    /// A genre with its id in files, its name for people, and its manual in Markdown.
    pub const fn new(id: &'static str, name: &'static str, manual: &'static str) -> GenreInfo {
        GenreInfo { id, name, aliases: &[], manual, rules: &[], player_rules: &[] }
    }

    /// Adds other ids that are accepted as input.
    #[must_use]
    pub const fn with_aliases(self, aliases: &'static [&'static str]) -> GenreInfo {
        GenreInfo { aliases, ..self }
    }

    /// Adds the names of the rules that its violations carry.
    #[must_use]
    pub const fn with_rules(self, rules: &'static [&'static str]) -> GenreInfo {
        GenreInfo { rules, ..self }
    }

    /// Adds the rules as players are told them.
    #[must_use]
    pub const fn with_player_rules(self, player_rules: &'static [PlayerRule]) -> GenreInfo {
        GenreInfo { player_rules, ..self }
    }

    /// Its id in files, such as `star-battle`.
    pub const fn id(&self) -> &'static str {
        self.id
    }

    /// Its name for people, such as `Star Battle`.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// Other ids that are accepted as input.
    pub const fn aliases(&self) -> &'static [&'static str] {
        self.aliases
    }

    /// Its rules and an example, in Markdown.
    pub const fn manual(&self) -> &'static str {
        self.manual
    }

    /// The names of the rules that its violations carry.
    pub const fn rules(&self) -> &'static [&'static str] {
        self.rules
    }

    /// The rules that a player of `puzzle` needs, each in plain text. `puzzle` is as the genre writes
    /// it; a new document gives the usual rules.
    pub fn player_rules(&self, language: Language, puzzle: &Document) -> Vec<&'static str> {
        self.player_rules.iter().filter_map(|rule| rule.text_for(language, puzzle)).collect()
    }

    /// Whether `name` is its id or an alias, whatever the letter case, spaces, `-` and `_`.
    pub fn is_named(&self, name: &str) -> bool {
        fn letters(name: &str) -> impl Iterator<Item = char> {
            let separator = |letter: char| letter.is_whitespace() || matches!(letter, '-' | '_');
            name.chars()
                .filter(move |&letter| !separator(letter))
                .map(|letter| letter.to_ascii_lowercase())
        }
        self.aliases.iter().chain([&self.id]).any(|known| letters(known).eq(letters(name)))
    }
}

/// A fault in a puzzle's clues. From a constructor it is why they make no puzzle; clues that merely
/// have no solution do make one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct InvalidPuzzle {
    pub(crate) key: &'static str,
    pub(crate) cell: Option<Cell>,
    pub(crate) message: String,
}

impl InvalidPuzzle {
    /// A fault in what a file holds under `key`.
    pub fn new(key: &'static str, message: impl Into<String>) -> InvalidPuzzle {
        InvalidPuzzle { key, cell: None, message: message.into() }
    }

    /// Narrows the fault to one cell of that layer.
    #[must_use]
    pub fn at(self, cell: Cell) -> InvalidPuzzle {
        InvalidPuzzle { cell: Some(cell), ..self }
    }

    /// The cell at fault, if there is one.
    pub fn cell(&self) -> Option<Cell> {
        self.cell
    }
}
