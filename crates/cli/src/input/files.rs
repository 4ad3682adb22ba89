//! Opening one file, standard input or a link.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use quadrille::Problem;
use quadrille::formats::is_link;
use quadrille::jobs::{Origin, Source};

use super::ReadArgs;
use crate::exit::cause;

pub(super) type Stream = Box<dyn Iterator<Item = Source> + Send>;

pub(super) fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub(super) fn refused(path: &Path, problem: Problem) -> Source {
    Source::unreadable(Origin::new(&path.to_string_lossy()), problem)
}

pub(super) fn unreadable(path: &Path, error: &io::Error) -> Source {
    refused(path, Problem::new(format!("this cannot be read: {}", cause(error))))
}

/// The argument as a link, if it looks like one and names no file.
pub(super) fn link(argument: &Path) -> Option<Source> {
    argument.to_str().filter(|text| is_link(text) && !argument.exists()).map(Source::link)
}

fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    Ok(if is_stdin(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

/// A file that holds one puzzle or one attempt.
pub(super) fn whole(path: &Path) -> Source {
    let read = open(path).and_then(|reader| Source::read(&path.to_string_lossy(), reader));
    read.unwrap_or_else(|error| unreadable(path, &error))
}

/// Every puzzle of a file.
pub(super) fn each(path: &Path, read: ReadArgs) -> Stream {
    let path = path.to_owned();
    match open(&path) {
        Ok(reader) => {
            let sources = Source::split(&path.to_string_lossy(), read.encoding, reader);
            Box::new(sources.map(move |it| it.unwrap_or_else(|error| unreadable(&path, &error))))
        }
        Err(error) => Box::new(std::iter::once(unreadable(&path, &error))),
    }
}
