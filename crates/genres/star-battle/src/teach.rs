//! What solvers see at a glance and a search would have to try, as constraints. Suppositions and
//! diagnoses need them, since they cannot use the finders.

use std::ops::Range;

use quadrille_core::checks::{counted, rule};
use quadrille_engine::{Citation, Lit, Model};
use quadrille_grid::{Cell, Grid};

use crate::StarBattle;

/// Regions are counted against up to this many neighbouring rows or columns.
const WIDEST_BAND: usize = 3;
/// The bands take memory with the cube of the side, and nobody counts them on a larger board.
pub(crate) const LARGEST_SIDE: usize = 20;

/// The word for a line, and the line that a cell is in.
type Axis = (&'static str, fn(Cell) -> usize);
pub(crate) const AXES: [Axis; 2] = [("row", Cell::row), ("column", Cell::col)];

impl StarBattle {
    /// Where a region needs several stars, each must have another that it does not touch.
    pub(crate) fn stars_need_company(&self, star: &Grid<Lit>, model: &mut Model<'_>) {
        let stars = self.stars;
        if stars < 2 || star.size().rows() > LARGEST_SIDE {
            return;
        }
        for cells in self.regions.iter() {
            model.cite(|| {
                let region = format!("the region at {}", cells[0]);
                Citation::area(
                    rule::COUNT,
                    cells.iter().copied(),
                    format!("{region} needs {stars} stars that do not touch"),
                )
                .if_broken(format!("{region} has no room for {stars} stars that do not touch"))
                .about(region)
            });
            for &cell in cells {
                let is_apart = |other: &&Cell| {
                    other.row().abs_diff(cell.row()).max(other.col().abs_diff(cell.col())) > 1
                };
                model.clause(
                    cells.iter().filter(is_apart).map(|&other| star[other]).chain([!star[cell]]),
                );
            }
        }
    }

    /// Some rows hold as many stars as that many regions, so once that many regions are confined
    /// to them no other has a star there. The same goes for the rest of the board.
    pub(crate) fn count_regions_against_lines(&self, star: &Grid<Lit>, model: &mut Model<'_>) {
        let side = self.regions.count();
        let size = star.size();
        if self.stars == 0 || side > LARGEST_SIDE || (size.rows(), size.cols()) != (side, side) {
            return;
        }
        for (line, index) in AXES {
            for width in 1..=WIDEST_BAND.min(side / 2) {
                for band in (0..=side - width).map(|first| first..first + width) {
                    let is_in = |cell| band.contains(&index(cell));
                    let (lines, regions) = (lines(line, &band), counted(width as u32, "region"));
                    let cited = |text: String| {
                        Citation::area(rule::COUNT, size.cells().filter(|&cell| is_in(cell)), text)
                            .about(format!("the regions that meet {lines}"))
                    };
                    model.cite(|| {
                        cited(format!("the stars of {regions} must all go in {lines}, leaving none there for any other"))
                            .if_broken(format!("the regions must put more stars in {lines} than there can be"))
                    });
                    self.confine(width, is_in, star, model);
                    model.cite(|| {
                        cited(format!(
                            "only {regions} can fill {lines}, leaving no stars to spare elsewhere"
                        ))
                        .if_broken(format!("the regions must put so many stars elsewhere that too few are left for {lines}"))
                    });
                    self.confine(side - width, |cell| !is_in(cell), star, model);
                }
            }
        }
    }

    /// The cells that are `is_in` hold the stars of `lines` lines.
    fn confine(
        &self,
        lines: usize,
        is_in: impl Fn(Cell) -> bool,
        star: &Grid<Lit>,
        model: &mut Model<'_>,
    ) {
        let stars = self.stars.min(LARGEST_SIDE as u32) as usize;
        // For each region, as many true literals as it surely has stars there.
        let mut shares = Vec::new();
        for region in self.regions.iter() {
            let those = |inside| {
                region
                    .iter()
                    .filter(|&&cell| is_in(cell) == inside)
                    .map(|&cell| star[cell])
                    .collect::<Vec<_>>()
            };
            let (inside, outside) = (those(true), those(false));
            if outside.is_empty() {
                shares.extend(std::iter::repeat_n(Lit::TRUE, stars));
            } else if !inside.is_empty() {
                for nth in 0..stars {
                    let share = model.fresh();
                    model.clause(outside.iter().copied().chain([share]));
                    if nth == 0 {
                        inside.iter().for_each(|&lit| model.implies(lit, share));
                    }
                    shares.push(share);
                }
            }
        }
        model.at_most(lines * stars, shares);
    }
}

pub(crate) fn lines(line: &str, band: &Range<usize>) -> String {
    match band.len() {
        1 => format!("{line} {}", band.end),
        2 => format!("{line}s {} and {}", band.start + 1, band.end),
        _ => format!("{line}s {} to {}", band.start + 1, band.end),
    }
}
