//! The rules as players read them.

use quadrille_core::PlayerRule;

pub(crate) const RULES: &[PlayerRule] = &[
    PlayerRule::new("Write a number in every empty cell.")
        .with_french("Écrivez un nombre dans chaque case vide."),
    PlayerRule::new(
        "Equal numbers that touch by a side make a block, and each block has as many cells as \
         its number: a block of 3s has three cells.",
    )
    .with_french(
        "Les nombres égaux qui se touchent par un côté forment un bloc, qui compte autant de \
         cases que son nombre : un bloc de 3 a trois cases.",
    ),
    PlayerRule::new(
        "A block may hold one printed number, several or none. It may need a number larger than \
         any that is printed.",
    )
    .with_french(
        "Un bloc peut contenir un nombre imprimé, plusieurs ou aucun. Son nombre peut dépasser \
         tous ceux qui sont imprimés.",
    ),
];
