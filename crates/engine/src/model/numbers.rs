//! Numbers in cells.

use quadrille_core::Mark;
use quadrille_core::checks::{rows_and_columns, rule};
use quadrille_grid::{Cell, Grid};

use super::answers::Meaning;
use super::{Citation, Model};
use crate::Lit;

/// The memory that a cell takes even if it needs no literal, in the model and its solutions.
const CELL_BYTES: usize = 200;

/// For each cell, a literal for each number that it may hold, and one that it stays empty.
#[derive(Clone, Debug)]
pub struct NumberLits {
    /// Where each cell's literals start in `lits`: that for empty, then those for 1, 2, ….
    starts: Grid<u32>,
    lits: Vec<Lit>,
    largest: u32,
}

impl NumberLits {
    /// The literal that `cell` holds `number`.
    #[inline]
    pub fn is(&self, cell: Cell, number: u32) -> Lit {
        if (1..=self.largest).contains(&number) {
            self.lits[(self.starts[cell] + number) as usize]
        } else {
            Lit::FALSE
        }
    }

    /// The literal that `cell` holds no number.
    #[inline]
    pub fn is_empty(&self, cell: Cell) -> Lit {
        self.lits[self.starts[cell] as usize]
    }

    /// Whether `cells` are all decided, and hold each number once.
    fn are_each_given_once(&self, cells: &[Cell]) -> bool {
        let (mut held, mut count) = (0_u64, 0);
        for &cell in cells {
            let Some(number) = self.largest.checked_sub(self.starts[cell]) else { return false };
            held |= 1 << number.min(63);
            count += u32::from(number > 0);
        }
        count == self.largest && (held >> 1).count_ones() == count
    }
}

impl Model<'_> {
    /// Each cell holds one of the numbers from 1 to `largest`, or nothing, of those that `allows`
    /// lets it: it is asked about 0 for nothing. Givens are constants if the model
    /// [wants shortcuts](Model::wants_shortcuts); if not, `allows` must treat them as open cells.
    pub fn numbers(&mut self, largest: u32, allows: impl Fn(Cell, u32) -> bool) -> NumberLits {
        self.budget.allocate(self.size().area() * CELL_BYTES);
        // Decided cells share these constants, each starting where its number comes out true.
        let mut lits = Vec::with_capacity((self.size().area() + 2) * (largest as usize + 1));
        lits.extend((0..=2 * largest).map(|at| Lit::constant(at == largest)));
        let mark = |number| if number == 0 { Mark::Empty } else { Mark::Number(number) };
        let starts = Grid::from_fn(self.size(), |cell| {
            let (start, given) = (lits.len(), self.answers.start.get(cell));
            let is_opened = self.goal.is_some() && (given != Mark::Empty || allows(cell, 0));
            match if is_opened { Mark::Undecided } else { given } {
                Mark::Empty => return largest,
                Mark::Number(number) if (1..=largest).contains(&number) => return largest - number,
                Mark::Undecided => {
                    if self.wants_shortcuts()
                        && let Some(number) = only(largest, |number| allows(cell, number))
                    {
                        self.answers.add(Lit::TRUE, cell, Meaning::OneOf(mark(number)));
                        return largest - number;
                    }
                    for number in 0..=largest {
                        let meaning = Meaning::OneOf(mark(number));
                        lits.push(if allows(cell, number) {
                            self.choice(cell, meaning)
                        } else {
                            Lit::FALSE
                        });
                    }
                }
                _ => lits.extend((0..=largest).map(|_| Lit::FALSE)),
            }
            self.defining(|model| model.exactly(1, lits[start..].iter().copied()));
            start as u32
        });
        NumberLits { starts, lits, largest }
    }

    #[inline]
    pub(super) fn choice(&mut self, cell: Cell, meaning: Meaning) -> Lit {
        let lit = self.fresh();
        self.answers.add(lit, cell, meaning);
        lit
    }

    /// Every row and column holds each number once.
    pub fn once_per_line(&mut self, numbers: &NumberLits) {
        for (line, index, cells) in rows_and_columns(self.size()) {
            let cited = |text: String| {
                Citation::area(rule::ONCE_PER_LINE, cells.iter().copied(), text)
                    .about(format!("{line} {index}"))
            };
            if self.wants_shortcuts() && numbers.are_each_given_once(&cells) {
                continue;
            }
            // Left to the search, this would be a pigeonhole proof.
            if cells.len() < numbers.largest as usize {
                self.cite(|| {
                    let text =
                        format!("{line} {index} is too short for {} numbers", numbers.largest);
                    cited(text.clone()).if_broken(text)
                });
                self.require(Lit::FALSE);
            }
            for number in 1..=numbers.largest {
                let lits = cells.iter().map(|&cell| numbers.is(cell, number));
                self.cite(|| {
                    cited(format!("{line} {index} already has its {number}"))
                        .if_broken(format!("{line} {index} has two {number}s"))
                });
                self.at_most(1, lits.clone());
                self.cite(|| {
                    cited(format!("{line} {index} has no other place for its {number}"))
                        .if_broken(format!("{line} {index} has no place for its {number}"))
                });
                self.clause(lits);
            }
            if let Some(blanks) =
                cells.len().checked_sub(numbers.largest as usize).filter(|&blanks| blanks > 0)
            {
                self.cite(|| {
                    cited(format!(
                        "{line} {index} holds {} numbers and leaves the rest empty",
                        numbers.largest
                    ))
                });
                self.exactly(blanks, cells.iter().map(|&cell| numbers.is_empty(cell)));
            }
        }
    }
}

/// The number from 0 to `largest` that is allowed, if just one is.
#[inline]
fn only(largest: u32, allows: impl Fn(u32) -> bool) -> Option<u32> {
    let (count, last) = (0..largest + 1).fold((0, 0), |(count, last), number| {
        if allows(number) { (count + 1, number) } else { (count, last) }
    });
    (count == 1).then_some(last)
}
