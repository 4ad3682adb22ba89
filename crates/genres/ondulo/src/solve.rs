use crate::{Advisor, Error, Field, Ondulo, State};
use quadrille_core::{Puzzle, Report};

/// What [`Ondulo::solve`] found. No solution means that no field fits; a solution and no other
/// means that it is unique, counting fields with the same 32 signals as one.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Outcome {
    solutions: Vec<Field>,
    game: Option<State>,
    rating: u32,
}

impl Outcome {
    /// A field that fits.
    pub fn solution(&self) -> Option<&Field> {
        self.solutions.first()
    }

    /// A second field that fits, and differs from the first in some signal.
    pub fn other(&self) -> Option<&Field> {
        self.solutions.get(1)
    }

    /// The game that found a hidden field, with its signals, cost and performance.
    pub fn game(&self) -> Option<&State> {
        self.game.as_ref()
    }

    /// A rough measure of difficulty: the cost of the game, or for a paper puzzle 13 less half
    /// its signals. Up to 7 is easy, 8 medium, 9 or 10 hard, and more is expert.
    pub fn rating(&self) -> u32 {
        self.rating
    }
}

impl Ondulo {
    /// Finds the fields that fit a paper puzzle's signals, or plays a hidden field as the
    /// advisor would. Either way it uses only what a player may know.
    pub fn solve(&self) -> Outcome {
        self.solve_until(&|| false)
    }

    /// The same, but it asks `stop` throughout a game. A game that is stopped has no ending and no
    /// solution.
    pub fn solve_until(&self, stop: &dyn Fn() -> bool) -> Outcome {
        if !self.is_hidden() {
            let rating = 13u32.saturating_sub(self.given().signals().len() as u32 / 2);
            return Outcome { solutions: self.given().solutions(2), game: None, rating };
        }
        let mut state = self.start();
        // Every advice rules out a class, and the right submission ends the game.
        while state.ending().is_none()
            && let Ok(Some(advice)) = Advisor::new().advise_until(state.knowledge(), stop)
            && self.play(&mut state, advice.into()).is_ok()
        {}
        let solutions = Vec::from_iter(state.field().ok());
        Outcome { solutions, rating: state.cost(), game: Some(state) }
    }

    /// The state of a player who has probed nothing and laid out `field`.
    ///
    /// # Errors
    ///
    /// If the field holds other modules.
    pub fn laid_out(&self, field: &Field) -> Result<State, Error> {
        let placed = field.in_order_of(self.given().modules())?.placements().map(Some);
        Ok(State { placed, ..self.start() })
    }

    /// Judges an author's answer: against the signals of a paper puzzle, or against all 32 of
    /// a hidden field. This is for editors, since the report tells of the hidden field.
    ///
    /// # Errors
    ///
    /// If the answer holds other modules.
    pub fn check_answer(&self, answer: &Field) -> Result<Report, Error> {
        let all = self.field().filter(|_| self.is_hidden()).map(Field::signals);
        let given = self.given().with_signals(all.into_iter().flatten());
        let paper = Self::from_signals(given.modules(), given.signals().iter().copied());
        Ok(paper.check(&paper.laid_out(answer)?))
    }
}
