use quadrille_core::{Board, ClueId, Pencil};
use quadrille_engine::complete::{Complete, Spec, tokens};
use quadrille_engine::propose::{Brief, ClueSymmetry, Dice, Draft};
use quadrille_engine::{Model, Solvable};
use quadrille_grid::{Cell, Dir, Grid, Size};

use super::BLOCK;
use super::filling::Filling;
use crate::{Clue, CrossSums, Run};

impl<const GAPS: bool> Complete for CrossSums<GAPS> {
    const REOPENS: bool = false;
    /// It would give the setter's sums to other runs than they were meant for.
    const NOT_ADDED: Option<&'static str> = Some("another block");

    /// A lone `?` is a block with both of its sums to be chosen.
    fn stand_in(token: &str) -> String {
        let sums = token.split('\\').map(|sum| if sum == "?" { "" } else { sum });
        if token == "?" { "#".to_owned() } else { sums.collect::<Vec<_>>().join("\\") }
    }

    /// Puts blocks along the top and the left, and cuts each run that is too long for its sum.
    fn lay_out(&self, spec: &Spec, dice: &mut Dice) -> Option<(Self, Spec)> {
        let (mut puzzle, mut spec) = (self.clone(), spec.clone());
        let is_spare = |cell: &Cell| {
            self.clues[*cell].is_none() && spec.picture.number(*cell).is_none() && !spec.exact
        };
        let on_frame = self.size().cells().filter(|cell| cell.row() == 0 || cell.col() == 0);
        on_frame.filter(is_spare).for_each(|cell| puzzle.clues[cell] = Some(BLOCK));
        for dir in [Dir::Right, Dir::Down] {
            loop {
                let long =
                    puzzle.runs().filter(|run| run.dir == dir && run.len > Self::longest(run));
                let cut = |run: Run| {
                    let ends = run.cells().take(Self::longest(&run) + 1).skip(Self::shortest(&run));
                    dice.pick(ends.take(4).filter(is_spare))
                };
                let cuts: Vec<Cell> = long.filter_map(cut).collect();
                if cuts.is_empty() {
                    break;
                }
                cuts.into_iter().for_each(|cell| puzzle.clues[cell] = Some(BLOCK));
            }
        }
        for cell in self.size().cells().filter(|&cell| puzzle.clues[cell] != self.clues[cell]) {
            spec.tokens[cell] = BLOCK.to_string();
        }
        (puzzle != *self).then_some((puzzle, spec))
    }

    /// Nothing is known of a draft that blocks may yet be added to.
    fn loose_model(&self, spec: &Spec, model: &mut Model<'_>) {
        if spec.exact || self.runs().all(|run| run.len <= Self::longest(&run)) {
            self.model(model);
        }
    }

    /// A run that is too long has yet to get its block.
    fn early_model(&self, _: &Spec, model: &mut Model<'_>) {
        let runs = self.runs().filter(|run| run.len <= Self::longest(run));
        self.add_rules(runs.collect(), false, model);
    }

    /// Every run gets its sum. Given digits are the last resort.
    fn fill(
        &self,
        spec: &Spec,
        answer: &Board,
        _: Option<&Self>,
        _: &mut Dice,
    ) -> Option<Draft<Self>> {
        let given = |cell| answer.number(cell).filter(|_| spec.adds_anything()).map(Clue::Given);
        let mut clues = Grid::from_fn(self.size(), |cell| self.clues[cell].or(given(cell)));
        for run in self.runs() {
            let Some(block) = self.size().step(run.cell(0), run.dir.opposite()) else { continue };
            let (token, is_down) = (&spec.tokens[block], run.dir == Dir::Down);
            let is_open = if is_down { token.starts_with('?') } else { token.ends_with('?') };
            if let Some(Clue::Block { down, across }) = &mut clues[block]
                && (is_open || !spec.exact)
            {
                let sum = run.cells().filter_map(|cell| answer.number(cell)).sum();
                *if is_down { down } else { across } = Some(sum);
            }
        }
        Some(Draft::new(CrossSums { clues }, answer.clone()))
    }

