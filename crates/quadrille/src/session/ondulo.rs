//! Ondulo's score, panel and review.

use quadrille_core::controls::Key;
use quadrille_core::{Report, Scene};
use quadrille_engine::Limits;
use quadrille_grid::Place;
use quadrille_ondulo::{Advice, Draft, Ending, Event, Move, Ondulo, Port, Reviewed};

use super::aim::Targets;
use super::playable::Playable;
use super::view::{Piece, Row, Tools};
use crate::jobs::{ondulo_review, ondulo_words};
use crate::{AnyMove, AnyState};

pub(crate) fn port_at(place: Place) -> Option<Port> {
    if let Place::Edge(edge) = place { Port::at(edge) } else { None }
}

pub(crate) fn place_name(place: Place) -> String {
    port_at(place).map_or_else(|| place.to_string(), |port| port.to_string())
}

impl Playable for Ondulo {
    fn ending(&self, state: &AnyState, report: &Report) -> Option<String> {
        let state = state.as_ondulo()?;
        let (cost, performance) = (state.cost(), state.performance());
        match (state.ending(), report.is_solved()) {
            (Some(Ending::GivenUp), _) => Some("You gave up. This is the field.".to_owned()),
            (_, true) if self.is_hidden() => {
                Some(format!("Solved! Cost {cost}, performance {performance}%."))
            }
            (_, solved) => solved.then(|| "Solved! The modules fit every signal.".to_owned()),
        }
    }

    fn moves_to(&self, state: &AnyState) -> Vec<AnyMove> {
        let placed = state.as_ondulo().into_iter().flat_map(|state| state.placed()).enumerate();
        let moves = placed.filter_map(|(slot, placed)| {
            placed.map(|placed| Move::Place { slot, at: placed.at(), facing: placed.facing() })
        });
        moves.map(Into::into).collect()
    }

    fn targets(&self) -> Targets {
        Targets::CellsAndPorts(Draft::SIZE)
    }

    fn tools(&self) -> Tools {
        let keys = vec![
            ("Turn", Key::Letter('t')),
            ("Remove", Key::Erase),
            ("Submit", Key::Letter('s')),
            ("Give up", Key::Letter('g')),
        ];
        let tip = match self.is_hidden() {
            true => "Tap an arrow to send a wave. Drag the modules in, and tap one to turn it.",
            false => "Drag the modules in so that they fit the signals. Tap one to turn it.",
        };
        Tools { keys, tip, ..Tools::default() }
    }

    fn pieces(&self, state: &AnyState) -> Vec<Piece> {
        let Some(state) = state.as_ondulo() else { return Vec::new() };
        let modules = (1..).zip(state.knowledge().modules()).zip(state.placed());
        let pieces = modules.filter_map(|((number, module), placed)| {
            let (name, is_placed) = (module.to_string(), placed.is_some());
            Some(Piece { number, name, is_placed, scene: module.draw()? })
        });
        pieces.collect()
    }

    /// A wave's colour would tell of the field, so every probe has the same sign.
    fn result(&self, state: &AnyState) -> Option<String> {
        let state = state.as_ondulo().filter(|_| self.is_hidden())?;
        let signs = state.events().iter().map(|event| match event {
            Event::Probed(_) => '○',
            Event::Rejected(_) => '✕',
            Event::Accepted(_) => '✓',
        });
        let (cost, performance) = (state.cost(), state.performance());
        let score = match state.ending()? {
            Ending::Won => format!("Cost {cost}, performance {performance}%"),
            Ending::GivenUp => format!("Given up at cost {cost}"),
        };
        Some(format!("{score} {}", String::from_iter(signs)).trim_end().to_owned())
    }

