use quadrille_core::Flaw;
use quadrille_core::checks::{counted, rule};
use quadrille_grid::{Cell, Regions};

use crate::exits::Exits;
use crate::{DoubleBack, VISITS};

pub(crate) fn find(puzzle: &DoubleBack) -> Option<Flaw> {
    let (regions, exits) = (puzzle.rooms.regions(), Exits::new(&puzzle.rooms));
    regions.iter().find_map(|region| too_small(&exits, region)).or_else(|| unequal_colours(regions))
}

fn too_small(exits: &Exits, region: &[Cell]) -> Option<Flaw> {
    let fault = match (region.len(), exits.of(region).take(4).count() as u32) {
        (1, _) => "it has only one cell".to_owned(),
        (_, 4) => return None,
        (_, exits) => {
            let places = counted(exits, "place");
            format!("that takes 4 crossings, and its border has {places} to cross")
        }
    };
    let text = format!("the loop cannot visit the region at {} twice: {fault}", region[0]);
    Some(Flaw::new(VISITS, text).with_area(region.iter().copied()).at("regions", Some(region[0])))
}

fn unequal_colours(regions: &Regions) -> Option<Flaw> {
    let cells = || regions.iter().flatten();
    let dark = cells().filter(|cell| (cell.row() + cell.col()) % 2 == 0).count();
    let light = cells().count() - dark;
    (dark != light).then(|| {
        let text = format!(
            "on a chessboard the loop would pass dark and light cells in turn, \
             but it has {dark} of one colour to visit and {light} of the other"
        );
        Flaw::new(rule::UNVISITED, text).at("regions", None).vague()
    })
}
