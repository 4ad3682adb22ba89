//! Where results go, and how they look.

mod args;
mod destination;
mod entry;
mod look;
mod printer;
mod problem;
mod progress;

pub(crate) use args::OutputArgs;
pub(crate) use destination::{Destination, is_folder, to_stderr, write_in_folder, write_whole};
pub(crate) use entry::{Entry, Text, json_line, to_json_line};
pub(crate) use look::{Look, lines};
pub(crate) use printer::Printer;
pub(crate) use problem::{Level, excerpt, problems};
