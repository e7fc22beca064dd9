//! Hints and the bot, which mark a game as assisted.

use crate::board::{Outcome, State};
use crate::game::{Error, Game};
use crate::grid::budget::Budget;
use crate::solver::{Advice, Bot, Choice, Explanation, Hint, Solver, Topic};

impl Game {
    /// The solver's [hint](Solver::hint), or the [`start`](Self::start) in place of a guess while
    /// that cell is safe and not open. Its risk follows the game's rules, as in
    /// [`risks`](Self::risks). If there is a hint, the game is marked as assisted.
    ///
    /// # Errors
    /// If the game is paused, the solver trusts flags that cannot be right, or memory runs out.
    pub fn hint(&mut self, solver: &mut Solver) -> Result<Option<Hint>, Error> {
        self.refuse_if_paused()?;
        let rules = self.current_rules();
        let hint = solver.hint(self.view())?.map(|hint| rules.amend_hint(hint, self.view()));
        self.assisted |= hint.is_some();
        Ok(hint)
    }

    /// The solver's [explanation](Solver::explain), which here knows of a safe
    /// [`start`](Self::start). Even `None` tells the player something, so any answer marks a game
    /// that is not over as assisted.
    ///
    /// # Errors
    /// If the game is paused, or as for [`Solver::explain`].
    pub fn explain(
        &mut self,
        solver: &mut Solver,
        topic: impl Into<Topic>,
    ) -> Result<Option<Explanation>, Error> {
        self.refuse_if_paused()?;
        let explanation = self.current_rules().explain(solver, self.view(), topic.into())?;
        self.assisted |= !self.state().is_over();
        Ok(explanation)
    }

    /// A hint in `bot`'s style: the move that [`bot_move`](Self::bot_move) would make, with its risk
    /// under the game's rules. If there is one, the game is marked as assisted.
    ///
    /// # Errors
    /// If the game is paused, or memory runs out.
    pub fn advise(&mut self, bot: &mut Bot) -> Result<Option<Advice>, Error> {
        self.refuse_if_paused()?;
        let advice = self.bot_advice(bot)?;
        self.assisted |= advice.is_some();
        Ok(advice)
    }

    /// Lets `bot` make one move in its style, and marks the game as assisted. Like a
    /// [hint](Self::hint), it takes a safe start before a guess. Returns `None` once the game is over.
    ///
    /// ```
    /// use minesweeper::game::{Game, Settings};
    /// use minesweeper::solver::Bot;
    /// use minesweeper::{Level, State};
    ///
    /// let mut settings = Settings::from_level(Level::Beginner);
    /// settings.no_guess = true;
    /// let (mut game, mut bot) = (Game::new(settings, 7)?, Bot::default());
    /// while game.bot_move(&mut bot, 0)?.is_some() {}
    /// assert_eq!(game.state(), State::Won);
    /// # Ok::<(), minesweeper::game::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`play`](Self::play).
    pub fn bot_move(&mut self, bot: &mut Bot, now_ms: u64) -> Result<Option<Outcome>, Error> {
        self.refuse_if_paused()?;
        let Some(advice) = self.bot_advice(bot)? else { return Ok(None) };
        let outcome = self.play(advice.to_move(), now_ms)?;
        self.assisted = true;
        Ok(Some(outcome))
    }

    /// Marks the game as assisted for good. Call it for help that the game cannot see, such as
    /// probabilities.
    pub fn mark_assisted(&mut self) {
        self.assisted = true;
    }

    /// The next move of `bot`, under the game's rules.
    fn bot_advice(&mut self, bot: &mut Bot) -> Result<Option<Advice>, Error> {
        let advice = if bot.chords_on(self.view()) {
            bot.advise(self.view())?
        } else {
            self.bot_choice(bot)?.map(Advice::reveal)
        };
        let Some(mut advice) = advice else { return Ok(None) };
        advice.choice = self.current_rules().amend(advice.choice, self.view());
        Ok(Some(advice))
    }

    /// What `bot` would choose from the view, at the cost of what has changed.
    fn bot_choice(&mut self, bot: &mut Bot) -> Result<Option<Choice>, Error> {
        let view = self.undo_stack.board().view();
        if view.state() != State::Playing {
            return Ok(bot.choose(view)?);
        }
        // The cheap rules take none of a bot's steps.
        self.follower.catch_up(view, self.undo_stack.opened(), &mut Budget::new(u64::MAX))?;
        Ok(bot.choose_with_follower(view, &mut self.follower)?)
    }
}