    /// Lets the digits drift as in a new puzzle, but draws them back to the sums that are kept.
    fn adjust(
        &self,
        draft: &Draft<Self>,
        at: Cell,
        brief: &Brief,
        dice: &mut Dice,
    ) -> Option<Draft<Self>> {
        const TRIES: usize = 240;
        self.runs().all(|run| run.len <= 9).then_some(())?;
        let size = self.size();
        let digits = Grid::from_fn(size, |cell| draft.answer().number(cell).unwrap_or(0));
        let mut filling = Filling::new(self.clone(), digits, brief);
        let kept: Vec<(Run, u32)> = self.runs().filter_map(|run| Some((run, run.sum?.1))).collect();
        let miss = |digits: &Grid<u32>| -> i32 {
            let off = |&(run, sum): &(Run, u32)| {
                run.cells().map(|cell| digits[cell]).sum::<u32>().abs_diff(sum)
            };
            kept.iter().map(|run| off(run).min(3) as i32).sum()
        };
        let (mut missed, mut found) = (0, None);
        for tried in 0..TRIES {
            let cell = if tried == 0 { at } else { dice.cell_near(size, at, 2) };
            let (old, new) = (filling.digits()[cell], dice.between(usize::from(!GAPS), 9) as u32);
            if self.clues[cell].is_some() || !filling.fits(cell, new) {
                continue;
            }
            let before = filling.looseness(cell) + 8 * missed;
            filling.put(cell, new);
            let misses = miss(filling.digits());
            if tried == 0 || dice.accepts(before - filling.looseness(cell) - 8 * misses) {
                missed = misses;
                found = if missed == 0 { Some(filling.digits().clone()) } else { found };
            } else {
                filling.put(cell, old);
            }
        }
        Draft::numbered(self.clone(), &found?)
    }

    fn removable(draft: &Draft<Self>) -> Vec<ClueId> {
        ClueId::all_in(&draft.puzzle().clues, |clue| matches!(clue, Clue::Given(_)))
    }

    /// The first row and column hold only sums, and have no part in the symmetry.
    fn images(symmetry: ClueSymmetry, size: Size, cell: Cell) -> Vec<Cell> {
        let inner =
            Size::new(size.rows() - 1, size.cols() - 1).ok().zip(size.offset(cell, (-1, -1)));
        let images = inner.map(|(inner, cell)| symmetry.images(inner, cell));
        images.map_or(vec![cell], |images| {
            images.into_iter().filter_map(|it| size.offset(it, (1, 1))).collect()
        })
    }

    fn tokens(&self, cell: Cell) -> Vec<String> {
        let Some(Clue::Block { down, across }) = self.clues[cell] else { return tokens(1..=9) };
        let lacks = |dir| {
            let next = self.size().step(cell, dir);
            self.sum(cell, dir).is_none() && next.is_some_and(|next| self.is_white(next))
        };
        let sums = |dir| (1..=45).filter(move |_| lacks(dir)).map(Some);
        let downs = sums(Dir::Down).map(|down| Clue::Block { down, across });
        tokens(downs.chain(sums(Dir::Right).map(|across| Clue::Block { down, across })))
    }
}

impl<const GAPS: bool> CrossSums<GAPS> {
    /// The most cells that could have the sum of `run`.
    fn longest(run: &Run) -> usize {
        let sum = run.sum.map_or(45, |(_, sum)| sum as usize);
        let digits = (1..=9).take_while(|count| count * (count + 1) / 2 <= sum).count();
        if GAPS { 2 * digits + 1 } else { digits }
    }

    /// The fewest, and two unless it can only be one.
    fn shortest(run: &Run) -> usize {
        let sum = run.sum.map_or(0, |(_, sum)| sum as usize);
        let digits = 1 + (1..=9).take_while(|count| count * (19 - count) / 2 < sum).count();
        digits.max(2.min(Self::longest(run)))
    }
}
