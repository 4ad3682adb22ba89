//! The techniques that go with the rules that several genres share.

use quadrille_core::Mark;
use quadrille_core::checks::rule;

use super::{Argument, Form, NamedTechnique, Techniques, parity};

const ONE_WAY_ON: NamedTechnique = NamedTechnique::new(
    "one-way-on",
    "One way on",
    10,
    "A loop has no ends. Where a line has only one way to go on, it goes that way.",
)
.saying("{moves}, with no other way to go");

const EARLY_LOOP: NamedTechnique = NamedTechnique::new(
    "early-loop",
    "Early loop",
    13,
    "There is only one loop, so the two ends of a line may not meet while other lines are left out.",
)
.saying("joining these ends would leave other lines out, so {moves}");

const FORCED_EARLY_LOOP: NamedTechnique = NamedTechnique::new(
    "forced-early-loop",
    "Forced early loop",
    26,
    "A move is wrong if the lines that it forces close the loop while other lines are left out.",
)
.saying("{tried} would[ force {forced} and] make the loop close early, so {moves}");

const EVEN_CROSSINGS: NamedTechnique = NamedTechnique::new(
    "even-crossings",
    "Even crossings",
    24,
    "The loop leaves an area as often as it enters. If one way in is undecided, counting the others decides it.",
)
.saying("{lines} {lines|line enters|lines enter} the pocket of [{cells}][{points} {points|point|points} at {near}], the total must be even, and one gap is left, so {moves}")
.using(&[rule::BRANCH, rule::LOOSE_END]);

/// What [`EVEN_CROSSINGS`] says where no line has entered yet.
pub(super) const ONE_GAP: &str = "the loop could not get back out of the pocket of [{cells}][{points} {points|point|points} at {near}], which has only one gap, so {moves}";

const NO_SQUARE: NamedTechnique = NamedTechnique::new(
    "no-2x2",
    "No 2×2",
    10,
    "Where three cells of a 2×2 square are shaded, the fourth is not.",
)
.saying("a square may not be all shaded, so {moves}");

const WAY_OUT: NamedTechnique = NamedTechnique::new(
    "way-out",
    "Way out",
    12,
    "Cells that must be connected need every cell through which alone they can reach the rest. A cell with no way to them is not one of them.",
)
.saying("{group} has no other way to the rest, so {moves}");

const CUT_OFF: NamedTechnique = WAY_OUT.saying("{subject} cannot get there, so {moves}");

impl<'p> Techniques<'p> {
    /// Adds the techniques of [`Model::cell_loop`](crate::Model::cell_loop) and
    /// [`Model::lattice_loop`](crate::Model::lattice_loop).
    #[must_use]
    pub fn of_loops(self) -> Techniques<'p> {
        const FOLLOWING: &[&str] =
            &[rule::LOOSE_END, rule::UNVISITED, rule::BRANCH, rule::SECOND_LOOP];
        self.form(&ONE_WAY_ON, Form::rule(rule::LOOSE_END).filling().repeated())
            .form(&ONE_WAY_ON, Form::rule(rule::UNVISITED).marking(Mark::Line).repeated())
            .form(&EARLY_LOOP, Form::rule(rule::SECOND_LOOP).by(Argument::ClosesEarly))
            .of_early_loops(FOLLOWING)
            .finder(&EVEN_CROSSINGS, parity::last_crossings)
    }

    /// Extends the look ahead for a loop that closes early to lines that are forced by `rules`. They
    /// should include the rules of the loop itself.
    #[must_use]
    pub fn of_early_loops(self, rules: &'static [&'static str]) -> Techniques<'p> {
        const MOST_USES: usize = 5;
        rules.iter().fold(self, |techniques, &last| {
            let form = Form::would_break(last).after(rules, MOST_USES);
            match last {
                rule::SECOND_LOOP => techniques.form(&FORCED_EARLY_LOOP, form),
                rule::BRANCH => techniques,
                // The only way to keep the last rule is the one that closes the loop.
                _ => techniques.form(&FORCED_EARLY_LOOP, form.through(rule::SECOND_LOOP)),
            }
        })
    }

    /// Adds the technique of [`Model::no_square`](crate::Model::no_square).
    #[must_use]
    pub fn of_no_square(self) -> Techniques<'p> {
        self.form(&NO_SQUARE, Form::rule(rule::SQUARE).repeated())
    }

    /// Adds the techniques of [`Model::connected`](crate::Model::connected).
    #[must_use]
    pub fn of_connected(self) -> Techniques<'p> {
        self.form(&WAY_OUT, Form::rule(rule::CONNECTED).by(Argument::OnlyWay).repeated())
            .form(&CUT_OFF, Form::rule(rule::CONNECTED).by(Argument::CutOff))
    }
}
