//! The rules as players read them.

use quadrille_core::PlayerRule;

pub(crate) const RULES: &[PlayerRule] = &[
    PlayerRule::new("Join neighbouring dots, across or down, to make a single loop.").with_french(
        "Reliez des points voisins, à l’horizontale ou à la verticale, pour former une seule \
         boucle.",
    ),
    PlayerRule::new("The loop never branches, and never crosses or touches itself.")
        .with_french("La boucle ne bifurque jamais, ne se croise pas et ne se touche pas."),
    PlayerRule::new(
        "A number tells how many of the four sides of its cell are part of the loop. A cell \
         with no number may have any.",
    )
    .with_french(
        "Un nombre indique combien des quatre côtés de sa case font partie de la boucle. Une \
         case sans nombre n’impose rien.",
    ),
    PlayerRule::new("A question mark stands for any number.")
        .with_french("Un point d’interrogation remplace n’importe quel nombre.")
        .only_if(|puzzle| puzzle.text("grid").is_some_and(|layer| layer.contains('?'))),
];
