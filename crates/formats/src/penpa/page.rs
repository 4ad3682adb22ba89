//! The lines of a link's text: the heading, the board, the layers and the tags.

use quadrille_core::Problem;
use serde_json::Value;

use super::item::{Item, Thing};
use super::numbering::{Canvas, Numbering};
use super::packing::{damaged, unpack};
use super::{answer_check, html, layer};
use crate::source::excerpt;

// The lines, counted from 0.
const QUESTION: usize = 3;
const ANSWER: usize = 4;
const CELLS: usize = 5;
const USES_COLOURS: usize = 13;
const COLOURS: usize = 14;
const ALTERNATIVES: usize = 16;
const TAGS: usize = 17;

/// The first of the heading's fields that hold text: the title, the author, the source, the rules.
const TITLE: usize = 15;

/// Far more than a board and its margins need.
const LARGEST_CANVAS: usize = 1024;

/// All that a link shows, before any genre gives it a meaning.
pub(super) struct Page {
    pub(super) title: String,
    pub(super) author: String,
    pub(super) source: String,
    pub(super) rules: String,
    pub(super) tags: Vec<String>,
    pub(super) numbering: Numbering,
    pub(super) question: Vec<Item>,
    /// The answer layer.
    pub(super) answer: Vec<Item>,
    /// The marks that the answer check asks for.
    pub(super) check: Option<Vec<Item>>,
}

impl Page {
    /// `text` is what `p=` holds, and `check` what `a=` does.
    pub(super) fn parse(text: &str, check: Option<&str>) -> Result<Page, Problem> {
        let lines: Vec<&str> = text.splitn(TAGS + 2, '\n').collect();
        let line = |index: usize| lines.get(index).copied().unwrap_or_default();
        let fields = heading(line(0));
        let field = |index: usize| fields.get(index).copied().unwrap_or_default();
        let canvas = canvas(&fields)?;
        let cells = cells(line(CELLS)).ok_or_else(|| damaged("its list of cells is malformed"))?;
        let numbering = Numbering::new(canvas, &cells).map_err(Problem::new)?;

        let colours = matches!(line(USES_COLOURS), "1" | "\"true\"").then(|| line(COLOURS));
        let question = layer::read(line(QUESTION), colours, &numbering)?;
        let foreign = question.iter().find(|item| matches!(item.thing, Thing::Other(_)));
        let picture = has_picture(field(TITLE + 6)).then(|| "a background picture".to_owned());
        if let Some(what) = foreign.map(Item::to_string).or(picture) {
            return Err(Problem::new(format!(
                "the Penpa+ link has {what}, which none of Quadrille's genres uses"
            )));
        }
        let answer = match line(ANSWER) {
            "" => Vec::new(),
            json => layer::read(json, None, &numbering)?,
        };
        let alternatives = (field(TITLE + 5) == "true").then(|| line(ALTERNATIVES));
        let check = check.map(|json| answer_check::read(json, alternatives, &numbering));
        let tags = match line(TAGS) {
            "" | "null" => Vec::new(),
            json => serde_json::from_str(json).map_err(|_| damaged("its tags are malformed"))?,
        };

        let labelled = |index: usize, label: &str| {
            let text = field(index).strip_prefix(label).unwrap_or(field(index));
            html::to_text(&text.replace("%2C", ","))
        };
        let escapes = [("%2C", ","), ("%2D", "<br>"), ("%2E", "&"), ("%2F", "=")];
        let rules = (escapes.iter())
            .fold(field(TITLE + 3).to_owned(), |rules, (code, text)| rules.replace(code, text));
        Ok(Page {
            title: labelled(TITLE, "Title: "),
            author: labelled(TITLE + 1, "Author: "),
            source: field(TITLE + 2).trim().to_owned(),
            rules: html::to_text(&rules),
            tags,
            numbering,
            question,
            answer,
            check: check.transpose()?,
        })
    }
}

/// The fields of the first line. Penpa+ does not escape a comma in the source, so where the switch
/// that follows the rules comes late, the source takes up the difference.
fn heading(line: &str) -> Vec<&str> {
    const SOURCE: usize = TITLE + 2;
    let mut fields: Vec<&str> = line.splitn(SOURCE + 1, ',').collect();
    let Some(rest) = fields.get(SOURCE).copied() else { return fields };
    let switch = [",ON,", ",OFF,"].iter().filter_map(|switch| rest.rfind(switch)).max();
    let comma = switch.and_then(|switch| rest[..switch].rfind(',')).or(rest.find(','));
    if let Some(comma) = comma {
        fields[SOURCE] = &rest[..comma];
        fields.extend(rest[comma + 1..].split(',').take(4));
    }
    fields
}

fn canvas(fields: &[&str]) -> Result<Canvas, Problem> {
    let shape = match fields[0] {
        "square" | "kakuro" | "sudoku" => None,
        "hex" => Some("hexagonal (`hex`)".to_owned()),
        "tri" => Some("triangular (`tri`)".to_owned()),
        name if name.starts_with(|letter: char| letter.is_ascii_digit()) => {
            let help = "open it in Penpa+ and share it again".to_owned();
            let message = "this link is in Penpa's first format, which Quadrille does not read";
            return Err(Problem::new(message).with_help(help));
        }
        name => Some(format!("of the kind `{}`", excerpt(name).escape_debug())),
    };
    let [_, cols, rows, _, turn, across, down, ..] = fields else {
        return Err(damaged("its heading is malformed"));
    };
    if let Some(shape) = shape {
        return Err(Problem::new(format!(
            "the Penpa+ link's grid is {shape}, and Quadrille reads only grids of square cells"
        )));
    }
    let side = |typed: &str| match typed.parse() {
        Ok(side @ 1..=LARGEST_CANVAS) => Ok(side),
        Ok(1..) => Err(Problem::new("the Penpa+ link's grid is past the limit of 256×256")),
        _ => Err(damaged("its size is malformed")),
    };
    let turn = turn.parse::<i64>().ok().filter(|degrees| degrees % 90 == 0).ok_or_else(|| {
        Problem::new("the Penpa+ link's grid is tilted, and Quadrille reads only upright grids")
    })?;
    let mirrored = [*across == "-1", *down == "-1"];
    Ok(Canvas::new(side(rows)?, side(cols)?).turned((turn / 90).rem_euclid(4) as usize, mirrored))
}

/// The list holds the first cell's number, and then differences.
fn cells(json: &str) -> Option<Vec<usize>> {
    let steps: Vec<Option<isize>> = serde_json::from_str(json).ok()?;
    let mut cell = 0_usize;
    let mut next = |step: isize| {
        cell = cell.checked_add_signed(step)?;
        Some(cell)
    };
    steps.into_iter().flatten().map(&mut next).collect()
}

/// A picture may hold clues that the drawing lacks.
fn has_picture(field: &str) -> bool {
    let settings = unpack(field, "picture").ok();
    let settings = settings.and_then(|json| serde_json::from_str::<Value>(&json).ok());
    settings.is_some_and(|settings| settings["url"].as_str().is_some_and(|url| !url.is_empty()))
}
