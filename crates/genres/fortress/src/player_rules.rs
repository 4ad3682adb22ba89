//! The rules as players read them.

use quadrille_core::PlayerRule;

pub(crate) const RULES: &[PlayerRule] = &[
    PlayerRule::new(
        "Shade cells to build the wall of a fortress: a single closed ring, one cell thick, \
         whose cells join by their sides.",
    )
    .with_french(
        "Noircissez des cases pour bâtir le rempart d’une forteresse : un seul anneau fermé, \
         épais d’une case, dont les cases se suivent par un côté.",
    ),
    PlayerRule::new(
        "The wall may turn as often as you like, but it never touches another part of itself, \
         not even at a corner. No 2×2 square is all wall.",
    )
    .with_french(
        "Le rempart tourne autant qu’il le faut, mais ne se touche jamais lui-même, pas même \
         par un coin. Il ne remplit aucun carré de 2×2.",
    ),
    PlayerRule::new(
        "The circles are guards. In every row and every column, exactly one guard stands on the \
         wall. The others may be inside it or outside.",
    )
    .with_french(
        "Les cercles sont des gardes. Dans chaque ligne et chaque colonne, un garde et un seul \
         se tient sur le rempart. Les autres sont dedans ou dehors.",
    ),
];
