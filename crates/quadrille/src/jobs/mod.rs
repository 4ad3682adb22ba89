//! One call for each job, for every genre, from text to a typed result.
//!
//! ```
//! # #[cfg(feature = "nurikabe")] {
//! use quadrille::engine::Limits;
//! use quadrille::jobs::{self, Source, VerifyOptions};
//!
//! let source = Source::link("https://puzz.link/p?nurikabe/3/1/g2g");
//! let verified = jobs::verify(&source, &VerifyOptions::new(), &Limits::none())?;
//! assert_eq!(verified.judgement().to_string(), "multiple");
//! assert_eq!(verified.sentences().next(), Some("Two solutions differ at r1c1, r1c3."));
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A job takes a [`Source`] and gives a [`Reply`], which holds the result with the puzzle's name and
//! warnings. If there is no result, the error is a reply too, and holds a [`Refusal`]. Both
//! serialise to the object that the command of that name prints with `--json`. That object has
//! `ms` only if the limits have a clock.

mod attempt;
mod complete;
mod duplicates;
mod family;
mod figure;
mod load;
#[cfg(feature = "ondulo")]
mod ondulo;
mod options;
mod origin;
mod pencil;
#[cfg(feature = "print")]
mod print;
mod reply;
#[cfg(feature = "report")]
#[doc(hidden)] // For the command line and the web site.
pub mod report;
mod results;
mod run;
mod source;
mod words;

pub use complete::{CompleteOptions, complete};
pub use duplicates::Duplicates;
pub(crate) use family::family;
pub use figure::Figure;
#[cfg(feature = "ondulo")]
pub use ondulo::tools::{Advised, Signals, advise, signals};
#[cfg(feature = "ondulo")]
pub(crate) use ondulo::{review as ondulo_review, words as ondulo_words};
pub use options::{
    DrawOptions, ExplainOptions, GenerateOptions, HintOptions, SolveOptions, Target, VerifyOptions,
};
pub use origin::Origin;
#[cfg(feature = "print")]
pub use print::{BookletOptions, Order, Printable, booklet, printable};
#[cfg(feature = "print")]
pub use quadrille_print::{Paper, PrintError, Printed};
pub use reply::{JobResult, Outcome, Refusal, Reply};
pub use results::checked::Checked;
pub use results::completed::Completed;
pub use results::converted::Converted;
pub use results::drawn::Drawn;
#[cfg(feature = "print")]
pub use results::drawn::FileFormat;
pub use results::explained::Explained;
pub use results::generated::{GenerateFailure, NewPuzzle};
pub use results::hinted::{HintStatus, Hinted};
pub use results::opened::Opened;
pub use results::rules::Rules;
pub use results::solved::Solved;
pub use results::step::Step;
pub use results::suggestion::Suggestion;
pub use results::techniques::{TechniqueEntry, TechniqueList};
pub use results::values::{Answer, Clue, Rating, Score};
pub use results::verified::Verified;
pub use run::{
    check, convert, draw, explain, generate, hint, open, rules, seeds, solve, techniques, verify,
};
pub use source::Source;
pub(crate) use words::capitalised;
#[cfg(feature = "editor")]
pub(crate) use {complete::draft_document, words::first_few};
#[cfg(all(feature = "editor", feature = "ondulo"))]
pub(crate) use {ondulo::techniques::easiest_first as ondulo_techniques, words::counted};
