//! The editor: a draft, its history, and what is in the setter's hand.

mod show;

use quadrille_core::controls::{Button, Key, place_at};
use quadrille_core::{Board, Document, IllegalMove};
use quadrille_generator::ClueSymmetry;
use quadrille_grid::{Cell, Dir, Place};

use super::clues::{Clues, Edited, Form, Hand, symmetry};
use super::draft::Draft;
use super::findings::{Findings, Progress, Standing};
use super::input::Edit;
use crate::jobs::capitalised;
use crate::session::aim::Aim;
use crate::session::pointer::{Drag, cursor_along};
use crate::session::{Message, Position};

/// The history is cut to about so many cells, and to no fewer than ten drafts.
const MOST_CELLS_KEPT: usize = 1_000_000;

/// The last change, if more typing would be part of it.
#[derive(Debug, PartialEq, Eq)]
enum Last {
    Typed,
    /// The title or the author, by its key.
    Named(String),
}

/// One draft that is being edited.
#[derive(Debug)]
pub struct Editor {
    draft: Draft,
    /// The drafts before each change, and those after each undo.
    past: Vec<Draft>,
    future: Vec<Draft>,
    hand: Hand,
    last: Option<Last>,
    drag: Option<(Drag, Option<Aim>)>,
    message: Option<Message>,
    findings: Option<Findings>,
    /// What was last known to be forced. After a small edit it stays, or the board would flicker.
    forced: Option<Board>,
    step: Option<usize>,
}

impl Editor {
    /// Starts to edit `draft`.
    pub fn new(draft: Draft) -> Editor {
        let (cursor, symmetry) = (Cell::new(0, 0).into(), ClueSymmetry::None);
        Editor {
            draft,
            past: Vec::new(),
            future: Vec::new(),
            hand: Hand { cursor, tool: 0, symmetry, typed: String::new() },
            last: None,
            drag: None,
            message: None,
            findings: None,
            forced: None,
            step: None,
        }
    }

    /// The draft as it stands.
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// What [`inspect`](super::inspect) and [`complete`](super::complete) take. The findings hold
    /// for as long as it stays the same.
    pub fn task(&self) -> String {
        self.draft.to_judge(Form::Draft).to_json()
    }

    /// The symmetry that edits are repeated by.
    pub fn symmetry(&self) -> ClueSymmetry {
        self.hand.symmetry
    }

    /// The puzzle as it is judged, with its solution once it is known to have only one.
    pub fn puzzle(&self) -> Document {
        let unique = self.findings.as_ref().filter(|it| it.standing == Standing::Unique);
        self.draft.file(Form::Puzzle, unique.and_then(|it| it.forced.as_ref()))
    }

    /// Takes findings, unless they are for another draft.
    pub fn show(&mut self, findings: Findings) {
        if findings.task == self.task() {
            if findings.progress >= Progress::Overlaid {
                self.forced.clone_from(&findings.forced);
            }
            self.findings = Some(findings);
        }
    }

    /// Does what the setter asked, or else leaves a message that says why not.
    pub fn handle(&mut self, edit: Edit) {
        if !matches!(edit, Edit::Key(Key::Number(_) | Key::Letter('?'))) {
            self.hand.typed.clear();
        }
        if !matches!(edit, Edit::DragTo(_)) {
            self.message = None;
        }
        let may_move_all = matches!(
            edit,
            Edit::Rotate
                | Edit::Mirror
                | Edit::Resize(..)
                | Edit::Replace(_)
                | Edit::Undo
                | Edit::Redo
                | Edit::Key(Key::Letter('u' | 'r'))
        );
        self.carry_out(edit);
        if may_move_all && self.findings.is_none() {
            self.forced = None;
        }
    }

    fn carry_out(&mut self, edit: Edit) {
        match edit {
            Edit::Key(Key::Letter('u')) | Edit::Undo => self.go_back(true),
            Edit::Key(Key::Letter('r')) | Edit::Redo => self.go_back(false),
            Edit::Key(key) => self.press(key),
            Edit::EndNumber => {}
            Edit::MoveCursor(dir, count) => {
                let takes_cursor = |place| self.draft.clues.takes_cursor(place);
                self.hand.cursor = cursor_along(&takes_cursor, self.hand.cursor, dir, count);
            }
            Edit::PressAt(button, at) => self.begin_drag(button, at),
            Edit::DragTo(to) => {
                if let Some((drag, Some(aim))) = &mut self.drag {
                    drag.follow(aim, to);
                }
            }
            Edit::Release => {
                if let Some((drag, _)) = self.drag.take() {
                    let (path, button) = drag.parts();
                    self.change(|clues, hand| clues.drag(hand, path, button));
                }
            }
            Edit::CancelDrag => self.drag = None,
            Edit::ChooseTool(tool) if tool < self.draft.clues.toolbox().tools.len() => {
                self.hand.tool = tool;
            }
            Edit::ChooseSymmetry(at) if at < self.draft.clues.toolbox().symmetries.len() => {
                self.hand.symmetry = super::pencil::SYMMETRIES[at].0;
            }
            Edit::ChooseTool(_) | Edit::ChooseSymmetry(_) => {}
            Edit::Set(key, text) if ["title", "author"].contains(&&*key) => self.name(key, text),
            Edit::Set(key, value) => self.change(|clues, _| clues.set(&key, &value)),
            Edit::Resize(side, by) => self.change(|clues, _| clues.resize(side, by.into())),
            Edit::Rotate => self.change(|it, _| it.transform(symmetry(Dir::Right, Dir::Down))),
            Edit::Mirror => self.change(|it, _| it.transform(symmetry(Dir::Up, Dir::Left))),
            Edit::Replace(clues) => self.replace(&clues),
            Edit::ShowStep(step) => self.step = step,
        }
    }

