//! The rules as players read them.

use quadrille_core::PlayerRule;

pub(crate) const RULES: &[PlayerRule] = &[
    PlayerRule::new("Put light bulbs in some white cells, so that every white cell is lit.")
        .with_french(
            "Placez des ampoules dans certaines cases blanches, de façon à éclairer toutes les \
         cases blanches.",
        ),
    PlayerRule::new(
        "A bulb lights its own cell, and shines along its row and its column until a black cell \
         stops it.",
    )
    .with_french(
        "Une ampoule éclaire sa case, ainsi que sa ligne et sa colonne jusqu’à la première case \
         noire.",
    ),
    PlayerRule::new("No bulb may shine on another.")
        .with_french("Une ampoule ne doit jamais en éclairer une autre."),
    PlayerRule::new(
        "A number tells how many bulbs are right beside its cell: above, below, left or right.",
    )
    .with_french("Un nombre indique combien d’ampoules touchent sa case par un côté."),
];
