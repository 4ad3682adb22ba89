//! `--report-per-author`: a page for each author, which tells nothing of the others' puzzles.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use quadrille::jobs::Origin;

use super::page::{Page, Section};
use super::section;
use super::spool::Spool;
use crate::commands::verify::judged::Judged;
use crate::exit::Failure;
use crate::output::{Destination, extension, make_folder, numbered_paths};

const SHARED: &str = "someone else sent the same puzzle, perhaps turned or mirrored, so its \
                      pictures and its solution are left out of this report.";
const REPEATED: &str = "this repeats another of your puzzles, perhaps turned or mirrored.";
const LONGEST_NAME: usize = 40;

/// Whom a page is for. Puzzles with no author may be anyone's, so each input keeps its own.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Sender {
    /// In lower case.
    Author(String),
    Input(String),
}

struct Puzzle {
    whole: Section,
    /// Its fingerprint, and what to show if another sender has it too.
    withheld: Option<(u64, Section)>,
}

pub(super) struct Authors {
    folder: PathBuf,
    /// With the name as it was first written.
    senders: BTreeMap<Sender, (String, Vec<Puzzle>)>,
    /// By fingerprint.
    sent_by: HashMap<u64, Vec<Sender>>,
}

impl Authors {
    pub(super) fn new(folder: &Path) -> Result<Authors, Failure> {
        if folder.is_file() || (!folder.is_dir() && extension(folder) == "html") {
            let name = folder.display();
            return Err(Failure::Usage(format!("--report-per-author takes a folder, not {name}")));
        }
        make_folder(folder)?;
        Ok(Authors { folder: folder.to_owned(), senders: BTreeMap::new(), sent_by: HashMap::new() })
    }

    pub(super) fn add(&mut self, judged: &Judged, spool: &mut Spool) -> Result<(), Failure> {
        let (sender, name) = sender(&judged.entry.origin);
        let mut puzzle = Puzzle { whole: section::whole(judged, spool)?, withheld: None };
        if let Ok(verified) = &judged.result {
            let senders = self.sent_by.entry(verified.fingerprint()).or_default();
            if senders.contains(&sender) {
                puzzle.whole = section::withheld(judged, REPEATED, spool)?;
            } else {
                senders.push(sender.clone());
            }
            puzzle.withheld =
                Some((verified.fingerprint(), section::withheld(judged, SHARED, spool)?));
        }
        self.senders.entry(sender).or_insert((name, Vec::new())).1.push(puzzle);
        Ok(())
    }

    pub(super) fn write(self, spool: &mut Spool) -> Result<(), Failure> {
        let mut taken = HashSet::new();
        for (sender, (name, puzzles)) in self.senders {
            let mut page = Page::default();
            for Puzzle { whole, withheld } in puzzles {
                // Nothing says which of two senders is the true author, so neither is shown it.
                let shared =
                    withheld.filter(|(fingerprint, _)| self.sent_by[fingerprint].len() > 1);
                page.add(shared.map_or(whole, |(_, section)| section));
            }
            let first = self.folder.join(file_name(&sender));
            let path = numbered_paths(&first).find(|path| taken.insert(path.clone()));
            page.write(Some(&name), spool, Destination::open(path.as_deref())?)?;
        }
        Ok(())
    }
}

fn sender(origin: &Origin) -> (Sender, String) {
    let name = origin.author().unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" ");
    if name.is_empty() {
        (Sender::Input(origin.input().to_owned()), origin.file().to_string())
    } else {
        (Sender::Author(name.to_lowercase()), name)
    }
}

/// Only letters, digits and `-`. The prefix keeps clear of the names that Windows reserves.
fn file_name(sender: &Sender) -> String {
    let (prefix, name) = match sender {
        Sender::Author(name) => ("by", name.clone()),
        Sender::Input(input) => (
            "unsigned",
            Path::new(input).file_stem().unwrap_or_default().to_string_lossy().to_lowercase(),
        ),
    };
    let start: String = name.chars().take(LONGEST_NAME).collect();
    let words =
        start.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    std::iter::once(prefix).chain(words).collect::<Vec<_>>().join("-") + ".html"
}
