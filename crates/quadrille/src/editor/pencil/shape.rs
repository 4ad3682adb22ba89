//! Turning, mirroring and resizing.

use quadrille_core::{IllegalMove, Pencil};
use quadrille_grid::{Cell, Dir, Edge, Grid, Point, Size, Symmetry};

use super::areas::Areas;
use super::changes::centre_at;
use super::{EMPTY, PencilClues, file};

pub(super) fn transformed(
    clues: &PencilClues,
    symmetry: Symmetry,
) -> Result<PencilClues, IllegalMove> {
    let Some(header) = clues.genre.editing.header else { return moved(clues, symmetry) };
    // With a header on all four sides, there is one at the top and on the left afterwards too.
    let mut framed = clues.clone();
    for side in [Dir::Right, Dir::Down] {
        framed = resized(&framed, side, 1)?;
        for cell in last_line(framed.size(), side) {
            header.clone_into(&mut framed.tokens[cell]);
        }
    }
    let mut framed = moved(&framed, symmetry)?;
    for side in [Dir::Right, Dir::Down] {
        if last_line(framed.size(), side).all(|cell| framed.tokens[cell] == header) {
            framed = resized(&framed, side, -1)?;
        }
    }
    Ok(framed)
}

fn last_line(size: Size, side: Dir) -> impl Iterator<Item = Cell> {
    size.cells().filter(move |&cell| size.step(cell, side).is_none())
}

/// The genre moves its own clues. A `?` goes where its stand-in does.
fn moved(clues: &PencilClues, symmetry: Symmetry) -> Result<PencilClues, IllegalMove> {
    let refusal = || IllegalMove::new("these clues cannot be turned or mirrored as they stand");
    let puzzle = clues.alone(&clues.tokens).map_err(IllegalMove::new)?;
    let (mut tokens, settings) = file::split(&puzzle.transformed(symmetry).ok_or_else(refusal)?);
    for cell in clues.cells_to_choose() {
        let (token, image) = (&clues.tokens[cell], symmetry.cell(clues.size(), cell));
        if tokens[image] != (clues.genre.stand_in)(token) {
            return Err(refusal());
        }
        tokens[image].clone_from(token);
    }
    let areas = clues.areas.transformed(symmetry);
    Ok(PencilClues { genre: clues.genre, tokens, areas, settings })
}

pub(super) fn resized(
    clues: &PencilClues,
    side: Dir,
    by: isize,
) -> Result<PencilClues, IllegalMove> {
    let (old, editing) = (clues.size(), clues.genre.editing);
    let grows = |is_across: bool| editing.is_square || is_across == (side.delta().0 == 0);
    let (down, across) = (by * isize::from(grows(false)), by * isize::from(grows(true)));
    let size =
        Size::new(old.rows().saturating_add_signed(down), old.cols().saturating_add_signed(across))
            .map_err(|error| IllegalMove::new(error.to_string()))?;
    let shift = (by * isize::from(side == Dir::Up), by * isize::from(side == Dir::Left));
    let source = |cell| old.offset(cell, (-shift.0, -shift.1));

    let tokens = Grid::from_fn(size, |cell| {
        let header = editing.header.filter(|_| cell.row() == 0 || cell.col() == 0);
        let token = source(cell).map_or(header.unwrap_or(EMPTY), |it| &clues.tokens[it]);
        let at = clues.genre.centres().and_then(|tokens| tokens.iter().position(|it| *it == token));
        let (row, col) = (cell.centre().row(), cell.centre().col());
        let centre = at.map(|at| Point::new(row + at / 2, col + at % 2));
        let is_on_frame = centre.is_some_and(|it| centre_at(size, it).is_none());
        if is_on_frame { EMPTY } else { token }.to_owned()
    });
    let had_line =
        |cell, dir| source(cell).is_some_and(|it| clues.areas.has_line(Edge::of(it, dir)));
    let sides = size.cells().flat_map(|cell| Dir::ALL.map(|dir| (cell, dir)));
    let areas = if clues.genre.borders().is_some() {
        // The new cells are open, and stay out of the finished regions.
        let open = Grid::from_fn(size, |cell| source(cell).is_none_or(|it| clues.areas.open[it]));
        let parts = |cell, dir| size.step(cell, dir).is_some_and(|it| open[it] != open[cell]);
        let lines = sides.filter(|&(cell, dir)| had_line(cell, dir) || parts(cell, dir));
        let holes =
            Grid::from_fn(size, |cell| source(cell).is_some_and(|it| clues.areas.is_hole(it)));
        let mut areas =
            Areas::enclosed(&holes, lines.map(|(cell, dir)| Edge::of(cell, dir)).collect(), &open);
        areas.join_open_regions();
        areas
    } else {
        let lines = sides.filter(|&(cell, dir)| had_line(cell, dir));
        Areas {
            walls: lines.map(|(cell, dir)| Edge::of(cell, dir)).collect(),
            ..Areas::whole(size, false)
        }
    };
    let mut settings = clues.settings.clone();
    editing.other_layer.iter().for_each(|key| _ = settings.remove(key));
    Ok(PencilClues { genre: clues.genre, tokens, areas, settings })
}
