//! Setting an Ondulo: the modules are placed as a player places them, and a port makes a clue.

use quadrille_core::controls::{Button, Key, place_at};
use quadrille_core::scene::{Fill, Item};
use quadrille_core::{Board, Controls, Document, Genre, IllegalMove, ReadError, Reader, Scene};
use quadrille_engine::{Interrupt, Limits};
use quadrille_grid::{Dir, Place, Point, Size, Symmetry};
use quadrille_ondulo::{Colour, Draft, Ondulo, Signal};

use super::clues::{Clues, Edited, Form, Hand};
use super::complete::Completion;
use super::findings::{Findings, Standing, SuggestedChange};
use super::view::{Choice, Toolbox};
use crate::jobs::{
    CompleteOptions, Verified, capitalised, counted, ondulo_techniques, ondulo_words,
};
use crate::session::Position;
use crate::session::aim::Targets;
use crate::session::ondulo::{place_name, port_at};

const MOST_CHANGES: usize = 3;

pub(super) fn read(document: &Document) -> Result<Draft, ReadError> {
    let mut reader = Reader::for_draft(document, str::to_owned);
    let read = reader.draft(Ondulo::INFO, Draft::read);
    Ok(reader.finish(read)?.0.0)
}

fn signals(draft: &Draft) -> &[Signal] {
    draft.state().knowledge().signals()
}

impl Clues for Draft {
    fn boxed(&self) -> Box<dyn Clues> {
        Box::new(self.clone())
    }

    fn size(&self) -> Size {
        Draft::SIZE
    }

    fn write(&self, _: Form) -> Document {
        let mut document = Document::new(Ondulo::INFO.id());
        Draft::write(self, &mut document);
        document
    }

