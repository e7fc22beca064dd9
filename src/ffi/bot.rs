//! Bot

use alloc::boxed::Box;
use core::ffi::{c_char, c_void};
use core::mem::{self, MaybeUninit};
use core::ptr::null_mut;

use super::board::board::ms_board;
use super::board::cell::ms_state;
use super::board::grid::parse;
use super::board::moves::ms_move;
use super::error::{ms_error, ms_status};
use super::glue::{
    Code, Out, ViewPointer, call, enumeration, give, make, name_of, need, put, put_some, read,
    write_text,
};
use super::solver::solver::{canceller, ms_cancel};
use crate::solver::{Advice, Bot, Choice, Strength, Style};

/// A player that sees only the view, trusts no flags, and places none unless its style says so. The
/// same view gets the same choice, though a later version may choose otherwise. Each thread needs
/// its own.
pub type ms_bot = Bot;

/// How hard a bot thinks about a guess. Each finds every safe cell. The numbers have no gaps.
#[derive(Clone, Copy)]
#[repr(i32)]
pub enum ms_strength {
    /// The balance of wins and speed that hints use too.
    MS_STRENGTH_DEFAULT = 0,
    /// Faster, and wins less often.
    MS_STRENGTH_FAST = 1,
    /// Slower, and wins most often.
    MS_STRENGTH_STRONG = 2,
}

enumeration!(ms_strength = Strength {
    MS_STRENGTH_DEFAULT = Default,
    MS_STRENGTH_FAST = Fast,
    MS_STRENGTH_STRONG = Strong,
});

/// Which moves a bot makes while some cell is safe. Every style guesses alike.
#[derive(Clone, Copy)]
#[repr(i32)]
pub enum ms_play_style {
    /// Only reveals, which is the fastest to compute. A new bot has this style.
    MS_PLAY_STYLE_NO_FLAGS = 0,
    /// Flags and chords where that is likely to save clicks. It only reveals if width times
    /// height is over 10,000, or if the budget does not cover exact risks.
    MS_PLAY_STYLE_EFFICIENT = 1,
}

enumeration!(ms_play_style = Style {
    MS_PLAY_STYLE_NO_FLAGS = NoFlags,
    MS_PLAY_STYLE_EFFICIENT = Efficient,
});

/// The cell that a bot would reveal next.
#[repr(C)]
pub struct ms_choice {
    /// The move to make: revealing the cell, or taking its flag off if it has one.
    pub action: ms_move,
    /// The chance that revealing the cell loses. It is 0 only if the cell is certainly safe.
    pub risk: f64,
    /// Whether the risk is exact. It is an estimate if the budget ran out before a guess.
    pub is_exact: bool,
    pub reserved: [u32; 9],
}

impl From<Choice> for ms_choice {
    fn from(choice: Choice) -> Self {
        let action = choice.to_move().into();
        Self { action, risk: choice.risk(), is_exact: choice.is_exact(), reserved: [0; 9] }
    }
}

/// A bot's next move in its style.
#[repr(C)]
pub struct ms_advice {
    /// A reveal, a chord, flagging a certain mine, or taking the flag off a cell to be revealed.
    pub action: ms_move,
    /// The chance of a mine under the cell to be revealed. A flag or a chord risks nothing.
    pub risk: f64,
    /// Whether the risk is exact. It is an estimate if the budget ran out before a guess.
    pub is_exact: bool,
    pub reserved: [u32; 9],
    /// The move as an English sentence for a player. The wording may change.
    pub text: [c_char; 256],
}

impl From<Advice> for ms_advice {
    fn from(advice: Advice) -> Self {
        let mut text = [MaybeUninit::new(0); 256];
        let [before_nul @ .., _] = &mut text;
        write_text(before_nul, &advice);
        Self {
            action: advice.to_move().into(),
            risk: advice.risk(),
            is_exact: advice.is_exact(),
            reserved: [0; 9],
            // SAFETY: every byte began as 0.
            text: text.map(|byte| unsafe { byte.assume_init() }),
        }
    }
}

/// A strength's name, such as "fast", or NULL if there is no such strength. The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn ms_strength_name(strength: Code<ms_strength>) -> *const c_char {
    name_of!(strength: Strength)
}

/// Reads a strength's name, in any case.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_strength_parse(
    text: *const c_char,
    strength: Out<ms_strength>,
    error: Out<ms_error>,
) -> ms_status {
    // SAFETY: the contract on text.
    give(strength, "strength", error, || Ok(unsafe { parse::<Strength>(text) }?.into()))
}

/// A style's name, such as "efficient", or NULL if there is no such style. The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn ms_play_style_name(style: Code<ms_play_style>) -> *const c_char {
    name_of!(style: Style)
}

/// Reads a style's name, in any case.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_play_style_parse(
    text: *const c_char,
    style: Out<ms_play_style>,
    error: Out<ms_error>,
) -> ms_status {
    // SAFETY: the contract on text.
    give(style, "style", error, || Ok(unsafe { parse::<Style>(text) }?.into()))
}

