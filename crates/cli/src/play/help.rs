//! The page of rules and keys.

use quadrille::scene::Highlight;

use super::text::{Paragraph, STRONG};
use crate::output::Look;

const KEYS: &[(&str, &str)] = &[
    ("arrows", "move the cursor"),
    ("PgUp PgDn Home End", "move it a screenful; the wheel scrolls too"),
    ("u, r", "undo, redo"),
    ("h", "a hint; again to play it. A scored game needs --practice."),
    ("c", "say what is still to do"),
    ("e", "show or hide broken rules"),
    ("b, k, B", "try a branch; keep it, or drop it"),
    ("Tab", "the panel beside the board, in full"),
    ("m", "save and go to the menu"),
    ("q, Ctrl-C", "save and quit"),
];

pub(super) fn page(rules: &str, bindings: &[(String, String)], look: Look) -> Vec<Paragraph> {
    let mut page = paragraphs(rules);
    page.extend([Paragraph::default(), Paragraph::new(STRONG, "Keys")]);
    let keys =
        bindings.iter().map(|(key, meaning)| (&**key, &**meaning)).chain(KEYS.iter().copied());
    page.extend(keys.map(|(key, meaning)| Paragraph::plain(format!("{key:<21}{meaning}"))));
    let legend = look.terminal.legend([
        (Highlight::Cursor, "cursor"),
        (Highlight::Fault, "at fault"),
        (Highlight::Reason, "a hint's reason"),
        (Highlight::Conclusion, "what follows"),
        (Highlight::Unfinished, "still to do"),
        (Highlight::Trial, "in a branch"),
    ]);
    page.extend([Paragraph::default(), Paragraph::painted(legend)]);
    page
}

/// Joins the lines of each Markdown paragraph, to be wrapped anew.
fn paragraphs(markdown: &str) -> Vec<Paragraph> {
    let mut blocks: Vec<String> = Vec::new();
    for line in markdown.lines().map(|line| line.trim().replace("**", "").replace('`', "")) {
        let stands_alone =
            line.is_empty() || line.starts_with(['#', '|']) || line.starts_with("- ");
        let is_numbered = line.split_once(". ").is_some_and(|(head, _)| head.parse::<u8>().is_ok());
        match blocks.last_mut().filter(|last| !last.is_empty() && !last.starts_with('#')) {
            Some(last) if !stands_alone && !is_numbered => *last += &format!(" {line}"),
            _ => blocks.push(line),
        }
    }
    let paragraph = |block: &String| match block.strip_prefix('#') {
        Some(heading) => Paragraph::new(STRONG, heading.trim_start_matches(['#', ' '])),
        None => Paragraph::plain(block),
    };
    blocks.iter().map(paragraph).collect()
}
