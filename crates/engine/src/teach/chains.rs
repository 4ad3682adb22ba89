//! The techniques of a chain of shaded cells, one cell wide.

use quadrille_core::checks::rule;

use super::{Form, NamedTechnique, Techniques};

const ONE_WAY_ON: NamedTechnique = NamedTechnique::new(
    "one-way-on",
    "One way on",
    10,
    "Each cell of a chain has two neighbours in it, and an end has one. Where the chain has only one way to go on, it goes that way.",
)
.saying("{moves}, as there is no other way");

const BEND: NamedTechnique = NamedTechnique::new(
    "bend",
    "Bend",
    11,
    "Two shaded cells share a corner only at a bend. If one of the two cells between them is unshaded, the other is shaded.",
)
.saying("shaded cells that share a corner must be joined, so {moves}");

const FORCED_SQUARE: NamedTechnique = NamedTechnique::new(
    "forced-2x2",
    "Forced 2×2",
    20,
    "A move is wrong if the chain's only way on then fills a 2×2 square, as it does in a tight corner.",
)
.saying("{tried} would[ mean {forced}, and] fill a 2×2 square, so {moves}");

const WRONG_NEIGHBOURS: NamedTechnique = NamedTechnique::new(
    "wrong-neighbours",
    "Wrong neighbours",
    21,
    "A move is wrong if the chain's only way on then gives one of its cells too many neighbours, or an end none.",
)
.saying("{tried} fails, as [it means {forced}, and then ]{breach}. So {moves}");

const FORCED_TOUCH: NamedTechnique = NamedTechnique::new(
    "forced-touch",
    "Forced touch",
    20,
    "A move is wrong if it leaves two shaded cells that share a corner, and that cannot be joined without a branch.",
)
.saying("{tried} fails, as [it means {forced}, and then ]{breach}, where no bend fits. So {moves}");

const FORCED_DEAD_END: NamedTechnique = NamedTechnique::new(
    "forced-dead-end",
    "Forced dead end",
    24,
    "A move is wrong if, within a cell or two, the chain could go on only by branching, touching itself or filling a 2×2 square.",
)
.saying("{tried} fails, as [it means {forced}, and then ]{breach} that keeps it one cell wide. So {moves}");

const EARLY_CLOSE: NamedTechnique = NamedTechnique::new(
    "early-close",
    "Closing early",
    22,
    "The chain is in one piece, so no part of it may be closed, or shut in, while another part is left out.",
)
.saying("{tried} would[ mean {forced}, and] close one part off from the rest, so {moves}");

impl<'p> Techniques<'p> {
    /// Adds the techniques of [`Model::chain`](crate::Model::chain).
    #[must_use]
    pub fn of_chain(self) -> Techniques<'p> {
        const ON: &[&str] = &[rule::LOOSE_END, rule::DIAGONAL_TOUCH];
        const SHAPE: &[&str] = &[rule::LOOSE_END, rule::DIAGONAL_TOUCH, rule::BRANCH, rule::SQUARE];
        self.form(&ONE_WAY_ON, Form::rule(rule::LOOSE_END).filling().repeated())
            .form(&ONE_WAY_ON, Form::rule(rule::BRANCH).filling().repeated())
            .form(&BEND, Form::rule(rule::DIAGONAL_TOUCH).filling())
            .of_no_square()
            .form(&FORCED_SQUARE, Form::would_break(rule::SQUARE).after(ON, 2))
            .form(&WRONG_NEIGHBOURS, Form::would_break(rule::BRANCH).after(SHAPE, 2))
            .form(&FORCED_TOUCH, Form::would_break(rule::DIAGONAL_TOUCH).after(SHAPE, 2))
            .form(&FORCED_DEAD_END, Form::would_break(rule::LOOSE_END).after(SHAPE, 3))
            .form(&EARLY_CLOSE, Form::would_break(rule::SECOND_LOOP).after(SHAPE, 4))
    }
}
