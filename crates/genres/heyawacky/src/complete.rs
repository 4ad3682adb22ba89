use quadrille_core::{Board, ClueFormat, Mark, Reader, Rooms};
use quadrille_engine::complete::{Complete, Spec, tokens};
use quadrille_engine::propose::{Dice, Draft, random_rectangles};
use quadrille_engine::{Model, Solvable};
use quadrille_grid::{Cell, Dir, Grid, Regions};

use crate::Heyawacky;

impl Complete for Heyawacky {
    /// A number, so that a room with a `?` is refused a second one.
    fn stand_in(token: &str) -> String {
        if token == "?" { "0" } else { token }.to_owned()
    }

    /// A draft needs no `grid`, and may have several numbers among the cells with no room.
    fn read_draft(reader: &mut Reader<'_>) -> Option<Self> {
        let (rooms, reentry) = (Rooms::read(reader), reader.flag("reentry"));
        let clues = reader.optional_grid("grid", &ClueFormat::NUMBERS);
        let rooms = rooms?;
        let blank = Grid::new(rooms.regions().size(), None);
        let clues = clues.filter(|clues| clues.size() == blank.size()).unwrap_or(blank);
        let in_rooms =
            Grid::from_fn(clues.size(), |cell| clues[cell].filter(|_| !reader.has_no_region(cell)));
        let puzzle = reader.accept(Heyawacky::new(rooms, in_rooms))?;
        Some(Heyawacky { clues, reentry, ..puzzle })
    }

    /// Gives a room to each number that has none.
    fn lay_out(&self, spec: &Spec, dice: &mut Dice) -> Option<(Self, Spec)> {
        let size = self.clues.size();
        let lacks_room = |cell: &Cell| spec.free[*cell] && spec.tokens[*cell] != ".";
        let numbers = dice.shuffled(size.cells().filter(lacks_room));
        numbers.first()?;
        let (mut labels, mut laid_out) = (Grid::new(size, Some(0)), spec.clone());
        for (label, &clue) in (1..).zip(&numbers) {
            let least = self.clues[clue].map_or(0, |count| 5 * count as usize / 2);
            let wanted = least + dice.between(2, 6);
            let is_free = |cell| cell == clue || (laid_out.free[cell] && !numbers.contains(&cell));
            for cell in rectangle(clue, wanted, &Grid::from_fn(size, is_free), dice) {
                (labels[cell], laid_out.free[cell]) = (Some(label), false);
            }
        }
        let puzzle = self.with_regions(spec.with_kept(self.rooms.regions(), &labels))?;
        Some((puzzle, laid_out))
    }

    /// Each border that is added can only make more stretches too long.
    fn loose_model(&self, spec: &Spec, model: &mut Model<'_>) {
        let clues = Grid::from_fn(self.clues.size(), |cell| {
            self.clues[cell].filter(|_| !spec.free[cell] && !spec.is_open(cell))
        });
        Heyawacky { clues, ..self.clone() }.model(model);
    }

    fn fill(
        &self,
        spec: &Spec,
        answer: &Board,
        like: Option<&Self>,
        dice: &mut Dice,
    ) -> Option<Draft<Self>> {
        let is_shaded = |cell: &Cell| answer.get(*cell) == Mark::Shaded;
        let mut labels = match like {
            Some(like) => like.rooms.regions().labels(),
            None => random_rectangles(answer.size(), 5, dice).labels(),
        };
        // Join two new rooms across each stretch that is too long.
        let puzzle = loop {
            let puzzle = self.with_regions(spec.with_kept(self.rooms.regions(), &labels))?;
            let (regions, mut borders, mut is_sound) = (puzzle.rooms.regions(), Vec::new(), true);
            puzzle.for_each_long_stretch(|stretch| {
                if is_sound && !stretch.iter().any(is_shaded) {
                    is_sound = false;
                    borders.extend(stretch.windows(2).map(|pair| [pair[0], pair[1]]));
                }
            });
            if is_sound {
                break puzzle;
            }
            borders
                .retain(|&[a, b]| spec.free[a] && spec.free[b] && regions.id(a) != regions.id(b));
            let area = |pair: &[Cell; 2]| {
                pair.iter().map(|&cell| regions.around(cell).len()).sum::<usize>()
            };
            let [a, b] = borders.into_iter().min_by_key(area)?;
            labels = regions.labels();
            regions.around(a).iter().for_each(|&cell| labels[cell] = regions.id(b));
        };
        let clues = spec.clues(&self.clues, |cell| {
            let room = puzzle.rooms.regions().around(cell);
            let is_first = cell == room[0] && room.iter().all(|&other| spec.tokens[other] == ".");
            (is_first || spec.is_open(cell))
                .then(|| room.iter().copied().filter(is_shaded).count() as u32)
        })?;
        let puzzle = Heyawacky::new(puzzle.rooms, clues).ok()?.with_reentry(self.reentry);
        Some(Draft::new(puzzle, answer.clone()))
    }

    fn tokens(&self, cell: Cell) -> Vec<String> {
        let room = self.rooms.regions().around(cell);
        let place = room.iter().find(|&&other| self.clues[other].is_some()).unwrap_or(&room[0]);
        tokens((0..=room.len().div_ceil(2).min(30)).filter(|_| *place == cell))
    }
}

impl Heyawacky {
    fn with_regions(&self, regions: Regions) -> Option<Heyawacky> {
        let rooms = Rooms::new(regions, self.rooms.walls()).ok()?;
        Some(Heyawacky { rooms, clues: self.clues.clone(), reentry: self.reentry })
    }
}

/// A rectangle of `free` cells round `first`, grown a side at a time until it has those `wanted`.
fn rectangle(first: Cell, wanted: usize, free: &Grid<bool>, dice: &mut Dice) -> Vec<Cell> {
    let mut cells = vec![first];
    for _ in 0..4 * wanted.min(free.size().area()) {
        let dir = Dir::ALL[dice.below(4)];
        let beyond =
            cells.iter().map(|&cell| free.size().step(cell, dir).filter(|&next| free[next]));
        if let Some(beyond) = beyond.collect::<Option<Vec<_>>>().filter(|_| cells.len() < wanted) {
            cells.extend(beyond);
            cells.sort_unstable();
            cells.dedup();
        }
    }
    cells
}
