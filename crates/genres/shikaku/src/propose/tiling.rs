use quadrille_core::Amount;
use quadrille_engine::propose::{Brief, Dice, Draft};
use quadrille_grid::{Cell, Grid, Regions};

use crate::Shikaku;
use crate::rectangles::Rectangle;

/// A search for another way to cover some cells lays at most this many rectangles.
const MOST_LAID: usize = 40;

/// Rectangles that cover the grid, each with one of the places for numbers.
pub(super) struct Tiling {
    brief: Brief,
    places: Grid<bool>,
    /// The rectangle of each cell. All have one, except during a change.
    tiles: Grid<Option<Rectangle>>,
}

fn single(cell: Cell) -> Rectangle {
    Rectangle { top: cell.row(), left: cell.col(), bottom: cell.row() + 1, right: cell.col() + 1 }
}

impl Tiling {
    /// A first tiling, by cutting the grid in two between the places again and again.
    pub(super) fn around(places: Grid<bool>, brief: &Brief, dice: &mut Dice) -> Tiling {
        let size = brief.size();
        let mut tiling = Tiling { brief: *brief, places, tiles: Grid::new(size, None) };
        let mut parts =
            vec![Rectangle { top: 0, left: 0, bottom: size.rows(), right: size.cols() }];
        while let Some(part) = parts.pop() {
            let held = part.cells().filter(|&cell| tiling.places[cell]).map(single);
            let Some(hull) = held.reduce(Rectangle::hull).filter(|hull| hull.area() > 1) else {
                tiling.lay(part, Some(part));
                continue;
            };
            let rows = hull.bottom - hull.top - 1;
            let cut = dice.below(rows + hull.right - hull.left - 1);
            let (row, col) = (hull.top + 1 + cut, hull.left + 1 + cut.saturating_sub(rows));
            parts.extend(if cut < rows {
                [Rectangle { bottom: row, ..part }, Rectangle { top: row, ..part }]
            } else {
                [Rectangle { right: col, ..part }, Rectangle { left: col, ..part }]
            });
        }
        tiling
    }

    pub(super) fn of(draft: &Draft<Shikaku>, brief: &Brief) -> Option<Tiling> {
        let places = draft.puzzle().clues.map(Option::is_some);
        let mut tiling = Tiling { brief: *brief, places, tiles: Grid::new(brief.size(), None) };
        for cells in draft.answer().regions().iter() {
            let tile = cells.iter().copied().map(single).reduce(Rectangle::hull)?;
            tiling.lay(tile, Some(tile));
        }
        Some(tiling)
    }

    fn lay(&mut self, cells: Rectangle, tile: Option<Rectangle>) {
        cells.cells().for_each(|cell| self.tiles[cell] = tile);
    }

    /// The rectangles of one cell.
    pub(super) fn specks(&self) -> impl Iterator<Item = Cell> + Clone {
        self.tiles.filled().filter(|(_, tile)| tile.area() == 1).map(|(cell, _)| cell)
    }

    /// Cuts the rectangles round `at` anew, after perhaps moving a number there with its images.
    /// If it `judges`, it seldom keeps a change for the worse. Says whether it kept one.
    pub(super) fn change(&mut self, at: Cell, judges: bool, dice: &mut Dice) -> bool {
        let (brief, size) = (self.brief, self.brief.size());
        let Some(from) = self.tiles[at].and_then(|tile| self.place_in(tile)) else { return false };
        let to = if dice.percent(50) { from } else { dice.cell_near(size, at, 1) };
        let (sources, targets) = (brief.images(from), brief.images(to));
        if to != from && (self.places[to] || sources.clone().count() != targets.clone().count()) {
            return false;
        }
        let mut touched = vec![at];
        if to == from || dice.percent(50) {
            touched.extend(size.ring(at).into_iter().flatten());
        }
        for (source, target) in sources.clone().zip(targets.clone()).filter(|_| to != from) {
            let leaves = self.tiles[source].is_some_and(|tile| !tile.contains(target));
            touched.extend(size.neighbours(source).filter(|_| leaves).chain([source, target]));
        }
        let mut old: Vec<Rectangle> = touched.iter().filter_map(|&it| self.tiles[it]).collect();
        old.sort_unstable_by_key(|tile| (tile.top, tile.left));
        old.dedup_by_key(|tile| (tile.top, tile.left));
        let before = judges.then(|| self.score(&old));
        let mut free: Vec<Cell> = old.iter().flat_map(|tile| tile.cells()).collect();
        free.sort_unstable();
        free.iter().for_each(|&cell| self.tiles[cell] = None);
        sources.clone().for_each(|cell| self.places[cell] = false);
        targets.clone().for_each(|cell| self.places[cell] = true);
        let mut new = Vec::new();
        let is_kept = self.cover(&free, &mut new, &mut { MOST_LAID }, dice)
            && before.is_none_or(|before| dice.accepts(self.score(&new) - before));
        if !is_kept {
            targets.for_each(|cell| self.places[cell] = false);
            sources.for_each(|cell| self.places[cell] = true);
            old.into_iter().for_each(|tile| self.lay(tile, Some(tile)));
        }
        is_kept
    }

