//! A report's page: the summary, what needs attention, and what passed.

use std::collections::BTreeMap;

use maud::{DOCTYPE, PreEscaped, html};
use quadrille::checks::counted;
use quadrille::render::safe_text;

use super::section::Section;
use super::spool::Spool;
use crate::exit::Failure;
use crate::output::Destination;

#[derive(Default)]
pub(super) struct Page(Vec<Section>);

impl Page {
    pub(super) fn add(&mut self, section: Section) {
        self.0.push(section);
    }

    /// `reader` is whom it is for, unless that is the editor.
    pub(super) fn write(
        &self,
        reader: Option<&str>,
        spool: &mut Spool,
        mut destination: Destination,
    ) -> Result<(), Failure> {
        let mut tally = BTreeMap::new();
        for section in &self.0 {
            *tally.entry((!section.passes, section.meaning)).or_insert(0) += 1;
        }
        let count = counted(self.0.len() as u32, "puzzle");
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
        destination.write(head.into_string().as_bytes())?;
        for (heading, needs_a_look) in [("Needs attention", true), ("Passed", false)] {
            let mut sections =
                self.0.iter().filter(|it| it.needs_a_look == needs_a_look).peekable();
            if sections.peek().is_some() {
                destination.write(html! { h2 { (heading) } }.into_string().as_bytes())?;
            }
            for section in sections {
                destination.copy(spool.get(&section.html)?)?;
            }
        }
        destination.write(b"</body></html>\n")?;
        destination.commit()
    }
}
