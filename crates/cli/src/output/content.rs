//! Refusing a file whose name promises another format than the one that would be written.

use std::path::Path;

use super::destination::is_folder;
use crate::exit::Failure;

/// The extensions that say what a file holds. Any other will do for anything.
const FORMATS: &[&str] = &[
    // What some command writes.
    "svg png pdf html htm xhtml toml json jsonl ndjson",
    // Pictures and films.
    "apng jpg jpeg jpe jfif gif webp bmp tif tiff ico avif heic heif jxl jp2 svgz psd xcf ai",
    "emf wmf pbm pgm ppm pnm tga mp4 mov avi mkv webm",
    // Pages and office files.
    "ps eps dvi tex xps djvu epub mobi rtf doc docx docm odt pages xls xlsx xlsm xlsb ods fods",
    "numbers ppt pptx odp odg",
    // Archives.
    "zip tar gz tgz bz2 tbz2 xz txz zst lz4 lzma 7z rar jar",
    // Other people's data.
    "csv tsv xml yaml yml pzprv3 sqlite parquet",
];

/// What a command writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    /// Results in words and drawings, which --json turns into JSON.
    Text,
    /// The same from `show`, which can also write pictures.
    Drawing,
    /// A script or a manual page.
    Plain,
    Json,
    Svg,
    Png,
    Pdf,
    Toml,
    Links,
    /// TOML or JSON, as the name says.
    Puzzles,
    /// The same for a saved game.
    Game,
    Report,
}

impl Content {
    /// Fails if the extension of `path` is that of another format.
    pub(crate) fn check_name(self, path: &Path) -> Result<(), Failure> {
        let extension = extension(path);
        let is_among = |names: &str| names.split(' ').any(|name| name == extension);
        let (fitting, advice) = self.names();
        if is_folder(path) || is_among(fitting) || !FORMATS.iter().copied().any(is_among) {
            return Ok(());
        }
        Err(Failure::Usage(format!("cannot write {} as .{extension}: {advice}", path.display())))
    }

    /// The known extensions that are true of it, and what to do about any other.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Content::Text => (
                "",
                "this command writes text (.txt), or JSON with --json (.jsonl); `show` draws a picture (.svg, .png or .pdf)",
            ),
            Content::Drawing => (
                "",
                "`show` writes a picture (.svg, .png or .pdf), text (.txt), or JSON with --json (.json)",
            ),
            Content::Plain => ("", "this command writes plain text"),
            Content::Json => {
                ("json jsonl ndjson yaml yml", "the output is JSON, so name a .json or .jsonl file")
            }
            Content::Svg => ("svg xml html htm xhtml", "the picture is SVG, so name an .svg file"),
            Content::Png => ("png", "the picture is PNG, so name a .png file"),
            Content::Pdf => ("pdf", "a booklet is a PDF, so name a .pdf file"),
            Content::Toml => (
                "toml",
                "--to toml writes a .toml file, or a folder of them; --to json writes .json or .jsonl",
            ),
            Content::Links => ("csv tsv", "links are text, one a line, so name a .txt file"),
            Content::Puzzles => (
                "toml json jsonl ndjson",
                "this command writes a .toml or .json file, a .jsonl collection or a folder; `show` draws a picture (.svg, .png or .pdf)",
            ),
            Content::Game => ("toml json jsonl", "a game is saved as a .toml or .json file"),
            Content::Report => (
                "html htm xhtml",
                "the report is a web page, so name an .html file; a browser can print that as PDF",
            ),
        }
    }
}

/// In lower case, and empty if there is none.
pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}