    /// Covers what is still free of `cells`, which are in reading order, and adds to `laid`.
    fn cover(
        &mut self,
        cells: &[Cell],
        laid: &mut Vec<Rectangle>,
        tries: &mut usize,
        dice: &mut Dice,
    ) -> bool {
        let Some(at) = cells.iter().position(|&it| self.tiles[it].is_none()) else { return true };
        for tile in dice.shuffled(self.starting_at(cells[at])) {
            let Some(left) = tries.checked_sub(1) else { break };
            *tries = left;
            self.lay(tile, Some(tile));
            laid.push(tile);
            if self.cover(&cells[at..], laid, tries, dice) {
                return true;
            }
            laid.pop();
            self.lay(tile, None);
        }
        false
    }

    /// The free rectangles with this top left cell, more cells, and one place for a number.
    fn starting_at(&self, first: Cell) -> Vec<Rectangle> {
        let (mut found, mut limit) = (Vec::new(), self.brief.size().cols());
        // The leftmost column with a place so far. A second one limits the width.
        let mut place: Option<usize> = None;
        for row in first.row()..self.brief.size().rows() {
            let mut col = first.col();
            while col < limit {
                let cell = Cell::new(row, col);
                if self.tiles[cell].is_some() {
                    limit = col;
                } else if self.places[cell] {
                    limit = place.map_or(limit, |other| other.max(col).min(limit));
                    place = Some(place.map_or(col, |other| other.min(col)));
                }
                col += 1;
            }
            let rights = place.map_or(limit, |col| col) + 1..=limit;
            found.extend(rights.map(|right| Rectangle { bottom: row + 1, right, ..single(first) }));
        }
        found.retain(|tile| tile.area() > 1);
        found
    }

    fn place_in(&self, tile: Rectangle) -> Option<Cell> {
        tile.cells().find(|&cell| self.places[cell])
    }

    /// Published puzzles have few tiny rectangles and few long strips. The more ways a number's
    /// rectangle could be drawn, the harder the puzzle.
    fn score(&self, tiles: &[Rectangle]) -> i32 {
        let score = |tile: &Rectangle| {
            let (rows, cols) = (tile.bottom - tile.top, tile.right - tile.left);
            let smallness = [0, 60, 12, 2].get(tile.area()).copied().unwrap_or(0);
            let length = rows.max(cols).saturating_sub(3 * rows.min(cols) + 1) as i32;
            let ways = self.place_in(*tile).map_or(1, |place| self.ways(place, tile.area()));
            self.brief.by_level_and_size([-2, 0, 3, 3]) * (ways * ways).max(1).ilog2() as i32
                - smallness
                - 3 * length
        };
        tiles.iter().map(score).sum()
    }

    /// How many rectangles of this area hold `place` and no other.
    fn ways(&self, place: Cell, area: usize) -> u32 {
        let size = self.brief.size();
        let firsts = |at: usize, len: usize, side: usize| {
            (at + 1).saturating_sub(len)..(at + 1).min((side + 1).saturating_sub(len))
        };
        let mut ways = 0;
        for rows in (1..=area).filter(|&rows| area.is_multiple_of(rows)) {
            for top in firsts(place.row(), rows, size.rows()) {
                for left in firsts(place.col(), area / rows, size.cols()) {
                    let tile =
                        Rectangle { top, left, bottom: top + rows, right: left + area / rows };
                    ways += u32::from(tile.cells().all(|cell| cell == place || !self.places[cell]));
                }
            }
        }
        ways
    }

    pub(super) fn into_draft(self) -> Option<Draft<Shikaku>> {
        let number =
            |cell| self.tiles[cell].map(|tile: Rectangle| Amount::Exactly(tile.area() as u32));
        let clues =
            Grid::from_fn(self.brief.size(), |cell| number(cell).filter(|_| self.places[cell]));
        let labels = self.tiles.map(|tile| tile.map(|tile| (tile.top, tile.left)));
        Draft::partitioned(Shikaku { clues }, &Regions::from_labels(&labels))
    }
}
