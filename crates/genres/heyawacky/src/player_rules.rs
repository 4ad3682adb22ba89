//! The rules as players read them.

use quadrille_core::PlayerRule;

pub(crate) const RULES: &[PlayerRule] = &[
    PlayerRule::new(
        "Shade some cells. Shaded cells never share a side, and all the white cells join up \
         through their sides.",
    )
    .with_french(
        "Noircissez des cases. Deux cases noircies ne se touchent jamais par un côté, et toutes \
         les cases blanches restent reliées par leurs côtés.",
    ),
    PlayerRule::new(
        "A number tells how many cells of its region are shaded. The cell with the number may \
         be one of them.",
    )
    .with_french(
        "Un nombre indique combien de cases de sa région sont noircies. La case du nombre peut \
         en faire partie.",
    ),
    PlayerRule::new(
        "A straight line of white cells, across or down, never crosses more than one thick \
         border.",
    )
    .with_french(
        "Une suite de cases blanches, à l’horizontale ou à la verticale, ne franchit jamais \
         plus d’une bordure épaisse.",
    )
    .only_if(|puzzle| puzzle.get("reentry").is_none()),
    PlayerRule::new(
        "In this puzzle a straight line of white cells may cross any number of borders, but \
         never lies in more than two different regions.",
    )
    .with_french(
        "Dans cette grille, une suite de cases blanches en ligne droite peut franchir plusieurs \
         bordures, mais ne passe jamais par plus de deux régions différentes.",
    )
    .only_if(|puzzle| puzzle.get("reentry").is_some()),
];
