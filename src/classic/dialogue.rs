//! A game from its first prompt to its result, and the menu before it.

use super::advice::Advice;
use super::arrays::{FLAG, MINE};
use super::input::{Action, Command, HalfMove, Input};
use super::messages::Message;
use super::moves::is_protected;
use super::stop::MAX_TRIES;
use super::{Arrays, Console, Options, Stop, cell_at, play_move};
use crate::grid::memory;
use crate::{Cell, Outcome, Pos};

/// Prints a menu of two numbers, and leaves the reading to the program.
pub(crate) fn show_menu(console: Console<'_>, play: i32, quit: i32) -> Result<(), Stop> {
    console.say(Message::Banner);
    console.say(Message::Menu { play, quit });
    console.flush()
}

/// Prints the menu and asks until one of its numbers is typed. Tells whether that is `play`.
pub(crate) fn choose(console: Console<'_>, play: i32, quit: i32) -> Result<bool, Stop> {
    show_menu(console, play, quit)?;
    for _ in 0..MAX_TRIES {
        console.ask(Message::AskChoice)?;
        match Input::new(console.host).choice()? {
            Some(choice) if choice == play || choice == quit => return Ok(choice == play),
            _ => console.say(Message::BadChoice { play, quit }),
        }
    }
    Err(Stop::TooManyTries)
}

/// Plays a game to its end, and tells whether it was won. `draw` prints the shown array.
pub(crate) fn play(
    console: Console<'_>,
    arrays: Arrays<'_>,
    draw: &dyn Fn(),
) -> Result<bool, Stop> {
    let mut input = Input::new(console.host);
    input.is_one_move_a_line = console.options.has(Options::EXTRAS);
    let mut game = Dialogue { console, arrays, draw, input, is_fresh: true, started: None };
    if game.has(Options::PRINT_FIRST) {
        game.show();
    }
    if !game.has(Options::ORIGINAL) {
        console.say(Message::Keys(console.options));
    }
    let result = if arrays.is_won() { Message::Won } else { game.run()? };
    console.say(result);
    game.tell_time();
    if game.has(Options::SHOW_MINES) {
        game.show_mines()?;
    }
    console.flush()?;
    game.input.finish()?;
    Ok(matches!(result, Message::Won))
}

struct Dialogue<'a> {
    console: Console<'a>,
    arrays: Arrays<'a>,
    draw: &'a dyn Fn(),
    input: Input<'a>,
    /// Whether nothing has been read yet.
    is_fresh: bool,
    /// The host's clock at the first reveal, if the game is timed.
    started: Option<u32>,
}

