//! A page of text over the game: the help, or a panel that is too long.

use quadrille::controls::Key;
use quadrille::grid::Dir;

use super::command::Command;
use super::text::{self, BAR, Paragraph};
use crate::output::Look;

#[derive(Default)]
pub(super) struct Pager {
    top: usize,
    height: usize,
}

impl Pager {
    /// Scrolls, and says whether the page stays open.
    pub(super) fn handle(&mut self, command: Command) -> bool {
        let step = match command {
            Command::Page(dir) => dir.delta().0 * self.height as isize,
            Command::Key(Key::Select) => self.height as isize,
            Command::Arrow(dir) => dir.delta().0,
            Command::Wheel(dir @ (Dir::Up | Dir::Down)) => dir.delta().0 * 3,
            Command::Key(_) | Command::Escape | Command::Tab | Command::Press(..) => return false,
            _ => 0,
        };
        self.top = self.top.saturating_add_signed(step);
        true
    }

    pub(super) fn draw(
        &mut self,
        page: &[Paragraph],
        (width, height): (usize, usize),
        look: Look,
    ) -> Vec<String> {
        let lines = text::wrap(page, width.min(100), look);
        self.height = height.saturating_sub(1).max(1);
        self.top = self.top.min(lines.len().saturating_sub(self.height));
        let more = if self.top + self.height < lines.len() { "more below " } else { "" };
        let mut rows: Vec<String> = lines.into_iter().skip(self.top).collect();
        rows.resize(self.height, String::new());
        rows.push(look.paint(BAR, text::bar(" Esc back  arrows scroll", more, width, look)));
        rows
    }
}
