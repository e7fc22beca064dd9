//! A hint or an explanation, as pages that the player turns one by one.

use minesweeper::game::{Game, Setup};
use minesweeper::replay::{Lesson, Playback};
use minesweeper::solver::{Advice, Explanation, Hint, Reason, Step};
use minesweeper::{Cell, Mark, Move, Pos, View};

use crate::common::run::Failure;
use crate::play::command::Question;
use crate::play::theme::Role;

/// Some words, and the cells that are lit with them.
#[derive(Default)]
struct Page {
    text: String,
    clues: Vec<Pos>,
    safe: Vec<Pos>,
    mines: Vec<Pos>,
    fifty_fifty: Vec<Pos>,
}

pub struct Walkthrough {
    /// What it answers.
    pub question: Question,
    /// The cell that it leads up to.
    pub cell: Pos,
    /// There is at least one.
    pages: Vec<Page>,
    shown: usize,
    /// A hint with its reason, which a player who skips the steps gets in place of the bare move.
    summary: Option<String>,
    has_skipped: bool,
    /// The position that the pages after the first speak of, if it is not the one on the board.
    supposed: Option<Game>,
}

impl Walkthrough {
    /// Where to look, why, and then the move. A guess has only the move.
    pub fn of_hint(hint: &Hint, view: View<'_>) -> Self {
        let mut pages = Vec::new();
        if let Some(explanation) = hint.explanation() {
            let mut look = where_to_look(explanation);
            if !hint.wrong_flags().is_empty() {
                look.text += " You also have a flag that is provably wrong.";
            }
            pages.push(look);
            pages.extend(step_pages(explanation, view));
        }
        let mut safe = hint.wrong_flags().to_vec();
        safe.extend((hint.risk() == 0.0).then_some(hint.pos()));
        pages.push(Page {
            text: last_words(hint),
            clues: hint.clues().to_vec(),
            safe,
            mines: hint.mines().to_vec(),
            fifty_fifty: hint.fifty_fifty().to_vec(),
        });
        Self { summary: Some(hint.to_string()), ..Self::new(Question::Hint, hint.pos(), pages) }
    }

    pub fn of_explanation(explanation: &Explanation, view: View<'_>) -> Self {
        let cell = explanation.pos();
        let mut pages = step_pages(explanation, view);
        let is_wrong_flag = !explanation.is_mine() && view.cell(cell) == Some(Cell::Flag);
        if let Some(last) = pages.last_mut().filter(|_| is_wrong_flag) {
            last.text += &format!(" The flag at {cell} is wrong.");
        }
        Self::new(Question::Cell, cell, pages)
    }

    pub fn of_advice(advice: &Advice) -> Self {
        let action = advice.to_move();
        let cell = action.pos();
        let mut page = Page { text: advice.to_string(), ..Page::default() };
        if action == Move::Chord(cell) {
            page.clues.push(cell);
        } else if action == Move::SetMark(cell, Mark::Flag) {
            page.mines.push(cell);
        } else if advice.risk() == 0.0 {
            page.safe.push(cell);
        }
        Self::new(Question::EfficientMove, cell, vec![page])
    }

    /// How the guess at `cell`, which `playback` is about to make, could have been avoided.
    pub fn of_lesson(lesson: &Lesson, cell: Pos, playback: &Playback) -> Result<Self, Failure> {
        let text = match (&lesson.open_first[..], &lesson.proof) {
            ([], Some(proof)) => return Ok(Self::of_explanation(proof, playback.view())),
            ([], None) => format!("{cell} was provably a mine."),
            ([only], _) => format!("Opening {only}, which was safe, would have settled {cell}."),
            (cells, _) => format!(
                "Opening the {} marked cells, each safe in its turn, would have settled {cell}.",
                cells.len()
            ),
        };
        let mut supposed = playable_copy(playback)?;
        for &pos in &lesson.open_first {
            supposed.play(Move::SetMark(pos, Mark::None), 0)?;
            supposed.play(Move::Reveal(pos), 0)?;
        }
        let mut pages = vec![Page { text, safe: lesson.open_first.clone(), ..Page::default() }];
        pages.extend(lesson.proof.iter().flat_map(|proof| step_pages(proof, supposed.view())));
        Ok(Self { supposed: Some(supposed), ..Self::new(Question::Cell, cell, pages) })
    }