impl Dialogue<'_> {
    fn has(&self, option: Options) -> bool {
        self.console.options.has(option)
    }

    fn run(&mut self) -> Result<Message, Stop> {
        loop {
            if let Some(result) = self.turn()? {
                return Ok(result);
            }
        }
    }

    /// Asks until a cell opens or the game ends. Gives the result, if there is one.
    fn turn(&mut self) -> Result<Option<Message>, Stop> {
        let console = self.console;
        let size = self.arrays.size();
        let mut begun = None;
        // Flags and hints count too, since they bring the end no nearer.
        for _ in 0..MAX_TRIES {
            match self.ask(begun.take())? {
                Command::GiveUp => return Ok(Some(Message::GaveUp)),
                Command::Hint if self.has(Options::HINTS) => self.hint()?,
                Command::Half(half @ HalfMove { action, row }) if self.allows(action) => {
                    begun = cell_at(size, row, 1).map(|_| half);
                    if begun.is_none() {
                        self.correct(Message::NoSuchRow { row, size });
                    }
                }
                Command::Move { action, row, column } if self.allows(action) => {
                    let Some(pos) = cell_at(size, row, column) else {
                        console.say(Message::OffBoard(size));
                        continue;
                    };
                    let cell = self.arrays.shown.cell(pos);
                    match action {
                        Action::Open if cell == Cell::Hidden => return self.open(pos),
                        Action::Open if cell == Cell::Flag => {
                            console.say(Message::Flagged(console.options));
                        }
                        Action::Open => console.say(Message::AlreadyOpen),
                        Action::Flag => self.toggle_flag(pos),
                    }
                }
                Command::Hint
                | Command::Half(_)
                | Command::Move { .. }
                | Command::Blank
                | Command::Junk => self.correct(Message::Junk),
            }
        }
        Err(Stop::TooManyTries)
    }

    /// Prompts for a command, and again after each blank line.
    fn ask(&mut self, begun: Option<HalfMove>) -> Result<Command, Stop> {
        let question = begun.map_or(Message::AskMove, |half| Message::AskColumn { row: half.row });
        self.console.ask(question)?;
        loop {
            // A blank line at the very start is what the menu's `scanf` left of its own line.
            let is_first = core::mem::take(&mut self.is_fresh);
            match self.input.command(begun)? {
                Command::Blank if is_first => {}
                Command::Blank => self.console.ask(question)?,
                command => return Ok(command),
            }
        }
    }

    fn allows(&self, action: Action) -> bool {
        action == Action::Open || self.has(Options::FLAGS)
    }

    /// Answers a player who seems lost.
    fn correct(&self, message: Message) {
        self.console.say(message);
        self.console.say(Message::Keys(self.console.options));
    }

    fn toggle_flag(&self, pos: Pos) {
        let shown = self.arrays.shown;
        if shown.is_open(pos) {
            return self.console.say(Message::OpenTakesNoFlag);
        }
        shown.set(pos, if shown.cell(pos) == Cell::Flag { shown.hidden() } else { FLAG });
        self.show();
        self.tell_time();
    }

    fn open(&mut self, pos: Pos) -> Result<Option<Message>, Stop> {
        let outcome = play_move(self.console, self.arrays, pos)?;
        if self.has(Options::TIMER) {
            self.started.get_or_insert_with(|| self.console.host.seconds());
        }
        if outcome == Outcome::Lost {
            return Ok(Some(Message::Lost(pos)));
        }
        self.show();
        if outcome == Outcome::Won {
            return Ok(Some(Message::Won));
        }
        self.tell_time();
        Ok(None)
    }

    fn hint(&self) -> Result<(), Stop> {
        let size = self.arrays.size();
        let centre = Pos::new(size.width() / 2, size.height() / 2);
        let mut cells = [centre].into_iter().chain(size.cells());
        let advice = match cells.find(|&pos| self.arrays.shown.cell(pos) == Cell::Hidden) {
            Some(start) if is_protected(self.console.options, self.arrays) => {
                Some(Advice::Start(start))
            }
            _ => Advice::next(self.arrays)?,
        };
        advice.into_iter().for_each(|advice| self.console.say(advice));
        Ok(())
    }

    fn show(&self) {
        let Arrays { mines, shown } = self.arrays;
        (self.draw)();
        if self.has(Options::FLAGS) {
            let left = i64::from(mines.count(MINE)) - i64::from(shown.count(FLAG));
            self.console.say(Message::MinesLeft(left));
        }
    }

    /// Prints the board with its mines marked. The marks stand in the shown array meanwhile, since
    /// that is what a program's own function prints.
    fn show_mines(&self) -> Result<(), Stop> {
        let Arrays { mines, shown } = self.arrays;
        if self.has(Options::ORIGINAL) {
            self.console.print(mines);
            return Ok(());
        }
        let mark = if shown.hidden() == b'@' { b'X' } else { b'@' };
        let mined = mines.size().cells().filter(|&pos| mines.is_mine(pos));
        let covers = memory::collect(mined.map(|pos| (pos, shown.get(pos))))?;
        covers.iter().for_each(|&(pos, _)| shown.set(pos, mark));
        self.console.say(Message::MinesMarked(mark.into()));
        (self.draw)();
        covers.iter().for_each(|&(pos, cover)| shown.set(pos, cover));
        Ok(())
    }

    fn tell_time(&self) {
        if let Some(started) = self.started {
            // A clock that was set back must not show a century.
            let seconds = self.console.host.seconds().wrapping_sub(started).cast_signed().max(0);
            self.console.say(Message::Seconds(seconds.cast_unsigned()));
        }
    }
}
