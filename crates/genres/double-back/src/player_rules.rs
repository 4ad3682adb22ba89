//! The rules as players read them.

use quadrille_core::PlayerRule;

pub(crate) const RULES: &[PlayerRule] = &[
    PlayerRule::new(
        "Draw a single loop through the centre of every cell that is not hatched, never moving \
         diagonally.",
    )
    .with_french(
        "Tracez une seule boucle qui passe par le centre de toutes les cases non hachurées, \
         jamais en diagonale.",
    ),
    PlayerRule::new("The loop never branches, and never crosses or touches itself.")
        .with_french("La boucle ne bifurque jamais, ne se croise pas et ne se touche pas."),
    PlayerRule::new(
        "The loop visits each outlined region exactly twice: it goes in, comes out, and comes \
         back once more.",
    )
    .with_french(
        "La boucle visite chaque région exactement deux fois : elle y entre, en sort, puis y \
         revient une seule fois.",
    ),
    PlayerRule::new(
        "Crossing a border that lies inside a region starts a new visit to that region.",
    )
    .with_french(
        "Franchir une bordure située à l’intérieur d’une région compte comme une nouvelle \
         visite.",
    )
    .only_if(|puzzle| puzzle.get("walls").is_some()),
];
