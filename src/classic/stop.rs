//! Why a tutorial program has to end. Its functions have no way to report a failure.

use core::fmt::{self, Formatter};

use super::dialogue::MAX_TRIES;
use super::input::MAX_LENGTH;
use super::messages::{Language, Worded, bilingual};
use crate::{Error, Pos, solver};

/// The end of input, which is no failure, or a fault that the game cannot go on from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stop {
    EndOfInput,
    NoOutput,
    TooLong,
    TooManyTries,
    Shape { rows: i32, columns: i32 },
    MineCount { count: i64, most: u32 },
    UnknownOptions(i32),
    NullArray,
    OneArray,
    SwappedArrays,
    NotAGame { pos: Pos },
    Library(solver::Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Library(error.into())
    }
}

impl Worded for Stop {
    fn write(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        bilingual!(say, f, language);
        match *self {
            Self::EndOfInput => say!("\nThe input has ended. Goodbye.", "\n输入已结束，再见。"),
            Self::NoOutput => {
                say!("The game stops: its output cannot be written.", "无法输出，游戏中止。")
            }
            Self::TooLong => say!(
                "The game stops: a move is past the limit of {MAX_LENGTH} characters.",
                "一步输入超过了 {MAX_LENGTH} 个字符的上限，游戏中止。"
            ),
            Self::TooManyTries => say!(
                "The game stops at the limit of {MAX_TRIES} unusable moves in a row.",
                "连续 {MAX_TRIES} 次输入都无法使用，游戏中止。"
            ),
            Self::Shape { rows, columns } => say!(
                "{rows} rows and {columns} columns do not fit. Pass the cells in play, as ROW, COL.",
                "{rows} 行 {columns} 列放不下。请传入不含边框的行数和列数，即 ROW, COL。"
            ),
            Self::MineCount { count, most } => say!(
                "{count} mines cannot be laid: this board takes from 0 to {most}.",
                "无法放置 {count} 颗雷：这个棋盘可以放 0 到 {most} 颗。"
            ),
            Self::UnknownOptions(options) => say!(
                "{options} is not a sum of different MS_TUTORIAL_ options.",
                "{options} 不是几个不同的 MS_TUTORIAL_ 选项之和。"
            ),
            Self::NullArray => say!("An array is NULL.", "传入的数组是 NULL。"),
            Self::OneArray => say!(
                "One array was passed twice. Pass the mines, then the shown array.",
                "同一个数组传了两次。请先传雷数组，再传显示数组。"
            ),
            Self::SwappedArrays => say!(
                "The arrays are in the wrong order. Pass the mines ('0' and '1') first, then the \
                 shown array ('*').",
                "两个数组的顺序反了。请先传雷数组（'0' 和 '1'），再传显示数组（'*'）。"
            ),
            Self::NotAGame { pos } => {
                let pos = pos.worded(language);
                say!(
                    "The shown array does not fit the mines at {pos}. Fill it with '*', lay the \
                     mines in the other array, and give the size as ROW, COL.",
                    "显示数组的{pos}和雷对不上。请用 '*' 填满它，把雷布在另一个数组里，\
                     行数和列数传 ROW, COL。"
                )
            }
            Self::Library(error) => say!("The game stops: {error}.", "游戏中止：{error}。"),
        }
    }
}
