//! Each genre's example and its solution, as they are drawn.

use quadrille::render::{Svg, Terminal};
use quadrille::{AnyGenre, Draw, Puzzle, Scene};

use crate::support::{example, pencil, pencil_ids};

fn scenes(id: &str) -> [Scene; 2] {
    let file = example(&AnyGenre::named(id).unwrap());
    let puzzle = pencil(&file);
    [puzzle.draw(&puzzle.start()), puzzle.draw(file.solution().unwrap())]
}

#[test]
fn every_genre_in_the_terminal() {
    for id in pencil_ids() {
        let [puzzle, solution] = scenes(id);
        let both = |terminal: Terminal| terminal.side_by_side([("", &puzzle), ("", &solution)]);
        let ascii = both(Terminal::new().with_ascii(true));
        assert!(ascii.is_ascii(), "{id}");
        insta::assert_snapshot!(id, both(Terminal::new()) + &ascii);
    }
}

/// The symbols and fills have a snapshot in the render crate. These have the lines.
#[test]
fn every_sort_of_line_in_svg() {
    for id in ["double-back", "galaxies", "slitherlink", "snail"] {
        let [_, solution] = scenes(id);
        let svg = Svg::new().with_title(id).with_coordinates(true).draw(&solution);
        insta::assert_snapshot!(format!("{id}-svg"), svg);
    }
}
