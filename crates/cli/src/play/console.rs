//! The terminal while a game has it: one queue of events in, whole screens out.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;
use std::{panic, thread};

use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};

use super::command::Command;
use crate::output::Look;

/// Whether the terminal has to be put back. The panic hook needs to know too.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal in full-screen mode, until this is dropped.
pub(super) struct Console {
    pub(super) look: Look,
    commands: mpsc::Receiver<Command>,
    sender: mpsc::Sender<Command>,
    /// The next command, if it has been seen already.
    waiting: Option<Command>,
    shown: Vec<String>,
    size: (usize, usize),
}

impl Console {
    pub(super) fn open(look: Look) -> io::Result<Console> {
        let (sender, commands) = mpsc::channel();
        quit_on_signals(sender.clone())?;
        quit_on_panic(sender.clone());
        terminal::enable_raw_mode()?;
        TAKEN.store(true, Ordering::SeqCst);
        let console =
            Console { look, commands, sender, waiting: None, shown: Vec::new(), size: (0, 0) };
        let mut out = io::stdout();
        execute!(out, terminal::EnterAlternateScreen, terminal::DisableLineWrap, cursor::Hide)?;
        execute!(out, EnableMouseCapture)?;
        // This starts the watch for resizing, which must not wait for the thread.
        event::poll(Duration::ZERO)?;
        // Reading has a thread of its own because it never returns once the terminal has hung up.
        let sender = console.sender.clone();
        thread::spawn(move || {
            while let Ok(event) = event::read() {
                Command::of(event).into_iter().try_for_each(|command| sender.send(command))?;
            }
            sender.send(Command::Interrupt)
        });
        Ok(console)
    }

    /// Whether no command is waiting, so that it is worth drawing.
    pub(super) fn is_idle(&mut self) -> bool {
        self.waiting = self.waiting.or_else(|| self.commands.try_recv().ok());
        self.waiting.is_none()
    }

    /// Waits for the next command.
    pub(super) fn next(&mut self) -> Command {
        let command = self.waiting.take().or_else(|| self.commands.recv().ok());
        if command == Some(Command::Redraw) {
            self.shown.clear();
        }
        command.unwrap_or(Command::Interrupt)
    }

    /// Shows the rows that `draw` makes for the terminal's width and height. A terminal that can
    /// no longer be written to ends the game.
    pub(super) fn show(&mut self, draw: impl FnOnce(usize, usize) -> Vec<String>) {
        let (width, height) = terminal::size().ok().filter(|size| size.0 > 0).unwrap_or((80, 24));
        let size = (width.into(), height.into());
        if std::mem::replace(&mut self.size, size) != size {
            self.shown.clear();
        }
        let mut rows = draw(size.0, size.1);
        rows.resize(size.1, String::new());
        if !TAKEN.load(Ordering::SeqCst) || self.write(&rows).is_err() {
            self.waiting = Some(Command::Interrupt);
        }
        self.shown = rows;
    }

    fn write(&self, rows: &[String]) -> io::Result<()> {
        let mut bytes = Vec::new();
        queue!(bytes, terminal::BeginSynchronizedUpdate)?;
        for (y, row) in (0..=u16::MAX).zip(rows) {
            if self.shown.get(usize::from(y)) != Some(row) {
                queue!(bytes, cursor::MoveTo(0, y), Clear(ClearType::CurrentLine), Print(row))?;
                if self.look.colour {
                    queue!(bytes, ResetColor)?;
                }
            }
        }
        queue!(bytes, terminal::EndSynchronizedUpdate)?;
        io::stdout().write_all(&bytes).and_then(|()| io::stdout().flush())
    }

    /// Starts slow work, which is told whether to stop. Its end wakes the game.
    pub(super) fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&(dyn Fn() -> bool + Sync)) -> T + Send + 'static,
    ) -> Task<T> {
        let (done, result) = mpsc::channel();
        let (wake, dropped) = (self.sender.clone(), Arc::new(AtomicBool::new(false)));
        let stop = Arc::clone(&dropped);
        thread::spawn(move || {
            if done.send(work(&|| stop.load(Ordering::Relaxed))).is_ok() {
                wake.send(Command::Wake).unwrap_or_default();
            }
        });
        Task { result, dropped }
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        restore();
    }
}

/// Work on another thread. Dropping it tells the work to stop.
pub(super) struct Task<T> {
    result: mpsc::Receiver<T>,
    dropped: Arc<AtomicBool>,
}

impl<T> Task<T> {
    /// The result, once.
    pub(super) fn finished(&self) -> Option<T> {
        self.result.try_recv().ok()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.dropped.store(true, Ordering::Relaxed);
    }
}

/// Errors are ignored, as they mean that the terminal has gone.
fn restore() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
        execute!(out, DisableMouseCapture).unwrap_or_default();
        execute!(out, terminal::EnableLineWrap, terminal::LeaveAlternateScreen, cursor::Show)
            .unwrap_or_default();
        terminal::disable_raw_mode().unwrap_or_default();
    }
}

/// The terminal is put back first, or the message would vanish with the game's screen.
fn quit_on_panic(sender: mpsc::Sender<Command>) {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        restore();
        report(info);
        sender.send(Command::Interrupt).unwrap_or_default();
    }));
}

#[cfg(unix)]
fn quit_on_signals(sender: mpsc::Sender<Command>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::spawn(move || signals.forever().try_for_each(|_| sender.send(Command::Interrupt)));
    Ok(())
}

/// Elsewhere the game is safe because it is saved after every move.
#[cfg(not(unix))]
fn quit_on_signals(_: mpsc::Sender<Command>) -> io::Result<()> {
    Ok(())
}
