//! A report's page, whose sections wait in the spool.

use std::ops::Range;

use quadrille::jobs::report::{Heading, Part, outline};

use super::spool::Spool;
use crate::exit::Failure;
use crate::output::Destination;

/// One puzzle's heading, and where its markup is in the spool.
pub(super) type Section = (Heading, Range<u64>);

#[derive(Default)]
pub(super) struct Page(Vec<Heading>, Vec<Range<u64>>);

impl Page {
    pub(super) fn add(&mut self, (heading, html): Section) {
        self.0.push(heading);
        self.1.push(html);
    }

    /// `reader` is whom it is for, unless that is the editor.
    pub(super) fn write(
        &self,
        reader: Option<&str>,
        spool: &mut Spool,
        mut destination: Destination,
    ) -> Result<(), Failure> {
        for part in outline(&self.0, reader) {
            match part {
                Part::Html(html) => destination.write(html.as_bytes())?,
                Part::Section(index) => destination.copy(spool.get(&self.1[index])?)?,
            }
        }
        destination.commit()
    }
}
