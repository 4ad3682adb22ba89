//! The rules as players read them.

use quadrille_core::{Genre, PlayerRule};

use crate::StarBattle;

pub(crate) const RULES: &[PlayerRule] = &[
    PlayerRule::new(
        "Put stars in the grid, so that every row, every column and every outlined region has \
         the number of stars shown above the grid.",
    )
    .with_french(
        "Placez des étoiles : chaque ligne, chaque colonne et chaque région en contient le \
         nombre indiqué au-dessus de la grille.",
    ),
    PlayerRule::new("Two stars never touch, not even at a corner.")
        .with_french("Deux étoiles ne se touchent jamais, pas même par un coin."),
    PlayerRule::new("Hatched cells are not part of the puzzle.")
        .with_french("Les cases hachurées ne font pas partie de la grille.")
        .only_if(|puzzle| puzzle.text("regions").is_some_and(|layer| layer.contains('#'))),
    PlayerRule::new("Pieces that have the same small number are one region.")
        .with_french("Les morceaux qui portent le même petit numéro forment une seule région.")
        .only_if(|puzzle| {
            StarBattle::from_document(puzzle).is_ok_and(|it| !it.regions.are_connected())
        }),
];
