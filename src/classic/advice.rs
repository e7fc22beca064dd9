//! The solver's hints, worded for a player who counts rows and columns from 1.

use core::fmt::{self, Formatter};

use super::messages::{Language, Worded, bilingual};
use super::{Array, Arrays, Stop, position};
use crate::bot::hint::Percent;
use crate::solver::{Hint, Reason, Solver, Step};
use crate::{Cell, Pos};

/// What a player who asks for a hint is told.
pub(super) enum Advice<'a> {
    /// The first move is protected, so any cell will do.
    Start(Pos),
    Next {
        hint: Hint,
        shown: &'a dyn Array,
    },
}

impl<'a> Advice<'a> {
    /// The next step, worked out from what the player sees. A finished game has none.
    pub fn next(Arrays { mines, shown }: Arrays<'a>) -> Result<Option<Self>, Stop> {
        let hint = Solver::new().hint(position(mines, shown)?.view()).map_err(Stop::Library)?;
        Ok(hint.map(|hint| Self::Next { hint, shown }))
    }
}

impl Worded for Advice<'_> {
    fn write(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        bilingual!(say, f, language);
        match self {
            Self::Start(pos) => {
                let cell = pos.worded(language);
                say!(
                    "Hint: open {cell}. The first move is always safe.",
                    "提示：翻开{cell}。第一步一定安全。"
                )
            }
            Self::Next { hint, shown } => {
                let pos = hint.pos();
                let cell = pos.worded(language);
                say!("Hint: open {cell}.", "提示：翻开{cell}。")?;
                if shown.cell(pos) == Cell::Flag {
                    say!(" Clear its flag first.", "请先取消这一格的旗。")?;
                }
                let Some(explanation) = hint.explanation() else {
                    return write_guess(f, language, hint);
                };
                say!(" Here is why, with cells as (row,column):", "理由如下，括号里是行和列：")?;
                for (number, step) in (1..).zip(explanation.steps()) {
                    write!(f, "\n  {number}. {}", step.worded(language))?;
                }
                Ok(())
            }
        }
    }
}

fn write_guess(f: &mut Formatter<'_>, language: Language, hint: &Hint) -> fmt::Result {
    bilingual!(say, f, language);
    let risk = Percent(hint.risk());
    match hint.is_exact() {
        true => say!(
            " No cell is certainly safe. This is the best guess, with a risk of {risk}.",
            "现在没有一定安全的格子，只能猜。这一格最值得一试，它是雷的概率为 {risk}。"
        ),
        false => say!(
            " No safe cell was found. This is a guess, with a risk of about {risk}.",
            "没找到一定安全的格子，只能猜。这一格是雷的概率约为 {risk}。"
        ),
    }?;
    if hint.fifty_fifty().is_empty() {
        return Ok(());
    }
    let cells = Cells(hint.fifty_fifty());
    let cells = cells.worded(language);
    say!(
        " Nothing will ever settle {cells}, so waiting gains nothing.",
        "{cells} 是二选一，以后也不会有新线索，早晚都得猜。"
    )
}

impl Worded for Step {
    fn write(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        bilingual!(say, f, language);
        if let Some(pattern) = self.pattern() {
            say!("This is a {pattern} pattern. ", "这是 {pattern} 定式。")?;
        }
        write_argument(f, language, self)?;
        say!(", so ", "，所以 ")?;
        Cells(self.safe()).write(f, language)?;
        match self.safe() {
            [] => Ok(()),
            [_] => say!(" is safe", " 不是雷"),
            _ => say!(" are safe", " 都不是雷"),
        }?;
        if !self.safe().is_empty() && !self.mines().is_empty() {
            say!(", and ", "，而 ")?;
        }
        Cells(self.mines()).write(f, language)?;
        match self.mines() {
            [] => say!(".", "。"),
            [_] => say!(" is a mine.", " 是雷。"),
            _ => say!(" are mines.", " 都是雷。"),
        }
    }
}

fn write_argument(f: &mut Formatter<'_>, language: Language, step: &Step) -> fmt::Result {
    bilingual!(say, f, language);
    let [first, second] = step.numbers.map(u32::from);
    let clues = Cells(step.clues());
    let clues = clues.worded(language);
    match (step.reason(), step.clues()) {
        (Reason::OneClue, _) if first == 0 => {
            say!("The 0 at {clues} touches no mine", "{clues} 是 0，周围没有雷")
        }
        (Reason::OneClue, _) if step.mines().is_empty() => say!(
            "The {first} at {clues} already has all its mines",
            "{clues} 是 {first}，周围的雷已经找齐"
        ),
        (Reason::OneClue, _) => say!(
            "The {first} at {clues} has just enough room for its mines",
            "{clues} 是 {first}，周围可能有雷的格子正好只有 {first} 个"
        ),
        (Reason::TwoClues, &[met, full]) => {
            let met = Cells(core::slice::from_ref(&met));
            let met = met.worded(language);
            let full = Cells(core::slice::from_ref(&full));
            let full = full.worded(language);
            let shared = second.saturating_sub(step.count);
            match step.count {
                0 => say!(
                    "The {second} at {full} can have mines only next to the {first} at {met}",
                    "{full} 是 {second}，它的雷只能在与 {met} 共有的格子里"
                ),
                room => say!(
                    "The {second} at {full} has room for only {room} of its mines away from the \
                     {first} at {met}, and must share {shared} with it",
                    "{full} 是 {second}，不挨着 {met} 的格子里最多有 {room} 颗雷，\
                     两者共有的格子里就至少有 {shared} 颗"
                ),
            }?;
            match first.saturating_sub(shared) {
                0 => say!(". That completes {met}", "。这正好凑齐 {met} 的 {first} 颗雷"),
                known => say!(
                    ". With {known} known already, that completes {met}",
                    "。加上已知的 {known} 颗，正好凑齐 {met} 的 {first} 颗雷"
                ),
            }
        }
        (Reason::MineCount, _) => {
            let left = step.count;
            say!(
                "Besides the mines that are easy to find, the count leaves {left}. Every way to \
                 place that many by the numbers agrees here",
                "除去容易推出的雷，还剩 {left} 颗。按棋盘上的数字来摆，不管怎么摆，这里的结果都一样"
            )
        }
        (Reason::FirstClick | Reason::TwoClues | Reason::ClueSet | Reason::Guess, _) => say!(
            "Taken together, the numbers at {clues} allow only one answer here",
            "把 {clues} 的数字合起来看，只有一种结果不矛盾"
        ),
    }
}

/// A list of cells, each as `(row,column)`.
struct Cells<'a>(&'a [Pos]);

impl Worded for Cells<'_> {
    fn write(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        bilingual!(say, f, language);
        for (index, pos) in self.0.iter().enumerate() {
            match index {
                0 => Ok(()),
                _ if index + 1 == self.0.len() => say!(" and ", "、"),
                _ => say!(", ", "、"),
            }?;
            write!(f, "({},{})", pos.y + 1, pos.x + 1)?;
        }
        Ok(())
    }
}
