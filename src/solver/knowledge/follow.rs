//! Keeps what is known up to date as a game goes on, without losing what has been proved.

use super::planes::Knowledge;
use crate::board::View;
use crate::grid::Pos;

impl Knowledge {
    /// Takes in the clues and hits that `view` now shows in `words`, which are indices in the
    /// board's planes with some of their cells. It must be the same game.
    #[inline]
    pub(crate) fn update(&mut self, view: View<'_>, words: impl Iterator<Item = (usize, u64)>) {
        for pos in words.filter_map(|(index, cells)| view.size().cells_of(index, cells).next()) {
            self.update_word(view, view.size().word_of(pos), self.grid.spot(pos) as usize / 64);
        }
    }

    /// Takes in the words that hold `changes`, and tells whether `view` is the same game, further
    /// on.
    pub(crate) fn follow(
        &mut self,
        view: View<'_>,
        changes: impl IntoIterator<Item = Pos>,
    ) -> Result<bool, crate::Error> {
        if !self.has_setup_of(view) {
            return Ok(false);
        }
        let size = self.grid.size;
        let mut last = usize::MAX;
        for pos in changes {
            let index = size.word_of(size.check(pos)?);
            let at = self.grid.spot(pos) as usize / 64;
            if core::mem::replace(&mut last, index) != index && !self.follow_word(view, index, at) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The same for the whole board, flags and all. They must not be trusted.
    pub(crate) fn follow_all(&mut self, view: View<'_>) -> bool {
        let is_further_on = self.has_setup_of(view)
            && self.grid.words().all(|(index, at, _)| {
                self.words[at].flags = view.flag_word(index) & !view.open_word(index);
                self.follow_word(view, index, at)
            });
        self.lives_left = view.lives_left();
        self.first_click = view.first_click();
        self.unlist_opened();
        is_further_on
    }

    fn has_setup_of(&self, view: View<'_>) -> bool {
        (view.shape(), view.mine_total(), view.state())
            == (&self.shape, self.mine_total, self.state)
    }

    /// Takes in the board's word `index`, which is word `at` here, unless it goes against what is
    /// known. Tells whether it did.
    #[inline(always)]
    fn follow_word(&mut self, view: View<'_>, index: usize, at: usize) -> bool {
        let word = &self.words[at];
        let open = view.open_word(index);
        let hits = view.hit_word(index);
        let undone = word.open & !open | word.hits & !hits;
        let disproved = word.mines & open | hits & !word.maybe;
        let mut conflicts = undone | disproved;
        if word.open != 0 {
            for (now, before) in view.clue_words(index).iter().zip(&word.clues) {
                conflicts |= (now & word.open) ^ before;
            }
        }
        if conflicts == 0 {
            self.update_word(view, index, at);
        }
        conflicts == 0
    }

    #[inline(always)]
    fn update_word(&mut self, view: View<'_>, index: usize, at: usize) {
        let word = &mut self.words[at];
        let opened = view.open_word(index) & !word.open;
        if opened != 0 {
            word.clues = view.clue_words(index);
            word.open |= opened;
            word.active |= opened;
            word.maybe &= !opened;
            word.hidden &= !opened;
            self.wake_round(at);
        }
        let hits = view.hit_word(index);
        if hits != 0 {
            self.lives_left = view.lives_left();
            self.words[at].hits = hits;
            self.prove(at, 0, hits);
        }
    }
}
