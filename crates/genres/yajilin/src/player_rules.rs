//! The rules as players read them.

use quadrille_core::PlayerRule;

pub(crate) const RULES: &[PlayerRule] = &[
    PlayerRule::new("Shade some of the empty cells. Shaded cells never share a side.").with_french(
        "Noircissez certaines des cases vides. Deux cases noircies ne se touchent jamais par un \
         côté.",
    ),
    PlayerRule::new(
        "Draw a single loop through the centres of all the other empty cells, never diagonally. \
         It never branches, and never crosses or touches itself.",
    )
    .with_french(
        "Tracez une seule boucle par le centre de toutes les autres cases vides, jamais en \
         diagonale. Elle ne bifurque pas, ne se croise pas et ne se touche pas.",
    ),
    PlayerRule::new(
        "A number tells how many shaded cells lie in the direction of its arrow, all the way to \
         the edge of the grid.",
    )
    .with_french(
        "Un nombre indique combien de cases sont noircies dans la direction de sa flèche, \
         jusqu’au bord de la grille.",
    ),
    PlayerRule::new("A cell with a clue is never shaded, and the loop stays out of it.")
        .with_french("Une case d’indice n’est jamais noircie, et la boucle n’y passe pas."),
    PlayerRule::new("A hatched cell is a clue that tells nothing.")
        .with_french("Une case hachurée est un indice qui ne dit rien.")
        .only_if(|puzzle| puzzle.text("grid").is_some_and(|layer| layer.contains('#'))),
    PlayerRule::new("A question mark stands for any number.")
        .with_french("Un point d’interrogation remplace n’importe quel nombre.")
        .only_if(|puzzle| puzzle.text("grid").is_some_and(|layer| layer.contains('?'))),
];
