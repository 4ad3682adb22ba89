//! The rules as players read them.

use quadrille_core::PlayerRule;

pub(crate) const RULES: &[PlayerRule] = &[
    PlayerRule::new(
        "Cut the grid along its lines into galaxies, each in one piece and with exactly one \
         circle.",
    )
    .with_french(
        "Découpez la grille, en suivant ses lignes, en galaxies d’un seul tenant qui \
         contiennent chacune un seul cercle.",
    ),
    PlayerRule::new(
        "The circle is the centre of its galaxy: turned upside down about the circle, the \
         galaxy covers the same cells.",
    )
    .with_french(
        "Le cercle est le centre de sa galaxie : après un demi-tour autour du cercle, elle \
         recouvre les mêmes cases.",
    ),
    PlayerRule::new("No cut goes through a circle.")
        .with_french("Aucune découpe ne traverse un cercle."),
];
