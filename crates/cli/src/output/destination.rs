//! Standard output, or a file that is written whole or not at all.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use anstream::AutoStream;
use quadrille::Document;

use crate::exit::Failure;

pub(crate) struct Destination {
    name: String,
    writer: Writer,
}

enum Writer {
    /// Standard output, a pipe or a device, which cannot be replaced.
    Stream(Box<dyn Write + Send>),
    /// The text so far is in a file with no name, so that an interrupted run leaves nothing behind.
    Draft { draft: File, target: PathBuf },
}

impl Destination {
    /// The file at `path`, or else standard output. A file is untouched until `commit`.
    pub(crate) fn open(path: Option<&Path>) -> Result<Destination, Failure> {
        let name = path.map_or("to standard output".into(), |path| path.display().to_string());
        let stdout = || Ok(Writer::Stream(Box::new(AutoStream::always(io::stdout()))));
        match path.map_or_else(stdout, open) {
            Ok(writer) => Ok(Destination { name, writer }),
            Err(error) => Err(Failure::Write { target: name, error }),
        }
    }

    pub(crate) fn write(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        self.copy(bytes)
    }

    pub(crate) fn copy(&mut self, mut source: impl io::Read) -> Result<(), Failure> {
        let writer: &mut dyn Write = match &mut self.writer {
            Writer::Stream(stream) => stream,
            Writer::Draft { draft, .. } => draft,
        };
        let written = io::copy(&mut source, writer).and_then(|_| writer.flush());
        written.map_err(|error| Failure::Write { target: self.name.clone(), error })
    }

    /// Puts the file in place. Dropping the destination instead leaves what was there.
    pub(crate) fn commit(self) -> Result<(), Failure> {
        let Writer::Draft { draft, target } = self.writer else { return Ok(()) };
        replace(&target, draft).map_err(|error| Failure::Write { target: self.name, error })
    }
}

/// Writes to standard error. If that fails there is nowhere left to say so.
pub(crate) fn to_stderr(text: &str) {
    AutoStream::always(io::stderr()).write_all(text.as_bytes()).unwrap_or_default();
}

/// Whether `path` is a folder, or is written as one.
pub(crate) fn is_folder(path: &Path) -> bool {
    path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator)
}

/// Writes all of `bytes` to the file at `path`, or else to standard output.
pub(crate) fn write_whole(path: Option<&Path>, bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
    let mut destination = Destination::open(path)?;
    destination.write(bytes.as_ref())?;
    destination.commit()
}

/// Writes the file at `path`, having made its `folder` if need be.
pub(crate) fn write_in_folder(folder: &Path, path: &Path, text: &str) -> Result<(), Failure> {
    make_folder(folder)?;
    write_whole(Some(path), text)
}

pub(crate) fn make_folder(folder: &Path) -> Result<(), Failure> {
    fs::create_dir_all(folder)
        .map_err(|error| Failure::Write { target: folder.display().to_string(), error })
}

/// `a.toml`, then `a-2.toml`, `a-3.toml` and so on without end.
pub(crate) fn numbered_paths(path: &Path) -> impl Iterator<Item = PathBuf> {
    let numbered = |number: u64| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
    };
    std::iter::once(path.to_owned()).chain((2..).map(numbered))
}

/// Whether nothing is at `path`, or a puzzle file whose text `may_go`.
pub(crate) fn is_free_or(path: &Path, may_go: impl FnOnce(&str) -> bool) -> bool {
    let is_short_file =
        |found: fs::Metadata| found.is_file() && found.len() <= Document::MAX_GAME_BYTES as u64;
    path.symlink_metadata().is_err()
        || (path.metadata().is_ok_and(is_short_file)
            && fs::read_to_string(path).is_ok_and(|held| may_go(&held)))
}

fn open(path: &Path) -> io::Result<Writer> {
    // These lead to whatever the shell opened, which may be a file that is being appended to.
    let is_descriptor =
        ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|d| path.starts_with(d));
    let target = match fs::metadata(path) {
        Ok(existing) if is_descriptor || !existing.is_file() => {
            return Ok(Writer::Stream(Box::new(File::options().append(true).open(path)?)));
        }
        Ok(existing) if existing.permissions().readonly() => {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        // A symbolic link stays one, and the file that it leads to is replaced.
        Ok(_) => path.canonicalize()?,
        Err(error) if error.kind() == io::ErrorKind::NotFound => std::path::absolute(path)?,
        Err(error) => return Err(error),
    };
    Ok(Writer::Draft { draft: tempfile::tempfile_in(folder(&target)).map_err(plain)?, target })
}

fn folder(target: &Path) -> &Path {
    target.parent().unwrap_or(target)
}

/// The error without the name of the temporary file, which means nothing to the user.
fn plain(error: io::Error) -> io::Error {
    if error.raw_os_error().is_some() { error } else { error.kind().into() }
}

fn replace(target: &Path, mut draft: File) -> io::Result<()> {
    let create = |path: &Path| File::create_new(path);
    let mut file = tempfile::Builder::new().make_in(folder(target), create).map_err(plain)?;
    if let Ok(existing) = fs::metadata(target) {
        file.as_file().set_permissions(existing.permissions())?;
    }
    draft.rewind()?;
    io::copy(&mut draft, file.as_file_mut())?;
    file.as_file().sync_all()?;
    file.persist(target).map(drop).map_err(|error| error.error)
}
