//! Saying only where to look.

use quadrille_engine::reasoning::{Argument, Scope};
use quadrille_grid::Place;

use super::story::sentence;
use super::{Teller, places};
use crate::path::{Deduction, Proof};

pub(super) const WHOLE_BOARD: &str = "Look at the board as a whole.";

impl Teller<'_> {
    /// The technique's name, and then the place. `decided` is where the step makes a move.
    pub(super) fn nudge(self, step: &Deduction, decided: Place) -> String {
        let look = match step.finding.as_ref().map(|finding| finding.clues.first()) {
            Some(Some(clue)) => format!("look at the clue at {clue}"),
            Some(None) => format!("look near {}", self.near(decided)),
            None if step.supposes(self.reasoner) => {
                format!("try something near {}, and see what follows", self.near(decided))
            }
            None => self.look(&step.parts[0].1, decided),
        };
        match step.technique {
            Some(technique) => format!("{}: {look}.", technique.title()),
            None => sentence(&look),
        }
    }

    /// What the last rule of `proof` is about, or else where its move is.
    pub(super) fn look(self, proof: &Proof, decided: Place) -> String {
        let main = proof.main_link(self.reasoner);
        let subject = main.and_then(|(_, id, argument)| {
            let citation = Some(self.reasoner.citation(id)).filter(|it| it.is_spoken)?;
            match &citation.scope {
                _ if citation.count.is_some() => Some(citation.text.clone()),
                // It is about all the cells that must be connected.
                Scope::General if argument != Argument::Plain => None,
                _ if citation.subject.is_some() => citation.subject.clone(),
                Scope::Clue(places) => places.first().map(|place| format!("the clue at {place}")),
                _ => None,
            }
        });
        subject.map_or(format!("look near {}", self.near(decided)), |it| format!("look at {it}"))
    }

    fn near(self, decided: Place) -> Place {
        places::cells_at(decided, self.start.size()).next().map_or(decided, Place::Cell)
    }
}
