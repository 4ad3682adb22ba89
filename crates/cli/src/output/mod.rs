//! Where results go, and how they look.

mod args;
mod content;
mod destination;
mod entry;
mod language;
mod look;
mod printer;
mod problem;
mod progress;
mod puzzles;

pub(crate) use args::OutputArgs;
pub(crate) use content::{Content, extension};
pub(crate) use destination::{
    Destination, is_folder, is_free_or, make_folder, numbered_paths, to_stderr, write_in_folder,
    write_whole,
};
pub(crate) use entry::{Entry, Text, json_line, to_json_line};
pub(crate) use language::LanguageArgs;
pub(crate) use look::{Look, lines};
pub(crate) use printer::Printer;
pub(crate) use problem::{Level, problems};
pub(crate) use puzzles::{Made, NotMade, PuzzleWriter};
