//! The form in which serde stores a [`State`].

use crate::{Ending, Error, Event, Field, Knowledge, Module, Placement, Signal, State};

/// What the player knows follows from the given signals and the events, so it is not stored.
#[derive(serde::Serialize, serde::Deserialize)]
pub(crate) struct StoredState {
    modules: [Module; 4],
    given: Vec<Signal>,
    placed: Vec<Slotted>,
    events: Vec<Event>,
    ending: Option<Ending>,
    revealed: Option<Field>,
}

/// A list of these, unlike one with gaps, can be written in TOML.
#[derive(serde::Serialize, serde::Deserialize)]
struct Slotted {
    slot: usize,
    placement: Placement,
}

impl From<State> for StoredState {
    fn from(state: State) -> Self {
        let slotted = |slot| Some(Slotted { slot, placement: state.placed[slot]? });
        Self {
            modules: state.given.modules(),
            given: state.given.signals().to_vec(),
            placed: (0..state.placed.len()).filter_map(slotted).collect(),
            events: state.events,
            ending: state.ending,
            revealed: state.revealed,
        }
    }
}

impl TryFrom<StoredState> for State {
    type Error = Error;

    fn try_from(stored: StoredState) -> Result<Self, Error> {
        let mut state = State::new(&Knowledge::new(stored.modules).with_signals(stored.given));
        for Slotted { slot, placement } in stored.placed {
            if stored.modules.get(slot) != Some(&placement.module()) {
                return Err(Error::OtherModules);
            }
            state.placed[slot] = Some(placement);
        }
        for &event in &stored.events {
            match event {
                Event::Probed(signal) => state.knowledge.add_signal(signal),
                Event::Rejected(field) => state.knowledge.add_rejected(field)?,
                Event::Accepted(field) => _ = field.in_order_of(stored.modules)?,
            }
        }
        if let Some(field) = stored.revealed {
            field.in_order_of(stored.modules)?;
        }
        let StoredState { events, ending, revealed, .. } = stored;
        Ok(State { events, ending, revealed, ..state })
    }
}
