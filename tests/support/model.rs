//! The rules, written as plainly as possible on arrays of cells. Tests, benchmarks and fuzz
//! targets hold the engine against it, so it shares no code with the engine.

#![allow(dead_code, reason = "each user takes its own share")]

use minesweeper::{Cell, Grid, Ignored, Mark, Move, Outcome, Pos, Shape, State};

#[derive(Clone, Debug)]
pub struct Model {
    pub width: u32,
    pub height: u32,
    pub state: State,
    pub question_marks: bool,
    pub lives: u32,
    pub hits: u32,
    hex: bool,
    wraps: bool,
    holes: Vec<bool>,
    mine_count: u32,
    safe_remaining: u32,
    mines: Vec<bool>,
    clues: Vec<u8>,
    open: Vec<bool>,
    marks: Vec<Mark>,
}

impl Model {
    pub fn undealt(width: u32, height: u32, mine_count: u32) -> Self {
        let cells = (width * height) as usize;
        Self {
            width,
            height,
            state: State::Undealt,
            question_marks: false,
            lives: 1,
            hits: 0,
            hex: false,
            wraps: false,
            holes: vec![false; cells],
            mine_count,
            safe_remaining: width * height - mine_count,
            mines: vec![false; cells],
            clues: vec![0; cells],
            open: vec![false; cells],
            marks: vec![Mark::None; cells],
        }
    }

    /// It reads what the shape is, and works out the neighbours itself.
    pub fn shaped(shape: &Shape, mine_count: u32) -> Self {
        let mut model = Self::undealt(shape.size().width(), shape.size().height(), mine_count);
        model.hex = shape.grid() == Grid::Hex;
        model.wraps = shape.wraps();
        for hole in shape.holes() {
            let index = model.index(hole);
            model.holes[index] = true;
            model.safe_remaining -= 1;
        }
        model
    }

    pub fn set_mines(&mut self, mines: impl IntoIterator<Item = Pos>) {
        self.mines.fill(false);
        for pos in mines {
            let index = self.index(pos);
            self.mines[index] = true;
        }
        self.count();
        self.state = State::Playing;
    }

    /// Places the mines by drawing cells until enough are new, as most programs do.
    pub fn deal(&mut self, mut next_word: impl FnMut() -> u64) {
        self.mines.fill(false);
        let mut placed = 0;
        while placed < self.mine_count {
            let index = (next_word() % self.mines.len() as u64) as usize;
            if !self.mines[index] {
                self.mines[index] = true;
                placed += 1;
            }
        }
        self.count();
        self.state = State::Playing;
    }

    pub fn count(&mut self) {
        for y in 0..self.height {
            for x in 0..self.width {
                let pos = Pos::new(x, y);
                let clue = self.neighbours(pos).filter(|&next| self.is_mine(next)).count();
                let index = self.index(pos);
                self.clues[index] = clue as u8;
            }
        }
    }

    pub fn restart(&mut self) {
        self.open.fill(false);
        self.marks.fill(Mark::None);
        self.safe_remaining =
            self.holes.iter().filter(|&&hole| !hole).count() as u32 - self.mine_count;
        self.hits = 0;
        self.state = State::Playing;
    }

    pub fn is_mine(&self, pos: Pos) -> bool {
        self.mines[self.index(pos)]
    }

    pub fn clue(&self, pos: Pos) -> u8 {
        self.clues[self.index(pos)]
    }

    pub fn safe_remaining(&self) -> u32 {
        self.safe_remaining
    }

    pub fn mines_remaining(&self) -> i32 {
        let flags = self.cells().into_iter().filter(|c| matches!(c, Cell::Flag | Cell::WrongFlag));
        let found_by_hitting = if self.lives > 1 { self.hits } else { 0 };
        self.mine_count as i32 - flags.count() as i32 - found_by_hitting as i32
    }

    /// In reading order, without the holes.
    pub fn cells(&self) -> Vec<Cell> {
        let shown = |index: usize| match (self.state, self.mines[index], self.marks[index]) {
            (_, true, _) if self.open[index] => Cell::Exploded,
            _ if self.open[index] => Cell::Open(self.clues[index]),
            (State::Won, ..) => Cell::Flag,
            (State::Lost, false, Mark::Flag) => Cell::WrongFlag,
            (_, _, Mark::Flag) => Cell::Flag,
            (State::Lost, true, _) => Cell::Mine,
            (_, _, Mark::Question) => Cell::Question,
            (_, _, Mark::None) => Cell::Hidden,
        };
        (0..self.mines.len()).filter(|&index| !self.holes[index]).map(shown).collect()
    }

