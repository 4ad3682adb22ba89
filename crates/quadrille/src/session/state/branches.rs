//! Moves that are tried, and then kept or dropped together.

use quadrille_core::{Board, Document, Game, Mark, Value};
use quadrille_grid::Place;

use super::Session;
use crate::AnyPuzzle;
use crate::session::input::Effect;
use crate::session::saved;

/// In a saved game, how many turns each open branch has, the outermost first.
const KEY: &str = "branches";

/// The open branches, each inside the one before.
#[derive(Clone, Debug, Default)]
pub(super) struct Branches {
    /// How many turns stood when each began.
    starts: Vec<usize>,
    /// The board when the first began.
    before: Option<Board>,
}

impl Branches {
    /// A branch that the moves of `document` cannot hold counts as kept.
    pub(super) fn resume(game: &Game<AnyPuzzle>, document: &Document) -> Branches {
        let (Some(Value::List(lengths)), Some(_)) =
            (saved::get(document, KEY), game.state().as_pencil())
        else {
            return Branches::default();
        };
        let start = |length: &Value| match *length {
            Value::Integer(length) => game.undo_count().checked_sub(length.try_into().ok()?),
            _ => None,
        };
        let mut starts: Vec<usize> = lengths.iter().filter_map(start).collect();
        starts.sort_unstable();
        let before = starts.first().and_then(|first| {
            let mut earlier = game.clone();
            earlier.undo_turns(game.undo_count() - first);
            earlier.state().as_pencil().cloned()
        });
        Branches { starts, before }
    }

    /// Adds those that lie within the last `exact` turns, which `document` holds singly.
    pub(super) fn save(&self, document: &mut Document, game: &Game<AnyPuzzle>, exact: usize) {
        let lengths = self.starts.iter().map(|start| game.undo_count() - start);
        let lengths: Vec<Value> =
            lengths.filter(|&it| it <= exact).map(|it| Value::Integer(it as i64)).collect();
        saved::add(document, (!lengths.is_empty()).then_some((KEY, Value::List(lengths))));
    }

    pub(super) fn count(&self) -> usize {
        self.starts.len()
    }

    pub(super) fn is_at_start(&self, game: &Game<AnyPuzzle>) -> bool {
        self.starts.last().is_some_and(|&start| start == game.undo_count())
    }

    /// Where `board` has a mark that was made in a branch.
    pub(super) fn tried(&self, board: &Board) -> impl Iterator<Item = Place> {
        let changed = self.before.iter().flat_map(|before| before.differences(board));
        changed.filter(|&place| board.get(place) != Mark::Undecided)
    }

    /// Ends the latest, and gives its start.
    fn end(&mut self) -> Option<usize> {
        let start = self.starts.pop();
        self.before.take_if(|_| self.starts.is_empty());
        start
    }
}

const NO_BRANCH: &str = "No branch is open.";

impl Session {
    pub(super) fn start_branch(&mut self) {
        let Some(board) = self.game.state().as_pencil() else {
            return self.say("This game has no branches.");
        };
        self.branches.before.get_or_insert_with(|| board.clone());
        self.branches.starts.push(self.game.undo_count());
        self.say("Try some moves, then keep the branch or drop it.");
        self.effects.push(Effect::Save);
    }

    pub(super) fn keep_branch(&mut self) {
        if self.branches.end().is_none() {
            return self.say(NO_BRANCH);
        }
        self.say("The branch is kept.");
        self.effects.push(Effect::Save);
    }

    pub(super) fn drop_branch(&mut self) {
        let Some(start) = self.branches.end() else { return self.say(NO_BRANCH) };
        self.game.undo_turns(self.game.undo_count() - start);
        self.changed();
        self.say("The branch is dropped.");
    }
}
