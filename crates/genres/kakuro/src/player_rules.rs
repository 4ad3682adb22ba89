//! The rules as players read them.

use quadrille_core::PlayerRule;

pub(crate) const RULES: &[PlayerRule] = &[
    PlayerRule::new("Write a digit from 1 to 9 in every white cell.")
        .with_french("Écrivez un chiffre de 1 à 9 dans chaque case blanche."),
    PlayerRule::new(
        "A run is an unbroken line of white cells, across or down. No digit appears twice in a \
         run.",
    )
    .with_french(
        "Une série est une suite ininterrompue de cases blanches, horizontale ou verticale. Un \
         chiffre n’y figure jamais deux fois.",
    ),
    PlayerRule::new(
        "A number above a diagonal is the sum of the run to its right. A number below a \
         diagonal is the sum of the run beneath it.",
    )
    .with_french(
        "Un nombre au-dessus d’une diagonale est la somme de la série à sa droite. Un nombre \
         sous une diagonale est la somme de la série en dessous.",
    ),
];

pub(crate) const GAPPED_RULES: &[PlayerRule] = &[
    PlayerRule::new(
        "Write digits from 1 to 9 in the white cells. Some cells stay empty, but two empty \
         cells never share a side.",
    )
    .with_french(
        "Écrivez des chiffres de 1 à 9 dans les cases blanches. Certaines restent vides, mais \
         deux cases vides ne se touchent jamais par un côté.",
    ),
    PlayerRule::new(
        "A run is an unbroken line of white cells, across or down, empty ones included. No \
         digit appears twice in a run.",
    )
    .with_french(
        "Une série est une suite ininterrompue de cases blanches, horizontale ou verticale, \
         cases vides comprises. Un chiffre n’y figure jamais deux fois.",
    ),
    PlayerRule::new(
        "A number above a diagonal is the sum of the run to its right. A number below a \
         diagonal is the sum of the run beneath it.",
    )
    .with_french(
        "Un nombre au-dessus d’une diagonale est la somme de la série à sa droite. Un nombre \
         sous une diagonale est la somme de la série en dessous.",
    ),
];
