//! The game's screen: a heading, the board, a panel beside or below it, and a row of keys.

use std::ops::Range;

use quadrille::controls::Key;
use quadrille::session::{Scoring, Session, View};

use super::command::{Command, Spot};
use super::pager::Pager;
use super::text::{self, BAR, GOOD, Paragraph};
use super::window::Window;
use super::{help, panel};
use crate::output::Look;

const SMALLEST: Spot = (20, 6);
const NARROWEST_PANEL: usize = 24;
/// A panel is squeezed this far beside a board that would scroll with the panel below it.
const SQUEEZED_PANEL: usize = 10;
const FEWEST_ROWS_BELOW: usize = 3;
const WIDEST_PANEL: usize = 60;
const GUTTER: usize = 2;

/// What can be shown over the game.
#[derive(Clone, Copy)]
pub(super) enum Page {
    Help,
    Panel,
}

pub(super) struct Screen {
    pub(super) window: Window,
    /// The terminal's own message, which shows until the next key or click.
    pub(super) notice: Option<Paragraph>,
    page: Option<(Page, Pager)>,
    /// The row of keys at the foot, and what a click on each part of it means.
    buttons: (usize, Vec<(Range<usize>, Command)>),
}

impl Screen {
    pub(super) fn new(notice: Option<Paragraph>) -> Screen {
        Screen { window: Window::default(), notice, page: None, buttons: (0, Vec::new()) }
    }

    pub(super) fn open(&mut self, page: Page) {
        self.page = Some((page, Pager::default()));
    }

    pub(super) fn has_page(&self) -> bool {
        self.page.is_some()
    }

    pub(super) fn scroll_or_close_page(&mut self, command: Command) {
        self.page.take_if(|(_, pager)| !pager.handle(command));
    }

    pub(super) fn button_at(&self, (x, y): Spot) -> Option<Command> {
        let (row, buttons) = &self.buttons;
        buttons.iter().find(|(xs, _)| y == *row && xs.contains(&x)).map(|&(_, command)| command)
    }

    pub(super) fn draw(
        &mut self,
        session: &Session,
        size @ (width, height): Spot,
        look: Look,
    ) -> Vec<String> {
        if width < SMALLEST.0 || height < SMALLEST.1 {
            self.window = Window::default();
            return text::wrap(&[Paragraph::plain("Too small to play. q quits.")], width, look);
        }
        let view = session.view();
        let panel = match self.page {
            Some((Page::Help, _)) => help::page(&session.rules(), &view.bindings, look),
            _ => panel::paragraphs(&view, self.notice.as_ref(), look),
        };
        if let Some((_, pager)) = &mut self.page {
            return pager.draw(&panel, size, look);
        }
        let body = self.body(&view, &panel, (width, height - 2), look);
        let foot = self.foot(&view, size, look);
        [self.heading(&view, width, look)].into_iter().chain(body).chain([foot]).collect()
    }

    fn body(
        &mut self,
        view: &View,
        panel: &[Paragraph],
        (width, height): Spot,
        look: Look,
    ) -> Vec<String> {
        // Cells never narrow: the cursor needs its room, and the board scrolls instead.
        let picture =
            look.terminal.with_max_width(usize::MAX).with_coordinates(true).draw(&view.scene);
        let beside = width.saturating_sub(picture.width() + GUTTER).min(WIDEST_PANEL);
        let focus = view.cursor.centre();
        let only_just_fits =
            height.checked_sub(picture.height()).is_some_and(|spare| spare < FEWEST_ROWS_BELOW);
        if beside >= if only_just_fits { SQUEEZED_PANEL } else { NARROWEST_PANEL } {
            let board = self.window.draw(&picture, focus, (0, 1), (picture.width(), height));
            let rows = board.into_iter().zip(fit(panel, (beside, height), look));
            return rows.map(|(board, panel)| format!("{board}{:GUTTER$}{panel}", "")).collect();
        }
        let fewest = (height / 4).clamp(1, FEWEST_ROWS_BELOW);
        let below = height.saturating_sub(picture.height()).max(fewest);
        let mut rows = self.window.draw(&picture, focus, (0, 1), (width, height - below));
        rows.extend(fit(panel, (width, below), look));
        rows
    }

    fn heading(&self, view: &View, width: usize, look: Look) -> String {
        let arrows = if look.ascii { ['^', '>', 'v', '<'] } else { ['↑', '→', '↓', '←'] };
        let hidden: String = self.window.hidden_sides().map(|dir| arrows[dir as usize]).collect();
        let status = [
            match view.scoring {
                Scoring::Scored => Some("scored".to_owned()),
                Scoring::Practice => Some("practice".to_owned()),
                _ => None,
            },
            view.is_ruling_out.then(|| "ruling out".to_owned()),
            view.is_noting_candidates.then(|| "candidates".to_owned()),
            view.branches.filter(|&count| count > 0).map(|count| format!("branch {count}")),
            (!hidden.is_empty()).then(|| format!("more {hidden}")),
            Some(match view.ending {
                None => view.cursor_name.clone(),
                Some(_) if view.is_solved => "SOLVED".to_owned(),
                Some(_) => "over".to_owned(),
            }),
        ];
        let status = status.into_iter().flatten().collect::<Vec<_>>().join("  ") + " ";
        let style = if view.is_solved { GOOD.invert() } else { BAR };
        look.paint(style, text::bar(&format!(" {}", view.title), &status, width, look))
    }

    /// As many keys as fit, each of which can be clicked.
    fn foot(&mut self, view: &View, (width, height): Spot, look: Look) -> String {
        let mut keys = vec![("?", "help"), ("q", "quit")];
        if view.question.is_some() {
            keys = vec![("Enter", "confirm"), ("Esc", "cancel")];
        } else if view.ending.is_some() {
            keys.push(("m", "menu"));
        } else {
            let is_short = |(key, meaning): &(&str, &str)| key.len() + meaning.len() < 20;
            let bindings = view.bindings.iter().map(|(key, meaning)| (&**key, &**meaning));
            keys.extend(bindings.take_while(is_short).take(4));
            keys.extend(
                [("u", "undo")]
                    .into_iter()
                    .chain((view.scoring != Scoring::Scored).then_some(("h", "hint"))),
            );
            keys.push(("r", "redo"));
        }
        let (mut row, mut buttons) = (String::new(), Vec::new());
        for (key, meaning) in keys {
            let label = format!(" {key} {meaning} ");
            if row.len() + label.len() < width {
                buttons.extend(command_of(key).map(|it| (row.len()..row.len() + label.len(), it)));
                row += &label;
            }
        }
        self.buttons = (height - 1, buttons);
        look.paint(BAR, text::bar(&row, "", width, look))
    }
}

fn command_of(key: &str) -> Option<Command> {
    match key {
        "Enter" | "Space" => Some(Command::Key(Key::Select)),
        "Del" => Some(Command::Key(Key::Erase)),
        "Esc" => Some(Command::Escape),
        _ => key.parse().ok().map(Command::letter),
    }
}

/// Exactly `height` rows of the panel. The last says if there are more.
fn fit(panel: &[Paragraph], (width, height): Spot, look: Look) -> Vec<String> {
    let mut rows = text::wrap(panel, width, look);
    if rows.len() > height && height > 1 {
        let pointer = "Tab shows the rest";
        rows[height - 1] = look.bold(if pointer.len() <= width { pointer } else { "Tab: more" });
    }
    rows.resize(height, String::new());
    rows
}
