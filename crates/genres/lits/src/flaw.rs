use quadrille_core::Flaw;
use quadrille_core::checks::{counted, rule};

use crate::Lits;

pub(crate) fn find(Lits { rooms }: &Lits) -> Option<Flaw> {
    let region = rooms.regions().iter().find(|cells| cells.len() < 4)?;
    let (first, cells) = (region[0], counted(region.len() as u32, "cell"));
    let text = format!("the region at {first} has only {cells}, and a piece needs 4");
    Some(Flaw::new(rule::SHAPE, text).with_area(region.iter().copied()).at("regions", Some(first)))
}
