//! The HTML report of a batch: a page that needs no other file and runs no script.
//!
//! A large batch's pictures would not fit in memory, so the caller keeps the sections and puts them
//! where the [`outline`] says.

mod section;

use std::collections::BTreeMap;

use maud::{DOCTYPE, PreEscaped, html};
use quadrille_render::safe_text;
pub use section::{Details, meaning, section, withheld};
use serde::{Deserialize, Serialize};

use super::words::counted;

/// What the page needs to know of one section.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Heading {
    meaning: std::borrow::Cow<'static, str>,
    passes: bool,
    needs_a_look: bool,
}

/// A piece of the page.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Part {
    /// This markup.
    Html(String),
    /// The section with this index.
    Section(usize),
}

/// The summary, what needs attention, and what passed. `reader` is whom it is for, unless that is
/// the editor.
pub fn outline(headings: &[Heading], reader: Option<&str>) -> Vec<Part> {
    let mut tally = BTreeMap::new();
    for heading in headings {
        *tally.entry((!heading.passes, &heading.meaning)).or_insert(0) += 1;
    }
    let count = counted(headings.len(), "puzzle");
    let title = match reader {
        Some(reader) => format!("Verification report for {}", safe_text(reader)),
        None => "Verification report".to_owned(),
    };
    let head = html! {
        (DOCTYPE)
        (PreEscaped("<html lang=\"en\">"))
        head {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            meta http-equiv="Content-Security-Policy"
                content="default-src 'none'; style-src 'unsafe-inline'";
            title { (title) ": " (count) }
            style { (PreEscaped(include_str!("style.css"))) }
        }
        (PreEscaped("<body>"))
        h1 { (title) }
        p.summary { (count) }
        table { @for ((_, meaning), count) in tally { tr { td { (count) } td { (meaning) } } } }
    };
    let mut parts = vec![Part::Html(head.into_string())];
    for (title, needs_a_look) in [("Needs attention", true), ("Passed", false)] {
        let is_here = |&index: &usize| headings[index].needs_a_look == needs_a_look;
        let mut sections = (0..headings.len()).filter(is_here).map(Part::Section).peekable();
        if sections.peek().is_some() {
            parts.push(Part::Html(html! { h2 { (title) } }.into_string()));
        }
        parts.extend(sections);
    }
    parts.push(Part::Html("</body></html>\n".to_owned()));
    parts
}
