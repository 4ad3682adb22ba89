//! The rules as players read them.

use quadrille_core::PlayerRule;

pub(crate) const RULES: &[PlayerRule] = &[
    PlayerRule::new(
        "In each outlined region, shade four cells that join by their sides, in the shape of an \
         L, an I, a T or an S.",
    )
    .with_french(
        "Dans chaque région, noircissez quatre cases reliées par leurs côtés, en forme de L, de \
         I, de T ou de S.",
    ),
    PlayerRule::new(
        "All the shaded cells join up through their sides, and no 2×2 square is entirely \
         shaded.",
    )
    .with_french(
        "Toutes les cases noircies sont reliées par leurs côtés, et aucun carré de 2×2 n’est \
         entièrement noirci.",
    ),
    PlayerRule::new(
        "Two pieces of the same shape never share a side. A shape stays the same when it is \
         turned or flipped over.",
    )
    .with_french(
        "Deux pièces de même forme ne se touchent jamais par un côté. Une forme tournée ou \
         retournée reste la même.",
    ),
    PlayerRule::new("Hatched cells are not part of the puzzle.")
        .with_french("Les cases hachurées ne font pas partie de la grille.")
        .only_if(|puzzle| puzzle.text("regions").is_some_and(|layer| layer.contains('#'))),
    PlayerRule::new("A piece never lies across a border, even one inside its region.")
        .with_french("Une pièce ne chevauche jamais une bordure, même à l’intérieur de sa région.")
        .only_if(|puzzle| puzzle.get("walls").is_some()),
];