    fn new(question: Question, cell: Pos, pages: Vec<Page>) -> Self {
        Self { question, cell, pages, shown: 0, summary: None, has_skipped: false, supposed: None }
    }

    pub fn text(&self) -> &str {
        let summary = self.summary.as_ref().filter(|_| self.has_skipped && self.is_at_end());
        summary.unwrap_or(&self.pages[self.shown].text)
    }

    /// The position to show in place of the board's.
    pub fn view(&self) -> Option<View<'_>> {
        self.supposed.as_ref().filter(|_| self.shown > 0).map(Game::view)
    }

    /// How to light a cell. What earlier pages have proved stays lit, since this one rests on it.
    pub fn role(&self, pos: Pos, cell: Cell) -> Option<Role> {
        let page = &self.pages[self.shown];
        let so_far = &self.pages[..=self.shown];
        if matches!(cell, Cell::Open(_)) {
            page.clues.contains(&pos).then_some(Role::Clue)
        } else if so_far.iter().any(|page| page.safe.contains(&pos)) {
            Some(Role::Safe)
        } else if so_far.iter().any(|page| page.mines.contains(&pos)) {
            Some(Role::Mine)
        } else {
            page.fifty_fifty.contains(&pos).then_some(Role::FiftyFifty)
        }
    }

    /// A cell that the page speaks of, to bring into sight.
    pub fn focus(&self) -> Option<Pos> {
        let page = &self.pages[self.shown];
        page.clues.iter().chain(&page.safe).chain(&page.mines).next().copied()
    }

    pub fn has_several_pages(&self) -> bool {
        self.pages.len() > 1
    }

    pub fn is_at_end(&self) -> bool {
        self.shown + 1 == self.pages.len()
    }

    /// Goes forward or back, as far as there are pages.
    pub fn turn(&mut self, pages: isize) {
        self.has_skipped = pages > 1;
        self.shown = self.shown.saturating_add_signed(pages).min(self.pages.len() - 1);
    }
}

/// A game that stands where `playback` does.
fn playable_copy(playback: &Playback) -> Result<Game, Failure> {
    let view = playback.view();
    let mut setup = Setup::new(playback.recording().layout().try_clone()?);
    setup.lives = view.lives_left() + view.hits();
    let open_cells = view.cells().filter(|(_, cell)| matches!(cell, Cell::Open(_)));
    setup.givens = open_cells.map(|(pos, _)| pos).collect();
    let mut game = Game::from_setup(setup)?;
    for (pos, cell) in view.cells() {
        if cell == Cell::Flag {
            game.set_mark(pos, Mark::Flag, 0)?;
        } else if cell == Cell::Exploded {
            game.reveal(pos, 0)?;
        }
    }
    Ok(game)
}

/// The move that the steps lead to. A hint without steps tells its reason too.
fn last_words(hint: &Hint) -> String {
    let Some(explanation) = hint.explanation() else { return hint.to_string() };
    let [.., mut text] = explanation.stages();
    if let Some(flag) = hint.wrong_flags().iter().find(|&&flag| flag != hint.pos()) {
        text += &format!(" The flag at {flag} is wrong.");
    }
    text
}

/// The clues of the last step that is as hard as any, which is the one to find.
fn where_to_look(explanation: &Explanation) -> Page {
    let [text, ..] = explanation.stages();
    let key_step = explanation.steps().iter().rfind(|step| step.reason() == explanation.grade());
    let clues = key_step.filter(|step| step.reason() != Reason::MineCount).map(Step::clues);
    Page { text, clues: clues.unwrap_or_default().to_vec(), ..Page::default() }
}

/// A page for each step, but for those before the last that only prove flags that already stand.
fn step_pages(explanation: &Explanation, view: View<'_>) -> Vec<Page> {
    let is_flagged = |&pos: &Pos| view.cell(pos) == Some(Cell::Flag);
    let is_news = |step: &&Step| {
        let settles_cell = step.mines().contains(&explanation.pos());
        settles_cell || !step.safe().is_empty() || !step.mines().iter().all(is_flagged)
    };
    let steps: Vec<&Step> = explanation.steps().iter().filter(is_news).collect();
    let page = |(number, step): (usize, &&Step)| Page {
        text: format!("Step {number} of {}: {step}", steps.len()),
        clues: step.clues().to_vec(),
        safe: step.safe().to_vec(),
        mines: step.mines().to_vec(),
        fifty_fifty: Vec::new(),
    };
    (1..).zip(&steps).map(page).collect()
}
