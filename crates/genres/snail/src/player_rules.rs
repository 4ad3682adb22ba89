//! The rules as players read them.

use quadrille_core::PlayerRule;

pub(crate) const RULES: &[PlayerRule] = &[
    PlayerRule::new(
        "Write the numbers shown beside the grid, such as 1 to 3, once each in every row and \
         every column. The other cells stay empty.",
    )
    .with_french(
        "Écrivez les nombres indiqués à côté de la grille, par exemple de 1 à 3, une fois \
         chacun dans chaque ligne et chaque colonne. Les autres cases restent vides.",
    ),
    PlayerRule::new(
        "Start at the arrow and follow the winding path to its end. You must meet the numbers \
         in order, over and over, beginning with 1: 1, 2, 3, 1, 2, 3 and so on.",
    )
    .with_french(
        "Partez de la flèche et suivez le couloir jusqu’au bout. Vous devez rencontrer les \
         nombres dans l’ordre, en commençant par 1 : 1, 2, 3, 1, 2, 3, et ainsi de suite.",
    ),
    PlayerRule::new("A cell with a cross stays empty.")
        .with_french("Une case marquée d’une croix reste vide."),
];
