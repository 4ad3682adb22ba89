//! One game in the terminal: commands go to the library's session, and its effects are carried out.

use std::time::{Duration, Instant};

use quadrille::controls::Key;
use quadrille::session::{Effect, Input, Session, TaskResult};

use super::command::{Command, Leave};
use super::console::{Console, Task};
use super::game_file::GameFile;
use super::save;
use super::screen::{Page, Screen};
use super::text::{BAD, Paragraph};
use crate::timeout::TimeoutArgs;

/// Digits typed this close together make one number.
const TYPING_PAUSE: Duration = Duration::from_millis(1000);

pub(super) struct Game<'a> {
    session: &'a mut Session,
    file: &'a mut GameFile,
    console: &'a mut Console,
    limit: TimeoutArgs,
    screen: Screen,
    is_unsaved: bool,
    last_key: Instant,
    thinking: Option<Task<TaskResult>>,
}

impl<'a> Game<'a> {
    /// A game that is saved to `file`. `greeting` shows until the first key.
    pub(super) fn new(
        session: &'a mut Session,
        file: &'a mut GameFile,
        console: &'a mut Console,
        limit: TimeoutArgs,
        greeting: Option<&str>,
    ) -> Game<'a> {
        let screen = Screen::new(greeting.map(Paragraph::plain));
        let last_key = Instant::now();
        Game { session, file, console, limit, screen, is_unsaved: false, last_key, thinking: None }
    }

    /// Carries out the `effects` of starting, and plays until the player leaves. The last state is
    /// left for the caller to save.
    pub(super) fn run(mut self, effects: Vec<Effect>) -> Leave {
        self.carry_out(effects);
        let mut is_first = true;
        loop {
            if let Some(result) = self.thinking.as_ref().and_then(Task::finished) {
                self.screen.window.follow_cursor(true);
                self.send(Input::TaskDone(result));
            }
            // The first screen is always drawn, since clicks mean nothing without it.
            if self.console.is_idle() | std::mem::take(&mut is_first) {
                self.save_if_changed();
                let (session, look) = (&*self.session, self.console.look);
                self.console.show(|width, height| self.screen.draw(session, (width, height), look));
            }
            let command = self.console.next();
            if let Some(leave) = self.handle(command) {
                return leave;
            }
        }
    }

    fn save_if_changed(&mut self) {
        if !std::mem::take(&mut self.is_unsaved) {
            return;
        }
        let before = self.file.path().to_owned();
        if let Err(failure) = save::write(self.file, self.session) {
            self.screen.notice = Some(Paragraph::sentence(BAD, failure));
        } else if self.file.path() != before {
            let name = self.file.path().file_name().unwrap_or_default().display();
            let notice = format!("Another window has saved this game, so yours is now in {name}.");
            self.screen.notice = Some(Paragraph::plain(notice));
        }
    }

    fn handle(&mut self, command: Command) -> Option<Leave> {
        let screen = &mut self.screen;
        match command {
            Command::Interrupt => return Some(Leave::Quit),
            Command::Redraw | Command::Wake => {}
            _ if screen.has_page() => screen.scroll_or_close_page(command),
            Command::Key(Key::Letter('q')) => return Some(Leave::Quit),
            Command::Key(Key::Letter('m')) => return Some(Leave::Menu),
            Command::Key(Key::Letter('?')) => screen.open(Page::Help),
            Command::Tab => screen.open(Page::Panel),
            Command::Wheel(dir) => screen.window.scroll(dir),
            Command::Press(button, spot) => {
                if let Some(command) = screen.button_at(spot) {
                    return self.handle(command);
                }
                screen.notice = None;
                screen.window.follow_cursor(false);
                let point = screen.window.point_at(spot)?;
                self.send(Input::Press(button, point));
            }
            Command::Drag(spot) => {
                let point = screen.window.point_at(spot)?;
                self.send(Input::Drag(point));
            }
            Command::Release => self.send(Input::Release),
            Command::Escape => self.send_key(Input::Cancel),
            Command::Arrow(dir) => self.send_key(Input::MoveCursor(dir, 1)),
            Command::Page(dir) => {
                let count = screen.window.cells_along(dir);
                self.send_key(Input::MoveCursor(dir, count));
            }
            Command::Key(key) => self.send_key(Input::Key(key)),
        }
        None
    }

    fn send_key(&mut self, input: Input) {
        self.screen.notice = None;
        self.screen.window.follow_cursor(true);
        if std::mem::replace(&mut self.last_key, Instant::now()).elapsed() >= TYPING_PAUSE {
            self.send(Input::EndNumber);
        }
        self.send(input);
    }

    fn send(&mut self, input: Input) {
        let effects = self.session.handle(input);
        self.carry_out(effects);
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Save => {
                    self.is_unsaved = true;
                    self.file.note_change();
                }
                Effect::Think(task) => {
                    let limit = self.limit;
                    let work = move |stop: &(dyn Fn() -> bool + Sync)| {
                        limit.run(|limits| task.run(&limits.with_stop(stop)))
                    };
                    self.thinking = Some(self.console.spawn(work));
                }
                Effect::StopThinking => self.thinking = None,
                _ => {}
            }
        }
    }
}