    /// A number that is typed on takes the place of its first digits, in the history too.
    fn press(&mut self, key: Key) {
        let goes_on = !self.hand.typed.is_empty() && self.last == Some(Last::Typed);
        let before = self.past.last().filter(|_| goes_on).unwrap_or(&self.draft).clues.clone();
        let has_changed = self.change_from(before, |clues, hand| clues.press(hand, key));
        if has_changed && goes_on {
            self.past.pop();
        }
        self.last = (has_changed || goes_on).then_some(Last::Typed);
    }

    fn begin_drag(&mut self, button: Button, at: Position) {
        let targets = self.draft.clues.aim(&mut self.hand, at);
        self.drag = Aim::press(targets, button, at).map(|(aim, click)| {
            let mut drag = Drag::new(button);
            drag.extend(click);
            let under = place_at(click).filter(|&place| self.draft.clues.takes_cursor(place));
            self.hand.cursor = under.unwrap_or(self.hand.cursor);
            (drag, aim)
        });
    }

    fn name(&mut self, key: String, text: String) {
        if self.last != Some(Last::Named(key.clone())) {
            self.record();
        }
        match text.is_empty() {
            true => _ = self.draft.about.remove(&key),
            false => self.draft.about.set(&key, text),
        }
        self.last = Some(Last::Named(key));
    }

    fn replace(&mut self, text: &str) {
        let read = Document::parse(text).and_then(Draft::from_document);
        match read.ok().filter(|it| it.genre.info() == self.draft.genre.info()) {
            Some(other) => _ = self.accept(other.clues),
            None => self.refuse(&IllegalMove::new("those are not clues of this genre")),
        }
    }

    fn change(&mut self, edit: impl FnOnce(&mut dyn Clues, &mut Hand) -> Edited) {
        self.change_from(self.draft.clues.clone(), edit);
    }

    /// Says whether the draft has changed.
    fn change_from(
        &mut self,
        mut clues: Box<dyn Clues>,
        edit: impl FnOnce(&mut dyn Clues, &mut Hand) -> Edited,
    ) -> bool {
        match edit(&mut *clues, &mut self.hand).and_then(|()| clues.draw(None)) {
            Ok(_) => self.accept(clues),
            Err(why) => {
                self.refuse(&why);
                false
            }
        }
    }

    fn accept(&mut self, clues: Box<dyn Clues>) -> bool {
        if clues.write(Form::Draft).to_json() == self.draft.clues.write(Form::Draft).to_json() {
            return false;
        }
        self.record();
        let mut about = self.draft.about.clone();
        about.remove("difficulty");
        if about.remove("solution").is_some() {
            let text = "The clues have changed, so the file’s solution no longer counts.";
            self.message = Some(Message::Info(text.to_owned()));
        }
        self.become_draft(Draft { about, clues, genre: self.draft.genre });
        true
    }

    fn refuse(&mut self, why: &IllegalMove) {
        self.hand.typed.clear();
        self.message = Some(Message::Refusal(capitalised(why) + "."));
    }

    fn record(&mut self) {
        self.last = None;
        self.future.clear();
        self.past.push(self.draft.clone());
        let most = (MOST_CELLS_KEPT / self.draft.clues.size().area()).max(10);
        self.past.drain(..self.past.len().saturating_sub(most));
    }

    fn go_back(&mut self, is_undo: bool) {
        let (from, to) = match is_undo {
            true => (&mut self.past, &mut self.future),
            false => (&mut self.future, &mut self.past),
        };
        let Some(draft) = from.pop() else { return };
        to.push(self.draft.clone());
        self.become_draft(draft);
    }

    fn become_draft(&mut self, draft: Draft) {
        (self.draft, self.last, self.drag) = (draft, None, None);
        let task = self.task();
        if self.findings.take_if(|it| it.task != task).is_some() {
            self.step = None;
        }
        let (clues, size) = (&self.draft.clues, self.draft.clues.size());
        if let (Place::Cell(cell), false) = (self.hand.cursor, clues.takes_cursor(self.hand.cursor))
        {
            let (row, col) = (cell.row().min(size.rows() - 1), cell.col().min(size.cols() - 1));
            self.hand.cursor = Cell::new(row, col).into();
        }
        if self.hand.symmetry == ClueSymmetry::QuarterTurn && size.rows() != size.cols() {
            self.hand.symmetry = ClueSymmetry::None;
        }
    }
}