    /// The move must be on the board, and a reveal that deals must come after `set_mines`.
    pub fn play(&mut self, action: Move) -> Outcome {
        let pos = action.pos();
        let open = self.open[self.index(pos)];
        let mark = self.marks[self.index(pos)];
        let is_number = open && !self.is_mine(pos);
        match action {
            _ if self.state.is_over() => Outcome::Ignored(Ignored::GameOver),
            Move::Chord(_) if is_number => self.chord(pos),
            Move::FlagRound(_) if is_number => self.flag_round(pos),
            Move::Chord(_) | Move::FlagRound(_) => Outcome::Ignored(Ignored::NotOpen),
            _ if open => Outcome::Ignored(Ignored::AlreadyOpen),
            Move::Reveal(_) if mark == Mark::Flag => Outcome::Ignored(Ignored::Flagged),
            Move::Reveal(_) => self.open_all(&[pos]),
            Move::SetMark(_, new) if new == mark => Outcome::Ignored(Ignored::SameMark),
            Move::SetMark(_, new) => self.mark(pos, new),
            Move::CycleMark(_) => match mark {
                Mark::None => self.mark(pos, Mark::Flag),
                Mark::Flag if self.question_marks => self.mark(pos, Mark::Question),
                _ => self.mark(pos, Mark::None),
            },
            _ => unreachable!("the model does not know {action:?}"),
        }
    }

    fn mark(&mut self, pos: Pos, mark: Mark) -> Outcome {
        let index = self.index(pos);
        self.marks[index] = mark;
        Outcome::Marked(mark)
    }

    /// The flags and the hit mines round `pos`.
    fn found_round(&self, pos: Pos) -> usize {
        let is_found = |at: usize| self.marks[at] == Mark::Flag || self.open[at] && self.mines[at];
        self.neighbours(pos).filter(|&next| is_found(self.index(next))).count()
    }

    fn flag_round(&mut self, pos: Pos) -> Outcome {
        let targets: Vec<Pos> = self.neighbours(pos).filter(|&next| self.can_open(next)).collect();
        if targets.is_empty() {
            Outcome::Ignored(Ignored::NothingToFlag)
        } else if self.found_round(pos) + targets.len() != usize::from(self.clue(pos)) {
            Outcome::Ignored(Ignored::TooManyHidden)
        } else {
            targets.iter().for_each(|&next| _ = self.mark(next, Mark::Flag));
            Outcome::Flagged(targets.len() as u32)
        }
    }

    fn chord(&mut self, pos: Pos) -> Outcome {
        let targets: Vec<Pos> = self.neighbours(pos).filter(|&next| self.can_open(next)).collect();
        if self.found_round(pos) != usize::from(self.clue(pos)) {
            Outcome::Ignored(Ignored::WrongFlagCount)
        } else if targets.is_empty() {
            Outcome::Ignored(Ignored::NothingToOpen)
        } else {
            self.open_all(&targets)
        }
    }

    fn open_all(&mut self, targets: &[Pos]) -> Outcome {
        let before = self.safe_remaining;
        let hits_before = self.hits;
        let mut zeros = Vec::new();
        targets.iter().for_each(|&pos| self.open_one(pos, &mut zeros));
        while let Some(zero) = zeros.pop() {
            self.neighbours(zero).for_each(|next| self.open_one(next, &mut zeros));
        }
        if self.hits >= self.lives {
            self.state = State::Lost;
            Outcome::Lost
        } else if self.safe_remaining == 0 {
            self.state = State::Won;
            Outcome::Won
        } else if self.hits > hits_before {
            Outcome::Hit(self.hits - hits_before)
        } else {
            Outcome::Opened(before - self.safe_remaining)
        }
    }

    fn open_one(&mut self, pos: Pos, zeros: &mut Vec<Pos>) {
        if !self.can_open(pos) {
            return;
        }
        let index = self.index(pos);
        self.open[index] = true;
        if self.mines[index] {
            self.hits += 1;
            return;
        }
        self.safe_remaining -= 1;
        if self.clues[index] == 0 {
            zeros.push(pos);
        }
    }

    fn can_open(&self, pos: Pos) -> bool {
        !self.open[self.index(pos)] && self.marks[self.index(pos)] != Mark::Flag
    }

    fn index(&self, pos: Pos) -> usize {
        (pos.y * self.width + pos.x) as usize
    }

    pub fn neighbours(&self, pos: Pos) -> impl Iterator<Item = Pos> + use<> {
        let missing_diagonal = if pos.y.is_multiple_of(2) { 1 } else { -1 };
        let moved = |at: u32, by: i32, len: u32| match at as i32 + by {
            to if self.wraps => Some(to.rem_euclid(len as i32) as u32),
            to => u32::try_from(to).ok().filter(|&to| to < len),
        };
        let steps = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        let cells = steps.map(|(right, down)| {
            let next = Pos::new(moved(pos.x, right, self.width)?, moved(pos.y, down, self.height)?);
            let is_missing = self.hex && down != 0 && right == missing_diagonal;
            (!is_missing && !self.holes[self.index(next)]).then_some(next)
        });
        cells.into_iter().flatten()
    }
}
