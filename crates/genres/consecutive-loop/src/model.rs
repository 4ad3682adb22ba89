use quadrille_engine::teach::Techniques;
use quadrille_engine::{Citation, EdgeLits, Lit, Model, Solvable};

use crate::{ConsecutiveLoop, SEGMENT, techniques};

impl Solvable for ConsecutiveLoop {
    fn model(&self, model: &mut Model<'_>) {
        self.add_rules(false, model);
    }

    fn teach(&self, model: &mut Model<'_>) {
        self.add_rules(true, model);
    }

    fn techniques(&self) -> Techniques<'_> {
        techniques::of(self)
    }
}

impl ConsecutiveLoop {
    /// A model that `teaches` also says what an edge without a segment asks of its two digits.
    fn add_rules(&self, teaches: bool, model: &mut Model<'_>) {
        let size = self.clues.size();
        let largest = size.rows() as u32;
        let numbers = model.numbers(largest, |_, digit| digit > 0);
        model.once_per_line(&numbers);
        let segments = EdgeLits::from_fn(size, |edge| {
            if size.sides(edge).contains(&None) { Lit::FALSE } else { model.fresh() }
        });
        for (edge, _) in size.inner_edges() {
            model.name(segments[edge], edge, || "on the loop".to_owned());
        }
        for edge in self.lines() {
            model.cite(|| {
                Citation::clue(SEGMENT, [edge], format!("a segment is given at {edge}")).unspoken()
            });
            model.require(segments[edge]);
        }
        if model.wants_shortcuts() {
            // The loop rules out many segments, whose clauses below are then fewer and shorter.
            model.lattice_loop(&segments);
        }
        for (edge, [a, b]) in size.inner_edges() {
            model.cite(|| {
                Citation::general(
                    SEGMENT,
                    format!("{a} and {b} differ by 1 exactly if the loop runs between them"),
                )
                .if_broken(format!("the digits at {a} and {b} do not agree with the loop"))
                .about(format!("{a} and {b}"))
            });
            for (from, to) in [(a, b), (b, a)] {
                for digit in 1..=largest {
                    let [below, above] = [digit - 1, digit + 1].map(|digit| numbers.is(to, digit));
                    model.clause([!segments[edge], !numbers.is(from, digit), below, above]);
                    model.clause([segments[edge], !numbers.is(from, digit), !above]);
                    if teaches {
                        // The only digits left on one side may both be next to this one.
                        let far = (1..=largest).filter(|other| other.abs_diff(digit) != 1);
                        let far = far.map(|other| numbers.is(to, other));
                        model.clause(far.chain([segments[edge], !numbers.is(from, digit)]));
                    }
                }
            }
        }
        if !model.wants_shortcuts() {
            model.lattice_loop(&segments);
        }
    }
}
