//! Ondulo's panel, advisor and review.

use quadrille::Report;
use quadrille::grid::Place;
use quadrille::ondulo::{self, Advice, Ending, Event, Move, Ondulo, Placement, Port, State};
use quadrille::scene::Highlight;

use super::playable::{Hint, Playable, Stop};
use super::text::{Paragraph, STRONG};
use crate::output::{Look, counted};

impl Playable for Ondulo {
    fn largest_number(&self) -> u32 {
        0
    }

    fn hint(&self, state: &State, _: Stop<'_>) -> Hint<Move> {
        match Ondulo::hint(self, state) {
            ondulo::Hint::Mistakes(placements) => {
                let names: Vec<String> =
                    placements.iter().map(|it| it.module().to_string()).collect();
                let cells = placements.into_iter().flat_map(Placement::covered_cells);
                Hint::new(format!("Misplaced: the {}.", names.join(", the ")))
                    .mark(cells.map(Place::Cell), Highlight::Fault)
            }
            ondulo::Hint::Step(step) => advice(state, step),
            _ => Hint::new("No field fits these signals."),
        }
    }

    fn ending(&self, state: &State, report: &Report) -> Option<String> {
        let (cost, performance) = (state.cost(), state.performance());
        match (state.ending(), report.is_solved()) {
            (Some(Ending::GivenUp), _) => Some("You gave up. This is the field.".to_owned()),
            (_, true) if self.is_hidden() => {
                Some(format!("Solved! Cost {cost}, performance {performance}%."))
            }
            (_, solved) => solved.then(|| "Solved! The modules fit every signal.".to_owned()),
        }
    }

    fn name_of(&self, place: Place) -> String {
        let port = if let Place::Edge(edge) = place { Port::at(edge) } else { None };
        port.map_or_else(|| place.to_string(), |port| port.to_string())
    }

    fn has_score(&self) -> bool {
        self.is_hidden()
    }

    fn outcome(&self, state: &State) -> Option<String> {
        match state.events().last().filter(|_| state.ending().is_none())? {
            Event::Probed(signal) if signal.is_return() => {
                Some(format!("{}: the wave came back {}.", signal.entry(), signal.tint()))
            }
            Event::Probed(signal) => {
                let (entry, exit) = (signal.entry(), signal.exit());
                Some(format!("{entry}: the wave left at {exit}, {}.", signal.tint()))
            }
            event => Some(format!("That is not the field. It cost {}.", event.cost())),
        }
    }

    fn panel(&self, state: &State, look: Look) -> Vec<Paragraph> {
        let mut panel = Vec::new();
        if self.is_hidden() && state.ending().is_none() {
            let cost = format!("Cost {}, worth {}%", state.cost(), state.performance());
            panel.push(Paragraph::new(STRONG, cost));
        }
        let modules = state.knowledge().modules().into_iter().zip(state.placed());
        for (number, (module, placed)) in (1..).zip(modules).filter(|_| state.ending().is_none()) {
            let swatch = look.terminal.swatch(module.colour().tint().into());
            let whereabouts = placed.map_or("to find".to_owned(), |placed| placed.at().to_string());
            panel.push(Paragraph::painted(format!("{number} {swatch} {module}: {whereabouts}")));
        }
        let given = self.given().signals().iter().map(|&signal| Event::Probed(signal));
        let events: Vec<Event> = given.chain(state.events().iter().copied()).collect();
        if !events.is_empty() {
            panel.push(Paragraph::new(STRONG, "Signals, latest first"));
        }
        panel.extend(events.into_iter().rev().map(|event| Paragraph::painted(entry(event, look))));
        panel
    }

    fn review(&self, state: &State, look: Look, stop: Stop<'_>) -> Vec<Paragraph> {
        let heading = format!("{:<22}{:>8} advice", "Review", "fields");
        let turns = state.review().take_while(|_| !stop()).map(|turn| {
            let advice = match turn.advice() {
                _ if turn.followed_advice() => "same".to_owned(),
                Some(Advice::Probe(port)) => port.to_string(),
                Some(_) => "submit".to_owned(),
                None => String::new(),
            };
            let entry = entry(turn.event(), look);
            let gap = 22usize.saturating_sub(textwrap::core::display_width(&entry));
            Paragraph::painted(format!("{entry}{:gap$}{:>8} {advice}", "", turn.fields()))
        });
        let heading = (!state.events().is_empty()).then(|| Paragraph::new(STRONG, heading));
        heading.into_iter().chain(turns).collect()
    }
}

/// The advisor's move, over a map of where the modules are likely to be.
fn advice(state: &State, step: Move) -> Hint<Move> {
    let inference = state.knowledge().infer();
    let fitting = counted(inference.fields(), "field");
    let text = format!("Advice: {step}. Still possible: {fitting}; darker cells are likelier.");
    let port = if let Move::Probe(port) = step { Some(port.edge().into()) } else { None };
    let scene = Some(state.knowledge().draw_likelihoods(&inference));
    Hint { scene, moves: vec![step], ..Hint::new(text) }.mark(port, Highlight::Conclusion)
}

/// One line of the history.
fn entry(event: Event, look: Look) -> String {
    match event {
        Event::Probed(signal) => {
            let swatch = look.terminal.swatch(signal.tint().into());
            format!("{swatch} {signal}{}", if signal.is_return() { ", return" } else { "" })
        }
        Event::Rejected(_) => "wrong submission".to_owned(),
        Event::Accepted(_) => "right submission".to_owned(),
    }
}
