//! Writing a TOML file.

use std::collections::BTreeMap;

use super::comments::{Comments, Path, Remarks, descend};
use super::spelled::Spelled;
use super::{Document, Value, escape_unprintable, is_unprintable};

/// A list that would be wider is written one item a line.
const WIDEST_LIST: usize = 80;
/// Every header repeats those above it, so past this length tables are written inline.
const LONGEST_PREFIX: usize = 80;

pub(super) fn write(document: &Document, mut comments: Comments) -> String {
    let head = std::mem::take(&mut comments.head);
    let mut file = File { text: String::new(), comments, path: Vec::new(), after_block: false };
    file.comment_lines(head);
    file.table(document.spelled(), "");
    let rest: Vec<String> = std::mem::take(&mut file.comments).rest().collect();
    if !rest.is_empty() {
        file.blank_line();
    }
    file.comment_lines(rest);
    file.text
}

struct File {
    text: String,
    comments: Comments,
    path: Path,
    /// Whether the last value took several lines, and so wants a blank one after it.
    after_block: bool,
}

impl File {
    /// `prefix` is the table's dotted name and a dot, or nothing for the file's own keys.
    fn table<'a>(&mut self, entries: impl Iterator<Item = (&'a str, Spelled<'a>)>, prefix: &str) {
        let has_header =
            |value: &Value| matches!(value, Value::Table(_)) && prefix.len() <= LONGEST_PREFIX;
        let (tables, values): (Vec<_>, Vec<_>) =
            distinct(entries).into_iter().partition(|(_, value)| has_header(value.value));
        for (name, value) in values.into_iter().chain(tables) {
            descend(&mut self.path, name);
            match value.value {
                table if has_header(table) => {
                    let header = format!("{prefix}{}", key(name));
                    self.line(&format!("[{header}]"), true);
                    self.table(value.entries(), &format!("{header}."));
                }
                // TOML has no null, and to a reader it means the same as no key.
                Value::Null => self.line(&format!("# {} = null", key(name)), false),
                _ => {
                    let written = self.block(value).unwrap_or_else(|| inline(value));
                    let is_block = written.contains('\n');
                    self.line(&format!("{} = {written}", key(name)), is_block);
                    self.after_block = is_block;
                }
            }
            self.path.pop();
        }
    }

    /// The value over several lines, if it reads better so.
    fn block(&mut self, value: Spelled<'_>) -> Option<String> {
        let literal = |text: &str| {
            let fits =
                !text.contains("'''") && !text.ends_with('\'') && !text.contains(is_unprintable);
            fits.then(|| format!("'''\n{text}'''"))
        };
        match value.value {
            Value::Layer(rows) => literal(&aligned(rows)),
            Value::Text(text) if text.contains('\n') => literal(text),
            Value::List(items) => {
                let nested =
                    items.iter().any(|item| matches!(item, Value::List(_) | Value::Table(_)));
                (nested || inline(value).len() > WIDEST_LIST).then(|| {
                    let lines: String = value
                        .items()
                        .enumerate()
                        .map(|(index, item)| self.item(index, item))
                        .collect();
                    format!("[\n{lines}]")
                })
            }
            _ => None,
        }
    }

    /// The line of one item of the current key's list, with its comments.
    fn item(&mut self, index: usize, item: Spelled<'_>) -> String {
        let mut remarks = Remarks::default();
        if let Value::Table(_) = item.value {
            descend(&mut self.path, &index.to_string());
            remarks = self.comments.take(&self.path);
            self.path.pop();
        }
        let above: String = remarks.above.iter().map(|comment| format!("  {comment}\n")).collect();
        let beside = remarks.beside.map(|comment| format!(" {comment}")).unwrap_or_default();
        escape_unprintable(format!("{above}  {},{beside}\n", inline(item)))
    }

    /// Writes the current key's line with its comments.
    fn line(&mut self, line: &str, stands_apart: bool) {
        if std::mem::take(&mut self.after_block) || stands_apart {
            self.blank_line();
        }
        let remarks = self.comments.take(&self.path);
        self.comment_lines(remarks.above);
        self.text += line;
        if let Some(comment) = remarks.beside {
            self.text.push(' ');
            self.text += &escape_unprintable(comment);
        }
        self.text.push('\n');
    }

    fn comment_lines(&mut self, comments: Vec<String>) {
        for comment in comments {
            self.text += &(escape_unprintable(comment) + "\n");
        }
    }

    fn blank_line(&mut self) {
        if !self.text.is_empty() {
            self.text.push('\n');
        }
    }
}

/// JSON lets a key stand twice, and takes the last. TOML does not.
fn distinct<'a>(
    entries: impl Iterator<Item = (&'a str, Spelled<'a>)>,
) -> Vec<(&'a str, Spelled<'a>)> {
    let entries: Vec<_> = entries.enumerate().collect();
    let last: BTreeMap<&str, usize> = entries.iter().map(|&(at, (name, _))| (name, at)).collect();
    entries
        .into_iter()
        .filter(|(at, (name, _))| last[name] == *at)
        .map(|(_, entry)| entry)
        .collect()
}

fn key(name: &str) -> String {
    let is_bare = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_');
    if !name.is_empty() && name.bytes().all(is_bare) { name.to_owned() } else { quoted(name) }
}

fn quoted(text: &str) -> String {
    let escapes = [("\\", r"\\"), ("\"", r#"\""#), ("\n", r"\n"), ("\t", r"\t")];
    let text = escapes.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
    format!("\"{}\"", escape_unprintable(text))
}

fn inline(value: Spelled<'_>) -> String {
    match value.value {
        Value::Date(date) if date.parse::<toml::value::Datetime>().is_ok() => date.clone(),
        Value::Text(text) | Value::Layer(text) | Value::Date(text) => quoted(text),
        Value::Integer(number) => number.to_string(),
        Value::Float(number) => {
            value.float().map_or_else(|| format!("{number:?}").to_lowercase(), ToString::to_string)
        }
        Value::Flag(flag) => flag.to_string(),
        Value::List(_) => {
            format!("[{}]", value.items().map(inline).collect::<Vec<_>>().join(", "))
        }
        Value::Table(entries) if !entries.is_empty() => {
            let pair = |(name, value)| format!("{} = {}", key(name), inline(value));
            let pairs: Vec<String> = distinct(value.entries()).into_iter().map(pair).collect();
            format!("{{ {} }}", pairs.join(", "))
        }
        Value::Table(_) | Value::Null => "{}".to_owned(),
    }
}

/// The rows with every column as wide as its widest token.
fn aligned(layer: &str) -> String {
    let mut widths = Vec::new();
    for (col, token) in layer.lines().flat_map(|row| row.split(' ').enumerate()) {
        widths.resize(widths.len().max(col + 1), 0);
        widths[col] = token.chars().count().max(widths[col]);
    }
    let line = |row: &str| {
        let padded =
            |(token, width): (&str, &usize)| " ".repeat(width - token.chars().count()) + token;
        row.split(' ').zip(&widths).map(padded).collect::<Vec<_>>().join(" ") + "\n"
    };
    layer.lines().map(line).collect()
}
