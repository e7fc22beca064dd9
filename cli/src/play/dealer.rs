//! Dealing on another thread, so that the screen stays alive through a long search.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use minesweeper::Pos;
use minesweeper::game::{Error, Game};
use minesweeper::generate::{DEFAULT_BUDGET, Progress};

use crate::common::run::Failure;
use crate::play::order::Order;

/// What a search is for.
#[derive(Clone)]
pub enum Purpose {
    /// The mines of this game, whose first reveal is of this cell.
    Reveal(Pos),
    /// A puzzle, to take this game's place.
    Puzzle(Order),
}

type Report<'a> = &'a mut dyn FnMut(Progress) -> ControlFlow<()>;

/// A search for mines. Dropping it cancels the search.
pub struct Dealer {
    pub purpose: Purpose,
    progress: Arc<Mutex<Option<Progress>>>,
    result: Receiver<Result<Game, Error>>,
}

impl Dealer {
    /// Deals a copy of `game`, so that the game itself can be drawn and saved meanwhile.
    pub fn start(game: &Game, pos: Pos) -> Result<Self, Failure> {
        // An ID names a board that someone has found, perhaps with a larger budget than ours.
        let budget = if game.start().is_some() { u64::MAX } else { DEFAULT_BUDGET };
        let mut game = game.try_clone()?;
        Self::spawn(Purpose::Reveal(pos), move |report| {
            game.deal_with(pos, budget, report).map(|()| game)
        })
    }

    pub fn start_puzzle(order: Order, seed: u64) -> Result<Self, Failure> {
        Self::spawn(Purpose::Puzzle(order.clone()), move |report| order.game(seed, report))
    }

    fn spawn(
        purpose: Purpose,
        search: impl FnOnce(Report<'_>) -> Result<Game, Error> + Send + 'static,
    ) -> Result<Self, Failure> {
        let progress = Arc::new(Mutex::new(None));
        let listener = Arc::downgrade(&progress);
        let (sender, result) = mpsc::channel();
        let mut report = move |latest| match listener.upgrade() {
            Some(progress) => {
                *progress.lock().unwrap_or_else(PoisonError::into_inner) = Some(latest);
                ControlFlow::Continue(())
            }
            None => ControlFlow::Break(()),
        };
        thread::Builder::new().spawn(move || drop(sender.send(search(&mut report))))?;
        Ok(Self { purpose, progress, result })
    }

    pub fn progress(&self) -> Option<Progress> {
        *self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The dealt game, or why there is none, if either is known within `patience`.
    pub fn wait(&self, patience: Duration) -> Option<Result<Game, Error>> {
        match self.result.recv_timeout(patience) {
            Ok(result) => Some(result),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => panic!("the thread that deals has panicked"),
        }
    }
}
