//! The rules as players read them.

use quadrille_core::PlayerRule;

pub(crate) const RULES: &[PlayerRule] = &[
    PlayerRule::new(
        "Cut the whole grid along its lines into rectangles. A square counts as a rectangle.",
    )
    .with_french(
        "Découpez toute la grille en rectangles, en suivant ses lignes. Un carré compte comme \
         un rectangle.",
    ),
    PlayerRule::new("Each rectangle holds exactly one number, which tells how many cells it has.")
        .with_french("Chaque rectangle contient un seul nombre, qui donne son nombre de cases."),
    PlayerRule::new("A question mark stands for a number that you must find.")
        .with_french("Un point d’interrogation remplace un nombre à trouver.")
        .only_if(|puzzle| puzzle.text("grid").is_some_and(|layer| layer.contains('?'))),
];
