//! The bar of keys along the bottom. Each is also a button.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::{App, Mode};
use crate::command::Command;

type Key = (&'static str, &'static str, Command);

const NEW: Key = ("n", "new", Command::New);
const MENU: Key = ("m", "menu", Command::Menu);
const UNDO: Key = ("u", "undo", Command::Undo);
const PAUSE: Key = ("p", "pause", Command::Pause);
const HELP: Key = ("?", "help", Command::Help);
const QUIT: Key = ("q", "quit", Command::Quit);
const BACK: Key = ("Esc", "back", Command::Back);
const GAP: usize = 2;

fn keys(app: &App) -> Vec<Key> {
    match &app.mode {
        Mode::Dealing(_) => vec![("Esc", "cancel", Command::Back), QUIT],
        Mode::Help { .. } => vec![("↑↓", "scroll", Command::Go(0, 1)), BACK, QUIT],
        Mode::Menu(_) => vec![
            ("Enter", "choose", Command::Enter),
            ("↑↓", "move", Command::Go(0, 1)),
            ("←→", "change", Command::Go(1, 0)),
            BACK,
            QUIT,
        ],
        Mode::Replay(playback) => vec![
            ("Space", if playback.is_running() { "stop" } else { "play" }, Command::Enter),
            ("←", "earlier", Command::Go(-1, 0)),
            ("→", "later", Command::Go(1, 0)),
            NEW,
            BACK,
            QUIT,
        ],
        Mode::Board if app.game.is_paused() => {
            vec![("p", "resume", Command::Pause), NEW, MENU, HELP, QUIT]
        }
        Mode::Board if app.game.state().is_over() => {
            vec![NEW, ("r", "replay", Command::Replay), UNDO, MENU, HELP, QUIT]
        }
        Mode::Board if app.autopilot.is_some() => vec![
            ("b", "stop", Command::Bot),
            ("+", "faster", Command::Faster),
            ("-", "slower", Command::Slower),
            PAUSE,
            HELP,
            QUIT,
        ],
        Mode::Board => vec![
            ("f", "flag", Command::Mark),
            ("t", "hint", Command::Hint),
            ("o", "odds", Command::HeatMap),
            UNDO,
            ("b", "bot", Command::Bot),
            PAUSE,
            NEW,
            MENU,
            HELP,
            QUIT,
        ],
    }
}

pub fn draw(frame: &mut Frame<'_>, app: &mut App, area: Rect) {
    let line = |&(key, label, _): &Key| {
        Line::from(vec![Span::styled(key, app.theme.key()), " ".into(), label.into()])
    };
    let width = |keys: &[Key]| keys.iter().map(|key| line(key).width() + GAP).sum::<usize>() - GAP;
    let mut keys = keys(app);
    // The last two, which lead to everything else, are the last to go.
    while keys.len() > 2 && width(&keys) > area.width.into() {
        keys.remove(keys.len() - 3);
    }
    let mut x = area.x + area.width.saturating_sub(width(&keys) as u16) / 2;
    for key in &keys {
        let place = Rect { x, width: line(key).width() as u16, ..area }.intersection(area);
        frame.render_widget(line(key), place);
        app.buttons.push((place, key.2));
        x = place.right() + GAP as u16;
    }
}
