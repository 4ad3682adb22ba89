//! Text that waits in a temporary file, since a large batch's pictures would not fit in memory.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;

use crate::exit::Failure;

pub(super) struct Spool(File);

fn failure(error: io::Error) -> Failure {
    Failure::Write { target: "a temporary file for the report".into(), error }
}

impl Spool {
    pub(super) fn new() -> Result<Spool, Failure> {
        tempfile::tempfile().map(Spool).map_err(failure)
    }

    /// Returns where it is kept.
    pub(super) fn put(&mut self, text: &str) -> Result<Range<u64>, Failure> {
        let start = self.0.seek(SeekFrom::End(0)).map_err(failure)?;
        self.0.write_all(text.as_bytes()).map_err(failure)?;
        Ok(start..start + text.len() as u64)
    }

    pub(super) fn get(&mut self, place: &Range<u64>) -> Result<impl Read, Failure> {
        self.0.seek(SeekFrom::Start(place.start)).map_err(failure)?;
        Ok((&self.0).take(place.end - place.start))
    }
}
