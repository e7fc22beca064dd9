//! Help in a game

use alloc::boxed::Box;

use super::game::ms_game;
use crate::ffi::board::moves::ms_outcome;
use crate::ffi::bot::{ms_advice, ms_bot};
use crate::ffi::error::{ms_error, ms_status};
use crate::ffi::glue::{Code, Out, call, give, make, make_some, need, put, put_some, read};
use crate::ffi::solver::explanation::{ms_explanation, ms_topic};
use crate::ffi::solver::hint::ms_hint;
use crate::ffi::solver::solver::{ms_probabilities, ms_solver};
use crate::game::Game;

/// Like ms_solver_hint, with the risk that the game's rules give. If there is a hint, the game is
/// marked as assisted.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_hint(
    game: Option<&mut ms_game>,
    solver: Option<&mut ms_solver>,
    hint: Out<Option<Box<ms_hint>>>,
    error: Out<ms_error>,
) -> ms_status {
    make_some(hint, "hint", error, || {
        need!(game, solver);
        Ok(game.hint(solver)?)
    })
}

/// Like ms_solver_explain, and it knows of a safe start. Even NULL tells the player something, so
/// any answer marks a game that is not over as assisted.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_explain(
    game: Option<&mut ms_game>,
    solver: Option<&mut ms_solver>,
    topic: Code<ms_topic>,
    x: u32,
    y: u32,
    explanation: Out<Option<Box<ms_explanation>>>,
    error: Out<ms_error>,
) -> ms_status {
    make_some(explanation, "explanation", error, || {
        need!(game, solver);
        Ok(game.explain(solver, topic.get(x, y)?)?)
    })
}

/// Finds the chance that revealing each hidden cell loses, by the game's first-click rule and its
/// policy on guesses. Flags are never trusted. A game that is not over is marked as assisted.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_risks(
    game: Option<&mut ms_game>,
    solver: Option<&mut ms_solver>,
    risks: Out<Box<ms_probabilities>>,
    error: Out<ms_error>,
) -> ms_status {
    make(risks, "risks", error, || {
        need!(game, solver);
        Ok(game.risks(solver)?)
    })
}

/// Like ms_bot_advise: the move that ms_game_bot_move would make, with the risk that the game's
/// rules give. If there is one, the game is marked as assisted.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_advise(
    game: Option<&mut ms_game>,
    bot: Option<&mut ms_bot>,
    found: Out<bool>,
    advice: Out<ms_advice>,
    error: Out<ms_error>,
) -> ms_status {
    give(found, "found", error, || {
        need!(game, bot, advice);
        Ok(put_some(Some(advice), game.advise(bot)?))
    })
}

/// Lets the bot make one move, and marks the game as assisted. `moved` (optional) tells whether it
/// did, as it does until the game is over, and if so `outcome` (optional) gets what the move did.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_bot_move(
    game: Option<&mut ms_game>,
    bot: Option<&mut ms_bot>,
    now_ms: u64,
    moved: Out<bool>,
    outcome: Out<ms_outcome>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(game, bot);
        put(moved, put_some(outcome, game.bot_move(bot, now_ms)?));
        Ok(())
    })
}

/// Marks the game as assisted for good, for help that it cannot see, such as probabilities.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_mark_assisted(game: Option<&mut ms_game>) {
    read(game, (), Game::mark_assisted);
}