    fn legend(&self, state: &AnyState) -> Option<&'static str> {
        (!state.as_ondulo()?.knowledge().signals().is_empty()).then_some(
            "At a port, * marks a return, and a small letter joins the two ends of a wave. \
             A capital is the initial of a colour, with K for black.",
        )
    }

    fn name_of(&self, place: Place) -> String {
        place_name(place)
    }

    fn has_score(&self) -> bool {
        self.is_hidden()
    }

    fn last_result(&self, state: &AnyState) -> Option<String> {
        let state = state.as_ondulo().filter(|state| state.ending().is_none())?;
        Some(match state.events().last()? {
            Event::Probed(signal) if signal.is_return() => {
                format!("{}: the wave came back {}.", signal.entry(), signal.tint())
            }
            Event::Probed(signal) => {
                format!(
                    "{}: the wave left at {}, {}.",
                    signal.entry(),
                    signal.exit(),
                    signal.tint()
                )
            }
            event => format!("That is not the field. It cost {}.", event.cost()),
        })
    }

    fn panel(&self, state: &AnyState) -> Vec<Row> {
        let Some(state) = state.as_ondulo() else { return Vec::new() };
        let (mut panel, is_open) = (Vec::new(), state.ending().is_none());
        if self.is_hidden() && is_open {
            panel.push(heading(format!("Cost {}, worth {}%", state.cost(), state.performance())));
        }
        let modules = state.knowledge().modules().into_iter().zip(state.placed());
        for (number, (module, placed)) in (1..).zip(modules).filter(|_| is_open) {
            let place = placed.map_or("to find".to_owned(), |placed| placed.at().to_string());
            let (colour, text) = (module.colour().tint().into(), format!("{module}: {place}"));
            panel.push(Row { number: Some(number), colour: Some(colour), text, ..Row::default() });
        }
        let given = self.given().signals().iter().map(|&signal| Event::Probed(signal));
        let events: Vec<Event> = given.chain(state.events().iter().copied()).collect();
        if !events.is_empty() {
            panel.push(heading("Signals, latest first"));
        }
        panel.extend(events.into_iter().rev().map(event_row));
        panel
    }

    fn hint_background(&self, state: &AnyState) -> Option<(Scene, &'static str)> {
        let knowledge = state.as_ondulo()?.knowledge();
        Some((knowledge.draw_likelihoods(&knowledge.infer()), "Bolder cells are likelier."))
    }

    fn has_review(&self, state: &AnyState) -> bool {
        state.as_ondulo().is_some_and(|state| !state.events().is_empty())
    }

    fn review(&self, state: &AnyState, limits: &Limits<'_>) -> Vec<Row> {
        let stop = || limits.should_stop();
        let turns = state.as_ondulo().map(|state| state.review_until(&stop));
        let Some(Ok(turns)) = turns else { return Vec::new() };
        let Ok(steps) = ondulo_review::steps(self.given(), &turns, &stop) else {
            return Vec::new();
        };
        let mut rows =
            vec![Row { cells: vec!["fields".into(), "advice".into()], ..heading("Review") }];
        rows.extend(turns.iter().map(turn_row));
        rows.extend([Row::default(), heading("What each move showed")]);
        rows.extend((1..).zip(&steps).map(|(number, step)| Row {
            text: format!("{number}. {}", step.text()),
            ..Row::default()
        }));
        rows
    }
}

fn heading(text: impl Into<String>) -> Row {
    Row { is_heading: true, text: text.into(), ..Row::default() }
}

fn event_row(event: Event) -> Row {
    let Event::Probed(signal) = event else {
        return Row { text: ondulo_words::event(event), ..Row::default() };
    };
    let text = format!("{signal}{}", if signal.is_return() { ", return" } else { "" });
    Row { colour: Some(signal.tint().into()), text, ..Row::default() }
}

fn turn_row(turn: &Reviewed) -> Row {
    let advice = match turn.advice() {
        _ if turn.followed_advice() => "same".to_owned(),
        Some(Advice::Probe(port)) => port.to_string(),
        Some(Advice::Submit(_)) => "submit".to_owned(),
        None => String::new(),
    };
    Row { cells: vec![turn.fields().to_string(), advice], ..event_row(turn.event()) }
}