    fn keys(&self) -> Vec<&'static str> {
        vec!["modules", "signals"]
    }

    /// Signals alone are a puzzle too.
    fn unfinished(&self) -> Option<String> {
        let is_on_paper = self.state().placed() == [None; 4] && !signals(self).is_empty();
        self.field().err().filter(|_| !is_on_paper).map(|why| capitalised(why) + ".")
    }

    fn draw(&self, _: Option<&Board>) -> Result<Scene, IllegalMove> {
        Ok(Draft::draw(self))
    }

    fn toolbox(&self) -> Toolbox {
        let modules = self.state().knowledge().modules().into_iter().enumerate();
        let colours = modules.map(|(slot, module)| Choice {
            key: slot.to_string(),
            label: format!("{}: {}", slot + 1, module.shape().name().replace('-', " ")),
            value: module.colour().to_string(),
            values: Colour::ALL.iter().map(Colour::to_string).collect(),
        });
        let tip = match self.field() {
            Ok(_) => "Drag a module, or tap it to turn it. Tap an arrow to make its signal a clue.",
            Err(_) => "Tap a cell to place the next module. Drag one, or tap it to turn it.",
        };
        let bindings = [
            ("1-4", "place that module at the cursor"),
            ("Space", "at a port, add its signal or take it away"),
            ("t", "turn the module"),
            ("Shift+arrows", "move the module"),
            ("Del, right click", "remove the module"),
        ];
        Toolbox {
            tools: vec![("Module", tip)],
            pad: vec![("Turn".into(), Key::Letter('t')), ("Remove".into(), Key::Erase)],
            bindings: bindings.map(|(keys, meaning)| (keys.into(), meaning.into())).into(),
            settings: colours.collect(),
            ..Toolbox::default()
        }
    }

    fn takes_cursor(&self, place: Place) -> bool {
        self.on_paper().takes_cursor(place)
    }

    fn name_of(&self, place: Place) -> String {
        place_name(place)
    }

    fn aim(&self, _: &mut Hand, _: Position) -> Targets {
        Targets::CellsAndPorts(Draft::SIZE)
    }

    fn drag(&mut self, _: &mut Hand, path: &[Point], button: Button) -> Edited {
        if let Some(port) = path.first().and_then(|&start| port_at(place_at(start)?)) {
            return self.toggle_signal(port);
        }
        let moves = self.on_paper().drag(self.state(), path, button)?;
        moves.into_iter().try_for_each(|step| self.play(step))
    }

    fn press(&mut self, hand: &mut Hand, key: Key) -> Edited {
        match (port_at(hand.cursor), key) {
            (Some(port), Key::Select) => self.toggle_signal(port),
            (Some(_), _) => Err(IllegalMove::new("Space adds this signal, or takes it away")),
            (_, Key::Letter(letter)) if letter != 't' => {
                Err(IllegalMove::new("that key does nothing here"))
            }
            _ => self.play(self.on_paper().press(self.state(), &mut hand.cursor, key)?),
        }
    }

    fn set(&mut self, key: &str, value: &str) -> Edited {
        let refusal = || IllegalMove::new(format!("`{key}` cannot be `{value}`"));
        let (slot, colour) = key.parse().ok().zip(value.parse().ok()).ok_or_else(refusal)?;
        self.set_colour(slot, colour);
        Ok(())
    }

    fn transform(&mut self, symmetry: Symmetry) -> Edited {
        Draft::transform(self, symmetry);
        Ok(())
    }

    fn resize(&mut self, _: Dir, _: isize) -> Edited {
        Err(IllegalMove::new("an Ondulo field is always 8×8"))
    }

    /// The setter sees the field anyway, so this shows where else the signals allow a module.
    fn find_forced(&self, _: Option<&Verified>, findings: &mut Findings, _: &Limits<'_>) {
        let say = |findings: &mut Findings, text: &str| findings.sentences.push(text.to_owned());
        if findings.standing == Standing::Unique && signals(self).is_empty() {
            say(findings, "With no signal, it is a hidden field for the player to probe.");
        } else if findings.standing == Standing::Multiple
            || self.field().is_err() && findings.standing == Standing::Unique
        {
            let inference = self.state().knowledge().infer();
            let placed = self.state().placed().into_iter().flatten();
            let covered = Vec::from_iter(placed.flat_map(|it| it.covered_cells()));
            let free = Draft::SIZE.cells().filter(|cell| !covered.contains(cell));
            let heat = |cell| Item::Fill(cell, Fill::Heat(inference.likelihood(cell) as f32));
            findings.overlay.extend(free.filter(|&it| inference.likelihood(it) > 0.0).map(heat));
            say(findings, "The signals allow a module on any tinted cell.");
            let certain = inference.certain_placements().map(|it| format!("They force the {it}."));
            findings.sentences.extend(certain);
        }
    }

    fn changes(&self, _: &Verified, limits: &Limits<'_>) -> Vec<SuggestedChange> {
        let unused = self.unused_signals().into_iter().take_while(|_| !limits.should_stop());
        let changes = unused.filter_map(|signal| {
            let mut changed = self.clone();
            changed.toggle_signal(signal.entry()).ok()?;
            (changed.state().knowledge().solutions(2).len() == 1).then(|| SuggestedChange {
                text: format!("Adding the signal `{signal}` leaves exactly one solution."),
                clues: Clues::write(&changed, Form::Puzzle).to_json(),
            })
        });
        changes.take(MOST_CHANGES).collect()
    }

    fn techniques(&self) -> Vec<(&'static str, &'static str, u32)> {
        let title = |technique| ondulo_words::techniques::described(technique).0;
        (0..).zip(ondulo_techniques()).map(|(rank, it)| (it.name(), title(it), rank)).collect()
    }

    fn complete(
        &self,
        _: Document,
        options: CompleteOptions,
        limits: &Limits<'_>,
    ) -> Result<Completion, String> {
        let completed = self.completed(options.seed(), &|| limits.should_stop());
        let completed = completed.map_err(|_| limits.describe(Interrupt::Stopped))?;
        let completed = completed.ok_or("no field was found with these modules and signals")?;
        let added = signals(&completed).len() - signals(self).len();
        let text = format!("Added {}.", counted(added, "signal"));
        Ok(Completion { clues: Clues::write(&completed, Form::Puzzle).to_json(), text })
    }
}
