use quadrille_core::checks::rule;
use quadrille_engine::teach::{Form, NamedTechnique, Techniques};

use crate::HorseSnake;

const FINISHED_CLUE: NamedTechnique = NamedTechnique::new(
    "finished-clue",
    "Finished clue",
    10,
    "A number that has its snake cells takes no more. A 0 is finished from the start.",
);

const JUST_ENOUGH_ROOM: NamedTechnique = NamedTechnique::new(
    "just-enough-room",
    "Just enough room",
    10,
    "A number with only as many free cells a knight's move away as it lacks snake cells takes them all.",
)
.saying("{subject} needs every free cell a knight's move away, so {moves}");

const SHARED_CELLS: NamedTechnique = NamedTechnique::new(
    "shared-cells",
    "Two clues",
    22,
    "Where two numbers count some of the same cells, a move that settles one must leave the other a way to be met.",
)
.saying("{tried} would leave {others} no choice, and then {breach}, so {moves}");

const CROWDED_CLUE: NamedTechnique = NamedTechnique::new(
    "crowded-clue",
    "Crowded clue",
    24,
    "A move is wrong if it settles a number in a way that makes the snake branch, touch itself, fill a 2×2 square or come to a dead end.",
)
.saying("{tried} would leave {others} no choice[ but {forced}], and then {breach}, so {moves}");

const SNAKE_AND_CLUE: NamedTechnique = NamedTechnique::new(
    "snake-and-clue",
    "Snake against a clue",
    26,
    "A move is wrong if the next cell or two of the snake, and the cells that they rule out, give a number too many or too few.",
)
.saying("{tried} fails, as [it means {forced}, and then ]{breach}. So {moves}");

const CORNER_TOUCH: NamedTechnique = NamedTechnique::new(
    "corner-touch",
    "Corner touch",
    11,
    "A cell diagonal to a shaded one is unshaded if both cells between them are.",
)
.saying("{places} would touch a shaded cell at a corner, with no bend between them, so {moves}");

const ONE_PIECE: NamedTechnique = NamedTechnique::new(
    "one-piece",
    "One piece",
    13,
    "The snake is in one piece. It takes a cell that is the only link between two of its parts, and none that it cannot get to.",
);

pub(crate) fn of(_puzzle: &HorseSnake) -> Techniques<'_> {
    const SHAPE: &[&str] = &[rule::LOOSE_END, rule::DIAGONAL_TOUCH, rule::BRANCH, rule::SQUARE];
    let after_a_clue = |rule| Form::would_break(rule).after(&[rule::COUNT], 1);
    Techniques::new()
        .levels([4.8, 6.5, 8.2])
        .form(&FINISHED_CLUE, Form::rule(rule::COUNT).emptying())
        .form(&JUST_ENOUGH_ROOM, Form::rule(rule::COUNT))
        .of_chain()
        .form(&ONE_PIECE, Form::rule(rule::SECOND_LOOP))
        .form(&CORNER_TOUCH, Form::rule(rule::DIAGONAL_TOUCH))
        .form(&SNAKE_AND_CLUE, Form::would_break(rule::COUNT).after(SHAPE, 2))
        .form(&SHARED_CELLS, after_a_clue(rule::COUNT))
        .form(&CROWDED_CLUE, after_a_clue(rule::BRANCH))
        .form(&CROWDED_CLUE, after_a_clue(rule::SQUARE))
        .form(&CROWDED_CLUE, after_a_clue(rule::LOOSE_END))
        .form(&CROWDED_CLUE, after_a_clue(rule::DIAGONAL_TOUCH))
}
