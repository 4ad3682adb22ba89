//! The real program in a real pseudo-terminal, with an emulator to read its screen.

use std::io::{Read, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{fs, thread};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use tempfile::TempDir;

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) const UP: &str = "\x1b[A";
pub(crate) const DOWN: &str = "\x1b[B";
pub(crate) const RIGHT: &str = "\x1b[C";
pub(crate) const LEFT: &str = "\x1b[D";

/// A folder to play in, which is also the user's data folder.
pub(crate) struct Home(TempDir);

impl Home {
    /// With `puzzle` in `puzzle.toml`.
    pub(crate) fn with(puzzle: &str) -> Home {
        let home = Home(TempDir::new().unwrap());
        fs::write(home.path("puzzle.toml"), puzzle).unwrap();
        home
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Runs `quadrille play` with these arguments, on 80 columns and 24 rows.
    pub(crate) fn start(&self, arguments: &str) -> Terminal {
        Terminal::start(self.0.path(), arguments)
    }

    /// The same, once the game has drawn its first screen.
    pub(crate) fn play(&self, arguments: &str) -> Terminal {
        let mut terminal = self.start(arguments);
        terminal.expect("q quit");
        terminal
    }
}

pub(crate) struct Terminal {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    /// Everything that the program has written.
    pub(crate) transcript: Vec<u8>,
    settings: String,
}

fn side(length: u16) -> NonZero<u16> {
    NonZero::new(length).unwrap()
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

impl Terminal {
    fn start(home: &Path, arguments: &str) -> Terminal {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let settings = format!("{:?}", pair.master.get_termios());
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_quadrille"));
        command.args(["play"].into_iter().chain(arguments.split_whitespace()));
        command.cwd(home);
        command.env_clear();
        command.env("TERM", "xterm-256color");
        command.env("XDG_DATA_HOME", home);
        command.env("TMPDIR", home);
        let child = pair.slave.spawn_command(command).unwrap();
        let (sender, output) = mpsc::channel();
        let mut reader = pair.master.try_clone_reader().unwrap();
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                sender.send(bytes[..count].to_vec()).unwrap_or_default();
            }
        });
        let (keyboard, emulator) =
            (pair.master.take_writer().unwrap(), vt100::Parser::new(side(24), side(80), 0));
        Terminal {
            master: pair.master,
            child,
            keyboard,
            output,
            emulator,
            transcript: Vec::new(),
            settings,
        }
    }

    pub(crate) fn screen(&self) -> String {
        let (_, cols) = self.emulator.screen().size();
        let rows = self.emulator.screen().rows(0, cols.get()).map(|row| row.trim_end().to_owned());
        rows.collect::<Vec<_>>().join("\n")
    }

    pub(crate) fn press(&mut self, keys: &str) -> &mut Terminal {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Holds a button (0 is left, 2 right) through these characters, counted from 0.
    pub(crate) fn drag(&mut self, button: u8, path: &[(usize, usize)]) -> &mut Terminal {
        let event = |code: u8, (x, y): (usize, usize), end: char| {
            format!("\x1b[<{code};{};{}{end}", x + 1, y + 1)
        };
        let moves: String = path[1..].iter().map(|&spot| event(button + 32, spot, 'M')).collect();
        self.press(
            &(event(button, path[0], 'M') + &moves + &event(button, path[path.len() - 1], 'm')),
        )
    }

    /// Clicks on the first place below the heading that shows `text`.
    pub(crate) fn click_on(&mut self, text: &str) -> &mut Terminal {
        let screen = self.expect(text).screen();
        let spot = |(y, row): (usize, &str)| Some((row[..row.find(text)?].chars().count(), y));
        self.drag(0, &[screen.lines().enumerate().skip(1).find_map(spot).unwrap()])
    }

    pub(crate) fn resize(&mut self, cols: u16, rows: u16) -> &mut Terminal {
        self.emulator.screen_mut().set_size(side(rows), side(cols));
        self.master.resize(size(cols, rows)).unwrap();
        self
    }

    pub(crate) fn signal(&mut self, name: &str) -> &mut Terminal {
        let id = self.child.process_id().unwrap();
        let kill =
            std::process::Command::new("sh").arg("-c").arg(format!("kill -{name} {id}")).status();
        assert!(kill.unwrap().success());
        self
    }

    /// Takes in more output, and says whether the program still has the terminal open.
    fn read(&mut self, deadline: Instant, wanted: &str) -> bool {
        match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(bytes) => {
                self.emulator.process(&bytes);
                self.transcript.extend(bytes);
                true
            }
            Err(mpsc::RecvTimeoutError::Disconnected) => false,
            Err(_) => panic!("waited in vain for {wanted}:\n{}", self.screen()),
        }
    }

    fn wait_until(&mut self, wanted: &str, holds: impl Fn(&str) -> bool) -> &mut Terminal {
        let deadline = Instant::now() + PATIENCE;
        // Each screen ends by saying that it is whole.
        while !(self.transcript.ends_with(b"\x1b[?2026l") && holds(&self.screen())) {
            assert!(self.read(deadline, wanted), "it ended before {wanted}:\n{}", self.screen());
        }
        self
    }

    pub(crate) fn expect(&mut self, text: &str) -> &mut Terminal {
        self.wait_until(&format!("`{text}`"), |screen| screen.contains(text))
    }

    pub(crate) fn expect_no(&mut self, text: &str) -> &mut Terminal {
        self.wait_until(&format!("`{text}` to go"), |screen| !screen.contains(text))
    }

    /// Waits for the end, checks that the terminal is as it was, and gives the exit code and
    /// what was printed.
    pub(crate) fn finish(&mut self) -> (u32, String) {
        let deadline = Instant::now() + PATIENCE;
        while self.read(deadline, "the end") {}
        let code = self.child.wait().unwrap().exit_code();
        let screen = self.emulator.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(format!("{:?}", self.master.get_termios()), self.settings);
        (code, screen.contents())
    }

    /// Quits, which must succeed, and gives what was printed.
    pub(crate) fn quit(&mut self) -> String {
        let (code, printed) = self.press("q").finish();
        assert_eq!(code, 0, "{printed}");
        printed
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.child.kill().unwrap_or_default();
        }
    }
}
