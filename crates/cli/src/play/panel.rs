//! The words beside the board.

use quadrille::session::{Message, Row, View};
use textwrap::core::display_width;

use super::text::{BAD, GOOD, PLAIN, Paragraph, STRONG};
use crate::output::Look;

/// More broken rules than this are only counted.
const FAULTS_LISTED: usize = 5;
/// In a table, the widths of the text and of the first cell.
const COLUMNS: (usize, usize) = (22, 8);

/// The most urgent comes first, since a small screen shows only the start.
pub(super) fn paragraphs(view: &View, notice: Option<&Paragraph>, look: Look) -> Vec<Paragraph> {
    let banner = if view.is_solved { GOOD.invert() } else { STRONG };
    let mut panel = Vec::from_iter(view.ending.iter().map(|text| Paragraph::new(banner, text)));
    let question = |text| Paragraph::new(STRONG, format!("{text} Enter confirms, Esc cancels."));
    panel.extend(view.question.iter().map(question));
    panel.extend(notice.cloned());
    panel.extend(view.message.iter().map(|message| {
        let style = match message {
            Message::Refusal(_) => BAD,
            Message::Result(_) => STRONG,
            _ => PLAIN,
        };
        Paragraph::new(style, message.text())
    }));
    if let Some(hint) = &view.hint {
        let offer = if hint.can_be_played { " (h plays it)" } else { "" };
        panel.push(Paragraph::plain(format!("{}{offer}", hint.text)));
    } else if view.is_thinking {
        panel.push(Paragraph::plain("Looking for a hint… Esc stops."));
    }
    // A cell has room for only a few of its notes.
    if (view.is_noting_candidates || view.is_ruling_out) && !view.cursor_text.is_empty() {
        panel.push(Paragraph::plain(format!("{}: {}", view.cursor_name, view.cursor_text)));
    }
    panel.extend(view.faults.iter().take(FAULTS_LISTED).map(|fault| Paragraph::new(BAD, fault)));
    if let more @ 1.. = view.faults.len().saturating_sub(FAULTS_LISTED) {
        panel.push(Paragraph::new(BAD, format!("And {more} more.")));
    }
    if !panel.is_empty() && !view.panel.is_empty() {
        panel.push(Paragraph::default());
    }
    panel.extend(view.panel.iter().map(|it| row(it, look)));
    panel
}

fn row(row: &Row, look: Look) -> Paragraph {
    let number = row.number.map(|number| format!("{number} "));
    let swatch = row.colour.map(|colour| look.terminal.swatch(colour) + " ");
    let mut line: String = number.into_iter().chain(swatch).chain([row.text.clone()]).collect();
    if let [first, rest @ ..] = &row.cells[..] {
        let (gap, width) = (COLUMNS.0.saturating_sub(display_width(&line)), COLUMNS.1);
        line += &format!("{:gap$}{first:>width$} {}", "", rest.join(" "));
    }
    if row.is_heading { Paragraph::new(STRONG, line) } else { Paragraph::painted(line) }
}
