//! The rules as players read them.

use quadrille_core::PlayerRule;

pub(crate) const RULES: &[PlayerRule] = &[
    PlayerRule::new(
        "Fill the grid so that every row and every column has each number once, from 1 up to \
         the size of the grid.",
    )
    .with_french(
        "Remplissez la grille : chaque ligne et chaque colonne contient une fois chaque nombre, \
         de 1 jusqu’à la taille de la grille.",
    ),
    PlayerRule::new(
        "Wherever two cells side by side hold consecutive numbers, such as 3 and 4, draw a line \
         between them. Draw no other lines.",
    )
    .with_french(
        "Quand deux cases voisines par un côté portent des nombres consécutifs, comme 3 et 4, \
         tracez le trait qui les sépare. Ne tracez aucun autre trait.",
    ),
    PlayerRule::new(
        "Together the lines must make a single loop, which never branches, crosses or touches \
         itself.",
    )
    .with_french(
        "Ces traits doivent former une seule boucle, qui ne bifurque pas, ne se croise pas et \
         ne se touche pas.",
    ),
    PlayerRule::new("The thick lines inside the grid are part of the loop.")
        .with_french("Les traits épais à l’intérieur de la grille font partie de la boucle.")
        .only_if(|puzzle| puzzle.get("lines").is_some()),
];
