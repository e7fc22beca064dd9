//! Games to test with: drawn ones, and random ones with random things done to them.

use minesweeper::game::{Game, Guesses, Scores, Settings, Setup, TimedMove};
use minesweeper::mouse::{Input, Mouse, Point};
use minesweeper::{DynLayout, FirstClick, Level, Mark, Move, Pos};
use proptest::prelude::*;

use crate::support::{draw, layout, size};

/// From `*` and `.`, with every cell hidden.
pub fn game(drawing: &str) -> Game {
    Game::from_layout(layout(drawing), None).unwrap()
}

/// Like [`game`], with lives and givens.
pub fn game_with(drawing: &str, lives: u32, givens: &[(u32, u32)]) -> Game {
    let mut setup = Setup::new(layout(drawing));
    setup.lives = lives;
    setup.givens = givens.iter().map(|&cell| cell.into()).collect();
    Game::from_setup(setup).unwrap()
}

pub fn beginner(seed: u64) -> Game {
    Game::new(Settings::from_level(Level::Beginner), seed).unwrap()
}

pub fn with_guesses(mut settings: Settings, guesses: Guesses) -> Settings {
    settings.guesses = guesses;
    settings
}

/// All that a caller can learn about a game at one moment, but for its record.
#[derive(Debug, PartialEq)]
pub struct Snapshot {
    view: String,
    settings: Settings,
    origin: (Option<u64>, Option<Pos>, Option<DynLayout>, Option<String>),
    moves: [Vec<TimedMove>; 2],
    scores: Scores,
    mouse: Mouse,
    /// Shows whether the clock runs.
    time_a_second_later: u64,
    paused_and_assisted: [bool; 2],
}

pub fn snapshot(game: &Game, now_ms: u64) -> Snapshot {
    let view = game.view();
    Snapshot {
        view: format!("{} {:?} {}", draw(view), view.state(), view.mines_remaining()),
        settings: game.settings().clone(),
        origin: (game.seed(), game.start(), game.layout().cloned(), game.id().ok()),
        moves: [game.moves().to_vec(), game.undone_moves().to_vec()],
        scores: game.scores(now_ms),
        mouse: *game.mouse_state(),
        time_a_second_later: game.time_ms(now_ms + 1000),
        paused_and_assisted: [game.is_paused(), game.is_assisted()],
    }
}

/// Seeded and imported games, some wider than one word, with room for an opening anywhere.
pub fn games() -> impl Strategy<Value = Game> {
    games_with(Guesses::ALL)
}

pub fn games_with(policies: &'static [Guesses]) -> impl Strategy<Value = Game> {
    let width = prop_oneof![4 => 4..12_u32, 1 => 62..70_u32];
    let rule = proptest::sample::select(FirstClick::ALL);
    let policy = proptest::sample::select(policies);
    (width, 4..8_u32, 0..20_u32, (rule, policy), any::<(u64, bool)>(), 0..4_u32).prop_map(
        |(width, height, percent, (rule, guesses), (seed, question_marks), kind)| {
            let mut settings = Settings::new(size(width, height), width * height * percent / 100);
            settings.first_click = rule;
            settings.guesses = guesses;
            let mut game = Game::new(settings, seed).unwrap();
            if kind < 2 {
                game.reveal((1, 2), 0).unwrap();
                let start = game.start().filter(|_| kind == 0);
                game = Game::from_layout(game.layout().unwrap().clone(), start).unwrap();
            }
            game.set_question_marks(question_marks);
            game
        },
    )
}

/// Something that a player does. The number chooses a cell.
#[derive(Clone, Copy, Debug)]
pub enum Act {
    Play(fn(Pos) -> Move, u32),
    /// Reveals the cell if it is safe and flags it if not, so that games last and chords fire.
    Peek(u32),
    Mouse(Input, Point),
    CancelMouse,
    Undo,
    Redo,
    Pause,
    Resume,
}

/// Acts and their timestamps, which now and then go backwards.
pub fn scripts() -> impl Strategy<Value = Vec<(Act, u64)>> {
    let moves: Vec<fn(Pos) -> Move> =
        vec![Move::Reveal, Move::Chord, Move::Chord, Move::CycleMark, |pos| {
            Move::SetMark(pos, Mark::Question)
        }];
    let input =
        prop_oneof![5 => 1..=5_u8, 1 => 1..=11_u8].prop_map(|code| Input::from_code(code).unwrap());
    let point = (-8..90, -8..70).prop_map(|(x, y)| Point::new(x, y));
    let act = prop_oneof![
        12 => (proptest::sample::select(moves), any::<u32>()).prop_map(|(make, n)| Act::Play(make, n)),
        12 => any::<u32>().prop_map(Act::Peek),
        12 => (input, point).prop_map(|(input, point)| Act::Mouse(input, point)),
        1 => Just(Act::CancelMouse),
        4 => Just(Act::Undo),
        2 => Just(Act::Redo),
        1 => Just(Act::Pause),
        4 => Just(Act::Resume),
    ];
    proptest::collection::vec((act, 0..1500_u64), 0..60).prop_map(|acts| {
        acts.into_iter().zip(0..).map(|((act, jitter), turn)| (act, turn * 1000 + jitter)).collect()
    })
}

impl Act {
    /// Returns what the game answered, in words.
    pub fn apply(self, game: &mut Game, now_ms: u64) -> String {
        let size = game.view().size();
        let cell = |n: u32| Pos::new(n % size.width(), n / size.width() % size.height());
        match self {
            Self::Play(make, n) => format!("{:?}", game.play(make(cell(n)), now_ms)),
            Self::Peek(n) if game.layout().is_some_and(|layout| layout.is_mine(cell(n))) => {
                format!("{:?}", game.set_mark(cell(n), Mark::Flag, now_ms))
            }
            Self::Peek(n) => format!("{:?}", game.reveal(cell(n), now_ms)),
            Self::Mouse(input, point) => format!("{:?}", game.mouse(input, point, now_ms)),
            Self::CancelMouse => {
                game.cancel_mouse(now_ms);
                format!("{:?}", game.mouse_state())
            }
            Self::Undo => format!("{:?}", game.undo(now_ms)),
            Self::Redo => format!("{:?}", game.redo(now_ms)),
            Self::Pause | Self::Resume => {
                let switch = if matches!(self, Self::Pause) { Game::pause } else { Game::resume };
                switch(game, now_ms);
                game.is_paused().to_string()
            }
        }
    }
}

/// Later than any timestamp of a script.
pub const END_MS: u64 = 100_000;

/// A random game after a random script.
pub fn played_games() -> impl Strategy<Value = Game> {
    played(games())
}

pub fn played(games: impl Strategy<Value = Game>) -> impl Strategy<Value = Game> {
    (games, scripts()).prop_map(|(mut game, script)| {
        for (act, now_ms) in script {
            act.apply(&mut game, now_ms);
        }
        game
    })
}
