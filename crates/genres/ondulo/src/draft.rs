//! A puzzle while it is being set.

use crate::file::{entries, table};
use crate::paper::without_spares;
use crate::random::{Dice, Purpose};
use crate::{Colour, Field, Knowledge, Module, Move, Ondulo, Port, Signal, State, Stopped};
use quadrille_core::scene::{Draw, Scene};
use quadrille_core::{Document, Genre, IllegalMove, Puzzle, Reader, Value};
use quadrille_grid::{Size, Symmetry};

/// Enough to find room for the other modules, unless there is none.
const MOST_DRAWS: u64 = 10_000;

/// Modules, of which some may be unplaced or overlap, and the signals that are to be clues.
#[derive(Clone, Debug)]
pub struct Draft(State);

impl Default for Draft {
    fn default() -> Self {
        let colours = [Colour::Red, Colour::White, Colour::Yellow, Colour::Blue];
        Self(State::new(&Knowledge::new(Module::each_shape(colours))))
    }
}

impl Draft {
    /// That of every field.
    pub const SIZE: Size = crate::geometry::FIELD;

    /// Reads the keys of a puzzle file, in which any module may lack its place.
    pub fn read(reader: &mut Reader<'_>) -> Option<Self> {
        let entries = reader.require("modules").then(|| entries(reader, "modules")).flatten();
        let (signals, entries): (Vec<Signal>, _) = (reader.list("signals"), entries?);
        let given = Knowledge::new(entries.map(|(module, _)| module)).with_signals(signals);
        Some(Self(State { placed: entries.map(|(_, placement)| placement), ..State::new(&given) }))
    }

    /// Sets those keys.
    pub fn write(&self, document: &mut Document) {
        self.on_paper().write(document);
        let modules = self.0.knowledge.modules().into_iter().zip(self.0.placed);
        document.set("modules", modules.map(|(it, at)| table(it, at)).collect::<Value>());
    }

    /// The signals without the field, as a solver has them.
    pub fn on_paper(&self) -> Ondulo {
        let known = &self.0.knowledge;
        Ondulo::from_signals(known.modules(), known.signals().iter().copied())
    }

    /// The modules and the signals.
    pub fn state(&self) -> &State {
        &self.0
    }

    /// The modules as a field.
    ///
    /// # Errors
    ///
    /// Unless all are placed and none overlaps another.
    pub fn field(&self) -> Result<Field, IllegalMove> {
        self.0.field()
    }

    /// The board, with the path of each signal once there is a field.
    pub fn draw(&self) -> Scene {
        match self.field() {
            Ok(field) => self.0.knowledge.draw_field(&field),
            Err(_) => self.on_paper().draw(&self.0),
        }
    }

    /// Places, turns or removes a module.
    ///
    /// # Errors
    ///
    /// If a player could not.
    pub fn play(&mut self, step: Move) -> Result<(), IllegalMove> {
        self.on_paper().play(&mut self.0, step)?;
        self.probe_again();
        Ok(())
    }

    /// Gives a module another colour.
    pub fn set_colour(&mut self, slot: usize, colour: Colour) {
        let mut modules = self.0.knowledge.modules();
        let Some(module) = modules.get_mut(slot) else { return };
        *module = Module::new(module.shape(), colour);
        self.0.placed[slot].iter_mut().for_each(|placed| placed.module = *module);
        self.set_clues(modules, self.0.knowledge.signals().to_vec());
        self.probe_again();
    }

    /// Makes a clue of the signal at `port`, or takes that clue away.
    ///
    /// # Errors
    ///
    /// If there is no field to probe.
    pub fn toggle_signal(&mut self, port: Port) -> Result<(), IllegalMove> {
        let mut signals = self.0.knowledge.signals().to_vec();
        match self.0.knowledge.signal_at(port) {
            Some(_) => signals.retain(|signal| ![signal.entry(), signal.exit()].contains(&port)),
            None => signals.push(self.field()?.probe(port)),
        }
        self.set_clues(self.0.knowledge.modules(), signals);
        Ok(())
    }

    /// Turns or mirrors it.
    pub fn transform(&mut self, symmetry: Symmetry) {
        let signals = self.0.knowledge.signals().iter().map(|it| it.transformed(symmetry));
        self.set_clues(self.0.knowledge.modules(), signals.collect());
        self.0.placed = self.0.placed.map(|placed| placed.map(|it| it.transformed(symmetry)));
    }

    /// The signals of the field that are not clues yet.
    pub fn unused_signals(&self) -> Vec<Signal> {
        let all = self.field().into_iter().flat_map(|field| field.signals());
        let is_new = |signal: &Signal| self.0.knowledge.signal_at(signal.entry()).is_none();
        all.filter(|&signal| signal == signal.undirected()).filter(is_new).collect()
    }

    /// The draft with every module placed, and with a few more signals that leave one solution.
    /// `None` if no field keeps its modules and its signals.
    ///
    /// # Errors
    ///
    /// If `stop` says so first.
    pub fn completed(&self, seed: u64, stop: &dyn Fn() -> bool) -> Result<Option<Self>, Stopped> {
        let known = &self.0.knowledge;
        let keeping_placed = |field: Field| {
            let others = field.in_order_of(known.modules()).ok()?.placements();
            Field::new(std::array::from_fn(|slot| self.0.placed[slot].unwrap_or(others[slot]))).ok()
        };
        let random = |draw| Field::random_of(known.modules(), seed.wrapping_add(draw));
        let fields = (0..MOST_DRAWS).map(random).chain(known.fields(MOST_DRAWS as usize));
        let Some(field) = fields.filter_map(keeping_placed).find(|field| known.fits(field)) else {
            return Ok(None);
        };
        let mut draft = Self(State { placed: field.placements().map(Some), ..self.0.clone() });
        let mut unused = draft.unused_signals();
        Dice::new(seed, Purpose::Paper).shuffle(&mut unused);
        let added = without_spares(known, unused, stop)?;
        draft.set_clues(known.modules(), [known.signals(), &added].concat());
        Ok(Some(draft))
    }

    /// The clues follow the field, so that a setter chooses only their ports.
    fn probe_again(&mut self) {
        let Ok(field) = self.field() else { return };
        let signals = self.0.knowledge.signals().iter().map(|it| field.probe(it.entry()));
        self.set_clues(field.modules(), signals.collect());
    }

    fn set_clues(&mut self, modules: [Module; 4], signals: Vec<Signal>) {
        let given = Knowledge::new(modules).with_signals(signals);
        self.0 = State { placed: self.0.placed, ..State::new(&given) };
    }
}
