//! The links of Quadrille's own web site, which end in `#/play/GENRE/DATA/`.
//!
//! The data is the puzzle as JSON, packed with zlib and written in base64url. Zlib's checksum shows
//! up a link that was cut or changed. The genre is there only for people to read.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::bufread::{ZlibDecoder, ZlibEncoder};
use quadrille_core::{Document, Problem, ReadError};

use crate::input::Input;

const START: &str = "#/play/";

/// The end of an address at which the web site plays `document`, from its `#` on.
pub fn site_fragment(document: &Document) -> String {
    let mut packed = Vec::new();
    ZlibEncoder::new(document.to_json().as_bytes(), Compression::best())
        .read_to_end(&mut packed)
        .expect("reading from memory cannot fail");
    let genre = document.text("genre").unwrap_or_default();
    format!("{START}{genre}/{}/", URL_SAFE_NO_PAD.encode(packed))
}

pub(super) fn is_link(word: &str) -> bool {
    word.contains(START)
}

pub(super) fn read(link: &str) -> Result<Input, ReadError> {
    let damaged = || {
        Problem::new("the link is cut short or damaged, so its puzzle cannot be unpacked")
            .with_help("copy the whole link, which ends in `/`".to_owned())
    };
    let data = link.split_once(START).and_then(|(_, rest)| rest.split(['/', '?']).nth(1));
    let packed = URL_SAFE_NO_PAD.decode(data.ok_or_else(damaged)?).map_err(|_| damaged())?;
    let mut json = String::new();
    let mut unpacked = ZlibDecoder::new(&packed[..]).take(Document::MAX_BYTES as u64 + 1);
    unpacked.read_to_string(&mut json).map_err(|_| damaged())?;
    if json.len() > Document::MAX_BYTES {
        return Err(Problem::new("the link unpacks to more than the limit of 4 MiB").into());
    }
    Ok(Document::parse_json(&json)?.into())
}
