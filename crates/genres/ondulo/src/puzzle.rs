use crate::{Ending, Error, Event, Field, Knowledge, Module, Move, Placement, Port, Signal, State};
use quadrille_core::{Document, Genre, IllegalMove, Puzzle, Report, Violations};
use quadrille_grid::Cell;

/// An Ondulo puzzle: a hidden field to probe, or signals to work from on paper.
///
/// A paper puzzle cannot be probed, and any field that fits its signals solves it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ondulo {
    given: Knowledge,
    /// Hidden if there are no signals, and otherwise the author's answer.
    field: Option<Field>,
}

impl Ondulo {
    /// A game with `field` hidden.
    pub fn hiding(field: Field) -> Self {
        Self { given: Knowledge::new(field.modules()), field: Some(field) }
    }

    /// A puzzle on paper, or a game in progress elsewhere.
    pub fn from_signals(modules: [Module; 4], signals: impl IntoIterator<Item = Signal>) -> Self {
        Self { given: Knowledge::new(modules).with_signals(signals), field: None }
    }

    /// A puzzle on paper with its author's answer, which need not be right. Without any
    /// signal it is the same as [`Ondulo::hiding`].
    pub fn with_answer(answer: Field, signals: impl IntoIterator<Item = Signal>) -> Self {
        Self { field: Some(answer), ..Self::from_signals(answer.modules(), signals) }
    }

    /// What a player knows at the start.
    pub fn given(&self) -> &Knowledge {
        &self.given
    }

    /// The hidden field, or the author's answer. Not for the player's eyes.
    pub fn field(&self) -> Option<&Field> {
        self.field.as_ref()
    }

    /// Whether it is a field to play, which can be probed.
    pub fn is_hidden(&self) -> bool {
        self.hidden().is_some()
    }

    fn hidden(&self) -> Option<Field> {
        self.field.filter(|_| self.given.signals().is_empty())
    }

    fn probe(&self, state: &mut State, port: Port) -> Result<(), IllegalMove> {
        if let Some(known) = state.knowledge.signal_at(port) {
            return Err(IllegalMove::new(format!("{port} is already known: {known}")));
        }
        let hidden = self.hidden().ok_or_else(|| {
            IllegalMove::new("this puzzle is given by its signals, so it cannot be probed")
        })?;
        let signal = hidden.probe(port);
        state.knowledge.add_signal(signal);
        state.events.push(Event::Probed(signal));
        Ok(())
    }

    fn submit(&self, state: &mut State, field: Field) -> Result<(), IllegalMove> {
        let placements = field.in_order_of(self.given.modules()).map_err(refusal)?.placements();
        let hidden = self.hidden();
        if hidden.map_or_else(|| self.given.fits(&field), |hidden| hidden.same_signals(&field)) {
            state.placed = placements.map(Some);
            state.events.push(Event::Accepted(field));
            (state.ending, state.revealed) = (Some(Ending::Won), hidden.or(Some(field)));
        } else {
            state.knowledge.add_rejected(field).map_err(refusal)?;
            state.events.push(Event::Rejected(field));
        }
        Ok(())
    }

    fn give_up(&self, state: &mut State) {
        let answer = self.field.filter(|field| self.given.fits(field));
        state.revealed = answer.or_else(|| self.given.fields(1).pop());
        state.ending = Some(Ending::GivenUp);
    }

    fn module(&self, slot: usize) -> Result<Module, IllegalMove> {
        let module = self.given.modules().get(slot).copied();
        module.ok_or_else(|| IllegalMove::new("there are only four modules"))
    }

    fn standing(&self, state: &State, slot: usize) -> Result<Placement, IllegalMove> {
        let module = self.module(slot)?;
        state.placed[slot]
            .ok_or_else(|| IllegalMove::new(format!("the {module} is not on the board")))
    }
}

fn refusal(error: Error) -> IllegalMove {
    IllegalMove::new(error.to_string())
}

impl Puzzle for Ondulo {
    type State = State;
    type Move = Move;

    fn start(&self) -> State {
        State::new(&self.given)
    }

    fn play(&self, state: &mut State, step: Move) -> Result<(), IllegalMove> {
        if state.ending.is_some() {
            return Err(IllegalMove::new("the game is over"));
        }
        match step {
            Move::Probe(port) => self.probe(state, port)?,
            Move::Place { slot, at, facing } => {
                let placement = self.module(slot)?.place(at, facing).map_err(refusal)?;
                state.placed[slot] = Some(placement);
            }
            Move::Turn(slot) => state.placed[slot] = Some(self.standing(state, slot)?.turned()),
            Move::Remove(slot) => {
                self.standing(state, slot)?;
                state.placed[slot] = None;
            }
            Move::Submit(field) => self.submit(state, field)?,
            Move::GiveUp => self.give_up(state),
        }
        Ok(())
    }

    /// Judges the board by the known signals alone, so a hidden field is solved only by a right
    /// submission. The signals are tested once all four modules stand.
    fn check(&self, state: &State) -> Report {
        if state.ending == Some(Ending::Won) {
            return Report::solved();
        }
        let violations = state.violations();
        if !violations.is_empty() {
            return Report::wrong(violations);
        }
        let mut remaining = Violations::default();
        let nowhere: [Cell; 0] = [];
        for (_, module) in state.unplaced() {
            remaining.add("unplaced", nowhere, format!("The {module} is not on the board."));
        }
        if self.is_hidden() {
            remaining.add("unsubmitted", nowhere, "No submission has been right.");
        }
        if remaining.is_empty() { Report::solved() } else { Report::unfinished(remaining) }
    }

    fn matches_document(&self, document: &Document) -> bool {
        // The author's answer to a paper puzzle is no part of the game.
        let is_same = |read: Self| read.given == self.given && read.hidden() == self.hidden();
        document.could_describe(self) || Self::from_document(document).is_ok_and(is_same)
    }
}
