//! The rules as players read them.

use quadrille_core::PlayerRule;

pub(crate) const RULES: &[PlayerRule] = &[
    PlayerRule::new(
        "Shade some cells to make a sea, leaving white islands. A cell with a number is never \
         shaded.",
    )
    .with_french(
        "Noircissez des cases pour former une mer autour d’îles blanches. Une case qui porte un \
         nombre n’est jamais noircie.",
    ),
    PlayerRule::new(
        "Each island holds exactly one number, which tells how many cells it has. Islands touch \
         each other only at corners.",
    )
    .with_french(
        "Chaque île contient un seul nombre, qui donne son nombre de cases. Les îles ne se \
         touchent que par les coins.",
    ),
    PlayerRule::new(
        "All the shaded cells join up through their sides, and no 2×2 square is entirely \
         shaded.",
    )
    .with_french(
        "Toutes les cases noircies sont reliées par leurs côtés, et aucun carré de 2×2 n’est \
         entièrement noirci.",
    ),
    PlayerRule::new("A question mark stands for a number that you must find.")
        .with_french("Un point d’interrogation remplace un nombre à trouver.")
        .only_if(|puzzle| puzzle.text("grid").is_some_and(|layer| layer.contains('?'))),
];