/// Makes a bot with the solver's default budget.
#[unsafe(no_mangle)]
pub extern "C" fn ms_bot_new(
    strength: Code<ms_strength>,
    bot: Out<Box<ms_bot>>,
    error: Out<ms_error>,
) -> ms_status {
    make(bot, "bot", error, || Ok(Bot::new(strength.get()?)))
}

/// Makes a bot with the same settings and working memory of its own.
#[unsafe(no_mangle)]
pub extern "C" fn ms_bot_clone(
    bot: Option<&ms_bot>,
    copy: Out<Box<ms_bot>>,
    error: Out<ms_error>,
) -> ms_status {
    make(copy, "copy", error, || {
        need!(bot);
        Ok(bot.clone())
    })
}

/// Frees a bot.
#[unsafe(no_mangle)]
pub extern "C" fn ms_bot_free(bot: Option<Box<ms_bot>>) {
    drop(bot);
}

/// Sets the steps that each choice may take.
#[unsafe(no_mangle)]
pub extern "C" fn ms_bot_set_budget(bot: Option<&mut ms_bot>, budget: u64) {
    read(bot, (), |bot| bot.set_budget(budget));
}

/// How hard the bot thinks about a guess.
#[unsafe(no_mangle)]
pub extern "C" fn ms_bot_strength(bot: Option<&ms_bot>) -> ms_strength {
    read(bot, Strength::Default, Bot::strength).into()
}

/// Sets the style of ms_bot_advise, ms_bot_play, ms_game_advise and ms_game_bot_move.
#[unsafe(no_mangle)]
pub extern "C" fn ms_bot_set_style(
    bot: Option<&mut ms_bot>,
    style: Code<ms_play_style>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(bot);
        let style = style.get()?;
        *bot = mem::take(bot).with_style(style);
        Ok(())
    })
}

/// Which moves the bot makes while some cell is safe.
#[unsafe(no_mangle)]
pub extern "C" fn ms_bot_style(bot: Option<&ms_bot>) -> ms_play_style {
    read(bot, Style::NoFlags, Bot::style).into()
}

/// Chooses a safe cell if there is one, and otherwise a guess. If the game is over or only mines
/// are hidden, `found` is false and `choice` is not written. It stops at the first safe cell, so
/// use ms_solver_deductions to check a position.
#[unsafe(no_mangle)]
pub extern "C" fn ms_bot_choose(
    bot: Option<&mut ms_bot>,
    view: ViewPointer,
    found: Out<bool>,
    choice: Out<ms_choice>,
    error: Out<ms_error>,
) -> ms_status {
    // SAFETY: there is no callback.
    unsafe { ms_bot_choose_with(bot, view, None, null_mut(), found, choice, error) }
}

/// Like ms_bot_choose, unless `cancel` (optional) stops it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_bot_choose_with(
    bot: Option<&mut ms_bot>,
    view: ViewPointer,
    cancel: ms_cancel,
    context: *mut c_void,
    found: Out<bool>,
    choice: Out<ms_choice>,
    error: Out<ms_error>,
) -> ms_status {
    give(found, "found", error, || {
        need!(bot, choice);
        // SAFETY: the contract on callbacks.
        let cancel = unsafe { canceller(cancel, context) };
        Ok(put_some(Some(choice), bot.choose_with(view.need()?, &cancel)?))
    })
}

/// Like ms_bot_choose_with, but in the bot's style, so the move may be a flag or a chord. It takes
/// no risk while a cell is proved safe, whatever flags stand.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_bot_advise(
    bot: Option<&mut ms_bot>,
    view: ViewPointer,
    cancel: ms_cancel,
    context: *mut c_void,
    found: Out<bool>,
    advice: Out<ms_advice>,
    error: Out<ms_error>,
) -> ms_status {
    give(found, "found", error, || {
        need!(bot, advice);
        // SAFETY: the contract on callbacks.
        let cancel = unsafe { canceller(cancel, context) };
        Ok(put_some(Some(advice), bot.advise_with(view.need()?, &cancel)?))
    })
}

/// Plays a board to its end, faster than a loop over ms_bot_choose, and writes how it ended to
/// `state` (optional). Unlike other calls, one that fails keeps the moves made so far.
#[unsafe(no_mangle)]
pub extern "C" fn ms_bot_play(
    bot: Option<&mut ms_bot>,
    board: Option<&mut ms_board>,
    state: Out<ms_state>,
    error: Out<ms_error>,
) -> ms_status {
    // SAFETY: there is no callback.
    unsafe { ms_bot_play_with(bot, board, None, null_mut(), state, error) }
}

/// Like ms_bot_play, unless `cancel` (optional) stops it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_bot_play_with(
    bot: Option<&mut ms_bot>,
    board: Option<&mut ms_board>,
    cancel: ms_cancel,
    context: *mut c_void,
    state: Out<ms_state>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(bot, board);
        // SAFETY: the contract on callbacks.
        put(state, bot.play_with(board, &unsafe { canceller(cancel, context) })?);
        Ok(())
    })
}
