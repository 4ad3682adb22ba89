use crate::{Document, Language};

/// One rule as a player is told it: plain text, with nothing about files.
///
/// ```
/// use quadrille_core::{Document, GenreInfo, Language, PlayerRule};
///
/// const RULES: &[PlayerRule] = &[
///     PlayerRule::new("Shade one cell.").with_french("Noircissez une case."),
///     PlayerRule::new("Not on the edge.").only_if(|puzzle| puzzle.get("inland").is_some()),
/// ];
/// let info = GenreInfo::new("spot", "Spot", "").with_player_rules(RULES);
/// let rules = info.player_rules(Language::French, &Document::new("spot"));
/// assert_eq!(rules, ["Noircissez une case."]);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct PlayerRule {
    english: &'static str,
    french: Option<&'static str>,
    applies: fn(&Document) -> bool,
}

impl PlayerRule {
    /// A rule in English, which also stands in for any language that it lacks.
    pub const fn new(english: &'static str) -> PlayerRule {
        PlayerRule { english, french: None, applies: |_| true }
    }

    /// Adds the French.
    #[must_use]
    pub const fn with_french(self, french: &'static str) -> PlayerRule {
        PlayerRule { french: Some(french), ..self }
    }

    /// Keeps it for the puzzles that need it. `applies` gets the puzzle as its genre writes it, or
    /// a document with no clues when the genre's usual rules are wanted.
    #[must_use]
    pub const fn only_if(self, applies: fn(&Document) -> bool) -> PlayerRule {
        PlayerRule { applies, ..self }
    }

    pub(crate) fn text_for(&self, language: Language, puzzle: &Document) -> Option<&'static str> {
        (self.applies)(puzzle).then_some(match language {
            Language::English => self.english,
            Language::French => self.french.unwrap_or(self.english),
        })
    }
}

/// By their words, since functions cannot be compared.
impl PartialEq for PlayerRule {
    fn eq(&self, other: &PlayerRule) -> bool {
        (self.english, self.french) == (other.english, other.french)
    }
}

impl Eq for PlayerRule {}
