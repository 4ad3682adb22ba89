//! The rules as players read them.

use quadrille_core::PlayerRule;

pub(crate) const RULES: &[PlayerRule] = &[
    PlayerRule::new(
        "Shade cells to make a snake that runs from one circle to the other. It is one cell \
         wide, and its cells join by their sides.",
    )
    .with_french(
        "Noircissez des cases pour former un serpent qui va d’un cercle à l’autre. Il est large \
         d’une case, et ses cases se suivent par un côté.",
    ),
    PlayerRule::new(
        "The snake may turn as often as you like, but it never touches another part of itself, \
         not even at a corner.",
    )
    .with_french(
        "Le serpent tourne autant qu’il le faut, mais ne se touche jamais lui-même, pas même \
         par un coin.",
    ),
    PlayerRule::new(
        "Each number is a chess knight, which jumps two cells one way and one cell sideways. It \
         tells how many cells of the snake it can land on, head and tail included.",
    )
    .with_french(
        "Chaque nombre est un cavalier d’échecs, qui saute de deux cases dans un sens et d’une \
         case sur le côté. Il indique combien de cases du serpent il peut atteindre d’un saut, \
         tête et queue comprises.",
    ),
    PlayerRule::new("The snake never goes through a number.")
        .with_french("Le serpent ne passe jamais sur un nombre."),
];
