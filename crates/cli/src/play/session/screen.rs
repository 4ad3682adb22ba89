//! The game's screen: a heading, the board, a panel beside or below it, and a row of keys.

use quadrille::Scene;
use quadrille::controls::Key;
use quadrille::scene::{Highlight, Item};

use super::{Page, Session};
use crate::output::Look;
use crate::play::command::{Command, Spot};
use crate::play::help;
use crate::play::playable::Playable;
use crate::play::text::{self, BAD, BAR, GOOD, Paragraph, STRONG};

const SMALLEST: Spot = (20, 6);
const NARROWEST_PANEL: usize = 24;
/// A panel is squeezed this far beside a board that would scroll with the panel below it.
const SQUEEZED_PANEL: usize = 10;
const FEWEST_ROWS_BELOW: usize = 3;
const WIDEST_PANEL: usize = 60;
const GUTTER: usize = 2;
/// More broken rules than this are only counted.
const FAULTS_LISTED: usize = 5;

impl<P: Playable> Session<'_, P> {
    pub(super) fn draw(&mut self, size @ (width, height): Spot, look: Look) -> Vec<String> {
        if width < SMALLEST.0 || height < SMALLEST.1 {
            self.window = Default::default();
            return text::wrap(&[Paragraph::plain("Too small to play. q quits.")], width, look);
        }
        let panel = match self.page {
            Some((Page::Help, _)) => help::page(self.save, self.game.puzzle().bindings(), look),
            _ => self.panel(look),
        };
        if let Some((_, pager)) = &mut self.page {
            return pager.draw(&panel, size, look);
        }
        let body = self.body(&panel, (width, height - 2), look);
        let foot = self.foot(size, look);
        [self.heading(width, look)].into_iter().chain(body).chain([foot]).collect()
    }

    fn body(&mut self, panel: &[Paragraph], (width, height): Spot, look: Look) -> Vec<String> {
        // Cells never narrow: the cursor needs its room, and the board scrolls instead.
        let picture =
            look.terminal.with_max_width(usize::MAX).with_coordinates(true).draw(&self.scene());
        let beside = width.saturating_sub(picture.width() + GUTTER).min(WIDEST_PANEL);
        let focus = self.cursor.centre();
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

    fn scene(&self) -> Scene {
        let (puzzle, state) = (self.game.puzzle(), self.game.state());
        if self.ending.is_some() {
            return puzzle.draw_ending(state);
        }
        let preview = self.preview();
        let hint = self.hint.as_ref().filter(|_| preview.is_none());
        let of_hint = hint.and_then(|hint| hint.scene.clone());
        let mut scene = of_hint.unwrap_or_else(|| puzzle.draw(preview.as_ref().unwrap_or(state)));
        if let Some(hint) = hint {
            scene.extend(hint.marks.iter().map(|&(place, why)| Item::Highlight(place, why)));
        } else if self.shows_faults && preview.is_none() {
            let places = self.report.violations().iter().flat_map(|fault| fault.places());
            scene.highlight(places.copied(), Highlight::Fault);
        }
        scene.highlight([self.cursor], Highlight::Cursor);
        scene
    }

    /// The most urgent comes first, since a small screen shows only the start.
    fn panel(&self, look: Look) -> Vec<Paragraph> {
        let banner = if self.report.is_solved() { GOOD.invert() } else { STRONG };
        let mut panel = Vec::from_iter(self.ending.iter().map(|text| Paragraph::new(banner, text)));
        if let Some(step) = &self.unconfirmed {
            let question = format!("{}? Enter confirms, Esc cancels.", text::capitalised(step));
            panel.push(Paragraph::new(STRONG, question));
        }
        panel.extend(self.message.clone());
        if let Some(hint) = &self.hint {
            let offer = if hint.moves.is_empty() { "" } else { " (h plays it)" };
            panel.push(Paragraph::plain(format!("{}{offer}", hint.text)));
        } else if self.thinking.is_some() {
            panel.push(Paragraph::plain("Looking for a hint… Esc stops."));
        } else if self.shows_faults && self.ending.is_none() {
            let faults = self.report.violations();
            panel.extend(faults.iter().take(FAULTS_LISTED).map(|fault| Paragraph::new(BAD, fault)));
            if faults.len() > FAULTS_LISTED {
                panel.push(Paragraph::new(
                    BAD,
                    format!("And {} more.", faults.len() - FAULTS_LISTED),
                ));
            }
        }
        let own = match &self.review[..] {
            [] => self.game.puzzle().panel(self.game.state(), look),
            review => review.to_vec(),
        };
        if !panel.is_empty() && !own.is_empty() {
            panel.push(Paragraph::default());
        }
        panel.into_iter().chain(own).collect()
    }

    fn heading(&self, width: usize, look: Look) -> String {
        let arrows = if look.ascii { ['^', '>', 'v', '<'] } else { ['↑', '→', '↓', '←'] };
        let hidden: String = self.window.hidden_sides().map(|dir| arrows[dir as usize]).collect();
        let scoring = if self.save.practice { "practice" } else { "scored" };
        let status = [
            self.game.puzzle().has_score().then(|| scoring.to_owned()),
            self.rules_out.then(|| "ruling out".to_owned()),
            (!hidden.is_empty()).then(|| format!("more {hidden}")),
            Some(match self.ending {
                None => self.game.puzzle().name_of(self.cursor),
                Some(_) if self.report.is_solved() => "SOLVED".to_owned(),
                Some(_) => "over".to_owned(),
            }),
        ];
        let status = status.into_iter().flatten().collect::<Vec<_>>().join("  ") + " ";
        let style = if self.report.is_solved() { GOOD.invert() } else { BAR };
        look.paint(style, text::bar(&format!(" {}", self.save.name()), &status, width, look))
    }

    /// As many keys as fit, each of which can be clicked.
    fn foot(&mut self, (width, height): Spot, look: Look) -> String {
        let mut keys = vec![("?", "help"), ("q", "quit")];
        if self.unconfirmed.is_some() {
            keys = vec![("Enter", "confirm"), ("Esc", "cancel")];
        } else if self.ending.is_some() {
            keys.push(("m", "menu"));
        } else {
            let is_short = |(key, meaning): &&(&str, &str)| key.len() + meaning.len() < 20;
            keys.extend(self.game.puzzle().bindings().iter().take_while(is_short).take(4));
            keys.extend(
                [("u", "undo")].into_iter().chain(self.gives_hints().then_some(("h", "hint"))),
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
