//! A genre's rules as a player needs them.

use quadrille_core::{Document, Language};

use crate::{AnyGenre, AnyPuzzle};

impl AnyGenre {
    /// Its rules for players, each in plain text: those of `puzzle`, or else the usual ones. A genre
    /// that has stated none gets the paragraphs of its manual.
    pub fn player_rules(&self, language: Language, puzzle: Option<&AnyPuzzle>) -> Vec<String> {
        let info = self.info();
        let puzzle = puzzle.map_or_else(|| Document::new(info.id()), AnyPuzzle::to_document);
        let stated = info.player_rules(language, &puzzle);
        if !stated.is_empty() {
            return stated.into_iter().map(String::from).collect();
        }
        let paragraphs = self.rules_text().split("\n\n").filter(|it| !it.starts_with('#'));
        let items = paragraphs.flat_map(|paragraph| paragraph.split("\n- "));
        let plain = |item: &str| {
            item.trim_start_matches("- ")
                .replace('`', "")
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" ")
        };
        items.map(plain).filter(|rule| !rule.is_empty()).collect()
    }
}
