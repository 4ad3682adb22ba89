//! The booklet's own words.

use quadrille_core::Language;

pub(super) struct Words {
    pub(super) title: &'static str,
    pub(super) contents: &'static str,
    pub(super) rules: &'static str,
    pub(super) puzzles: &'static str,
    pub(super) solutions: &'static str,
    pub(super) example: &'static str,
    pub(super) solution: &'static str,
    pub(super) by: &'static str,
    pub(super) rules_on_page: &'static str,
    /// For one puzzle and for several.
    pub(super) counted: [&'static str; 2],
    pub(super) levels: [&'static str; 4],
}

pub(super) fn of(language: Language) -> &'static Words {
    match language {
        Language::French => &Words {
            title: "Jeux de logique",
            contents: "Sommaire",
            rules: "Règles",
            puzzles: "Grilles",
            solutions: "Solutions",
            example: "Exemple",
            solution: "Solution",
            by: "par",
            rules_on_page: "règles p.\u{a0}",
            counted: ["grille", "grilles"],
            levels: ["Facile", "Moyen", "Difficile", "Expert"],
        },
        _ => &Words {
            title: "Logic Puzzles",
            contents: "Contents",
            rules: "Rules",
            puzzles: "Puzzles",
            solutions: "Solutions",
            example: "Example",
            solution: "Solution",
            by: "by",
            rules_on_page: "rules on page\u{a0}",
            counted: ["puzzle", "puzzles"],
            levels: ["Easy", "Medium", "Hard", "Expert"],
        },
    }
}
