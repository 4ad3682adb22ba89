//! `--report`: one page that needs no other file and runs no script.

use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, absolute};

use maud::{DOCTYPE, Markup, PreEscaped, html};
use quadrille::Problem;
use quadrille::jobs::Origin;
use quadrille::render::safe_text;

use super::judged::Judged;
use crate::exit::{Exit, Failure};
use crate::input::is_puzzle_name;
use crate::output::{Destination, OutputArgs, excerpt};

/// The summary comes first and the failures next, so both lists wait in files of their own.
pub(super) struct Report {
    destination: Destination,
    failed: BufWriter<File>,
    passed: BufWriter<File>,
}

fn spool_failure(error: io::Error) -> Failure {
    Failure::Write { target: "a temporary file for the report".into(), error }
}

impl Report {
    pub(super) fn open(path: &Path, output: &OutputArgs) -> Result<Report, Failure> {
        // As in `--report *.toml`, where the shell supplies the name that was forgotten.
        if is_puzzle_name(path) {
            let name = path.display();
            return Err(Failure::Usage(format!(
                "--report takes an .html file to write, not {name}"
            )));
        }
        if output.file().is_some_and(|file| absolute(file).ok() == absolute(path).ok()) {
            return Err(Failure::Usage("--report and --output name the same file".into()));
        }
        let spool = || tempfile::tempfile().map(BufWriter::new).map_err(spool_failure);
        Ok(Report {
            destination: Destination::open(Some(path))?,
            failed: spool()?,
            passed: spool()?,
        })
    }

    pub(super) fn add(&mut self, judged: &Judged) -> Result<(), Failure> {
        let entry = &judged.entry;
        let needs_a_look = entry.exit != Exit::Success || !judged.warnings().is_empty();
        let tone = match entry.exit {
            Exit::Success => "pass",
            Exit::RanOut => "unknown",
            Exit::Failed | Exit::Unusable => "fail",
        };
        let section = html! {
            details.(tone) open[needs_a_look] {
                summary {
                    span.verdict { (judged.verdict_name()) }
                    span.name { (entry.origin.label()) }
                    span.genre { (entry.origin.genre().unwrap_or_default()) }
                }
                @for error in judged.errors() { (problem("Error", &entry.origin, error)) }
                @for warning in judged.warnings() { (problem("Warning", &entry.origin, warning)) }
                @for note in judged.notes() { (problem("Note", &entry.origin, note)) }
                (PreEscaped(&judged.html))
            }
        };
        let list = if needs_a_look { &mut self.failed } else { &mut self.passed };
        writeln!(list, "{}", section.into_string()).map_err(spool_failure)
    }

    pub(super) fn finish(mut self, summary: &str) -> Result<(), Failure> {
        let head = html! {
            (DOCTYPE)
            (PreEscaped("<html lang=\"en\">"))
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy"
                    content="default-src 'none'; style-src 'unsafe-inline'";
                title { "Quadrille: " (summary) }
                style { (PreEscaped(include_str!("report.css"))) }
            }
            (PreEscaped("<body>"))
            h1 { "Verification report" }
            p.summary { (summary) }
        };
        self.destination.write(head.into_string().as_bytes())?;
        for (heading, list) in [("Needs attention", self.failed), ("Passed", self.passed)] {
            let mut file = list.into_inner().map_err(|error| spool_failure(error.into_error()))?;
            if file.stream_position().map_err(spool_failure)? > 0 {
                file.rewind().map_err(spool_failure)?;
                self.destination.write(html! { h2 { (heading) } }.into_string().as_bytes())?;
                self.destination.copy(file)?;
            }
        }
        self.destination.write(b"</body></html>\n")?;
        self.destination.commit()
    }
}

fn problem(level: &str, origin: &Origin, problem: &Problem) -> Markup {
    html! {
        p { strong { (level) ": " } (safe_text(&origin.describe(problem))) }
        @if let Some((line, token)) = problem.location().map(excerpt) {
            pre { (&line[..token.start]) mark { (&line[token.clone()]) } (&line[token.end..]) }
        }
    }
}
