//! The lines and layers of a pzprv3 file.

use std::fmt::Display;

use quadrille_core::Problem;
use quadrille_grid::Size;

use crate::source::{excerpt, problem_at};

const MOST_ERRORS: usize = 20;

pub(super) struct Text<'a> {
    pub(super) source: &'a str,
    rest: &'a str,
    /// Faults that reading can go on after.
    pub(super) errors: Vec<Problem>,
}

impl<'a> Text<'a> {
    pub(super) fn new(source: &'a str) -> Text<'a> {
        Text { source, rest: source, errors: Vec::new() }
    }

    /// The next line that is not blank, unless the file ends there or only a link follows.
    pub(super) fn peek(&self) -> Option<&'a str> {
        let line = self.rest.trim_start().split(['\n', '\r']).next().map(str::trim_end);
        line.filter(|line| !line.is_empty() && !matches!(*line, "http:" | "https:"))
    }

    /// Takes the next line, which is to hold `what`.
    pub(super) fn line(&mut self, what: &str) -> Result<&'a str, Problem> {
        let line = self
            .peek()
            .ok_or_else(|| self.problem(self.rest, format!("the file is cut off at {what}")))?;
        self.rest = &self.rest.trim_start()[line.len()..];
        Ok(line)
    }

    /// Takes `rows` lines of `cols` tokens each.
    pub(super) fn layer(
        &mut self,
        rows: usize,
        cols: usize,
        what: &str,
    ) -> Result<Vec<&'a str>, Problem> {
        self.layer_cut_by(rows, cols, what, str::split_whitespace)
    }

    pub(super) fn layer_cut_by<I: Iterator<Item = &'a str>>(
        &mut self,
        rows: usize,
        cols: usize,
        what: &str,
        cut: impl Fn(&'a str) -> I,
    ) -> Result<Vec<&'a str>, Problem> {
        let mut tokens = Vec::with_capacity(rows * cols);
        for row in (1..=rows).filter(|_| cols > 0) {
            let line = self.line(what)?;
            tokens.extend(cut(line).take(cols + 1));
            if tokens.len() != row * cols {
                let found = cut(line).count();
                return Err(self.problem(
                    line,
                    format!("row {row} of {what} needs {cols} entries, but has {found}"),
                ));
            }
        }
        Ok(tokens)
    }

    /// Takes a token for each edge, with those of the frame if `frame` is 1.
    pub(super) fn edges(
        &mut self,
        size: Size,
        frame: usize,
        what: &str,
    ) -> Result<Vec<&'a str>, Problem> {
        let vertical = self.layer(size.rows(), size.cols() + 2 * frame - 1, what)?;
        Ok([vertical, self.layer(size.rows() + 2 * frame - 1, size.cols(), what)?].concat())
    }

    pub(super) fn problem(&self, part: &str, message: impl Into<String>) -> Problem {
        problem_at(self.source, part, message)
    }

    pub(super) fn fault(&mut self, token: &str, message: String) {
        if self.errors.len() < MOST_ERRORS {
            self.errors.push(self.problem(token, message));
        }
    }

    pub(super) fn refuse(&mut self, token: &str, place: impl Display, expected: &str) {
        self.fault(
            token,
            format!("`{}` at {place} cannot be read: expected {expected}", excerpt(token)),
        );
    }
}
