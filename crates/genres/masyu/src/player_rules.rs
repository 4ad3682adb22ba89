//! The rules as players read them.

use quadrille_core::PlayerRule;

pub(crate) const RULES: &[PlayerRule] = &[
    PlayerRule::new(
        "Draw a single loop through every pearl, from the centre of one cell to the next, never \
         diagonally. It need not visit every cell.",
    )
    .with_french(
        "Tracez une seule boucle qui passe par toutes les perles, de centre de case en centre \
         de case, jamais en diagonale. Elle peut laisser des cases de côté.",
    ),
    PlayerRule::new("The loop never branches, and never crosses or touches itself.")
        .with_french("La boucle ne bifurque jamais, ne se croise pas et ne se touche pas."),
    PlayerRule::new(
        "The loop goes straight through a white pearl, and turns in the cell just before it, \
         the cell just after it, or both.",
    )
    .with_french(
        "La boucle traverse une perle blanche tout droit, et tourne dans la case d’avant, dans \
         celle d’après, ou dans les deux.",
    ),
    PlayerRule::new(
        "The loop turns on a black pearl, and goes straight through both the cell before it and \
         the cell after it.",
    )
    .with_french(
        "La boucle tourne sur une perle noire, et traverse tout droit la case d’avant et celle \
         d’après.",
    ),
];
