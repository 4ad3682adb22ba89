//! The rules as players read them.

use quadrille_core::PlayerRule;

pub(crate) const RULES: &[PlayerRule] = &[
    PlayerRule::new("Shade some of the empty cells.")
        .with_french("Noircissez certaines des cases vides."),
    PlayerRule::new(
        "All the shaded cells join up through their sides, and no 2×2 square is entirely \
         shaded.",
    )
    .with_french(
        "Toutes les cases noircies sont reliées par leurs côtés, et aucun carré de 2×2 n’est \
         entièrement noirci.",
    ),
    PlayerRule::new(
        "A clue describes the ring of eight cells around it. Each of its numbers is the length \
         of one unbroken stretch of shaded cells in that ring. A 0 means that none is shaded.",
    )
    .with_french(
        "Un indice décrit la couronne de huit cases qui l’entoure. Chacun de ses nombres est la \
         longueur d’une suite de cases noircies dans cette couronne. Un 0 signifie qu’aucune \
         n’est noircie.",
    ),
    PlayerRule::new(
        "The stretches may come in any order, with at least one white cell between them.",
    )
    .with_french(
        "Les suites viennent dans n’importe quel ordre, séparées par au moins une case blanche.",
    ),
    PlayerRule::new("A question mark is one stretch of any length.")
        .with_french("Un point d’interrogation est une suite de longueur inconnue.")
        .only_if(|puzzle| puzzle.text("grid").is_some_and(|layer| layer.contains('?'))),
    PlayerRule::new("In this puzzle a lone ? may also be 0.")
        .with_french("Dans cette grille, un point d’interrogation seul peut aussi valoir 0.")
        .only_if(|puzzle| puzzle.get("allow_zero").is_some()),
];
