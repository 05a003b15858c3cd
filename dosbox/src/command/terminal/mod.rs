//! Shows a running PC's text screen in the terminal, and passes keys and clicks to it.

mod keys;
mod paint;

use std::io::{self, Write, stdout};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyEventKind, MouseButton, MouseEvent, MouseEventKind};
use crossterm::{cursor, execute, style, terminal};
use pilota_dosbox::{Live, Result};
use signal_hook::consts::TERM_SIGNALS;

use paint::Painter;

/// Copying the screen costs an XT 8 ms, so it is done often only just after a key.
const QUICK_REFRESH: Duration = Duration::from_millis(20);
const SLOW_REFRESH: Duration = Duration::from_millis(200);
const QUICK_FOR: Duration = Duration::from_secs(1);

/// Long enough for a program that polls the mouse once a tick to see the button down.
const CLICK: Duration = Duration::from_millis(120);

/// Runs until the PC switches off, the user presses Ctrl+], or a signal asks us to end.
pub fn show(mut pc: Live) -> Result {
    let ended = Arc::new(AtomicBool::new(false));
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGHUP, ended.clone())?;
    for &signal in TERM_SIGNALS {
        signal_hook::flag::register(signal, ended.clone())?;
    }
    let _full_screen = FullScreen::enter()?;
    let mut painter = Painter::new(terminal::size()?);
    let mut keys = std::collections::VecDeque::new();
    let events = read_events();
    let mut last_input = Instant::now();
    while !ended.load(Ordering::Relaxed) && pc.is_running()? {
        while keys.front().is_some_and(|&key| pc.press(key)) {
            keys.pop_front();
        }
        if let Some(screen) = pc.refresh() {
            stdout().write_all(&painter.paint(&screen)?)?;
            stdout().flush()?;
        }
        let pause = if last_input.elapsed() < QUICK_FOR { QUICK_REFRESH } else { SLOW_REFRESH };
        let event = match events.recv_timeout(pause) {
            Ok(event) => event?,
            Err(_) => continue,
        };
        match event {
            Event::Key(key) if keys::leaves(key) => break,
            Event::Key(key) if key.kind != KeyEventKind::Release => {
                keys.extend(keys::translate(key))
            }
            Event::Mouse(mouse) => click(&mut pc, mouse, &painter, last_input),
            Event::Resize(columns, rows) => painter = Painter::new((columns, rows)),
            _ => {}
        }
        last_input = Instant::now();
    }
    Ok(())
}

/// Reading never returns once the terminal has gone, so it gets a thread that need not end.
fn read_events() -> Receiver<io::Result<Event>> {
    let (sender, events) = mpsc::sync_channel(0);
    std::thread::spawn(move || while sender.send(event::read()).is_ok() {});
    events
}

fn click(pc: &mut Live, mouse: MouseEvent, painter: &Painter, last_input: Instant) {
    let Some((row, column)) = painter.cell_at(mouse.row, mouse.column) else { return };
    match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => pc.mouse(row, column, 1),
        MouseEventKind::Down(MouseButton::Right) => pc.mouse(row, column, 2),
        MouseEventKind::Up(_) => {
            std::thread::sleep(CLICK.saturating_sub(last_input.elapsed()));
            pc.mouse(row, column, 0);
        }
        _ => {}
    }
}

/// The terminal's raw, alternate screen. Dropping this, by a panic too, gives the old one back.
struct FullScreen;

impl FullScreen {
    fn enter() -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        let entered = Self;
        execute!(
            stdout(),
            terminal::EnterAlternateScreen,
            terminal::DisableLineWrap,
            event::EnableMouseCapture
        )?;
        Ok(entered)
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        let _ = execute!(
            stdout(),
            event::DisableMouseCapture,
            style::SetAttribute(style::Attribute::Reset),
            terminal::EnableLineWrap,
            terminal::LeaveAlternateScreen,
            cursor::Show,
        );
        let _ = terminal::disable_raw_mode();
    }
}
