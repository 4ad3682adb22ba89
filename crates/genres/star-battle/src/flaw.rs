use quadrille_core::InvalidPuzzle;
use quadrille_core::checks::counted;

use crate::StarBattle;

pub(crate) fn find(&StarBattle { ref regions, stars }: &StarBattle) -> Option<InvalidPuzzle> {
    let (rows, cols) = (regions.size().rows() as u32, regions.size().cols() as u32);
    let (key, message) = if stars == 0 {
        return None;
    } else if rows != cols {
        ("regions", "a Star Battle needs as many columns as rows".to_owned())
    } else if regions.count() as u32 != rows {
        let found = counted(regions.count() as u32, "region");
        ("regions", format!("the grid has {found} for {}", counted(rows, "row")))
    } else if 2 * stars - 1 > cols {
        ("stars", format!("a row of {cols} has no room for {stars} stars that do not touch"))
    } else {
        let small = regions.iter().find(|cells| cells.len() < stars as usize)?;
        let (first, cells) = (small[0], counted(small.len() as u32, "cell"));
        let message = format!("the region at {first} has {cells} for {stars} stars");
        return Some(InvalidPuzzle::new("regions", message).at(first));
    };
    Some(InvalidPuzzle::new(key, message))
}
