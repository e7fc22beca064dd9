//! What the game says, in English and in Chinese.
//!
//! Only the win may say 胜 or 成功, and only the loss 炸: scripts tell the result by those words.

use core::fmt::{self, Display, Formatter};

use super::Options;
use crate::{Pos, Size};

#[derive(Clone, Copy)]
pub(super) enum Language {
    English,
    Chinese,
}

/// Something that can be said in either language.
pub(super) trait Worded {
    fn write(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result;

    fn worded(&self, language: Language) -> impl Display {
        Wording(self, language)
    }
}

struct Wording<'a, T: ?Sized>(&'a T, Language);

impl<T: Worded + ?Sized> Display for Wording<'_, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.write(f, self.1)
    }
}

/// Defines `$say!(english, chinese)`, which writes one of two format strings to `$f`.
macro_rules! bilingual {
    ($say:ident, $f:ident, $language:ident) => {
        macro_rules! $say {
            ($english:literal, $chinese:literal) => {
                match $language {
                    Language::English => write!($f, $english),
                    Language::Chinese => write!($f, $chinese),
                }
            };
        }
    };
}
pub(super) use bilingual;

/// A cell, as a row and a column that count from 1.
impl Worded for Pos {
    fn write(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        bilingual!(say, f, language);
        let (row, column) = (self.y + 1, self.x + 1);
        say!("row {row}, column {column}", "第 {row} 行第 {column} 列")
    }
}

/// The lines of the dialogue.
#[derive(Clone, Copy)]
pub(super) enum Message {
    Banner,
    Menu { play: i32, quit: i32 },
    AskChoice,
    BadChoice { play: i32, quit: i32 },
    Keys(Options),
    AskMove,
    AskColumn { row: i32 },
    NoSuchRow { row: i32, size: Size },
    Junk,
    OffBoard(Size),
    AlreadyOpen,
    Flagged(Options),
    OpenTakesNoFlag,
    NoGuessFailed,
    MinesLeft(i64),
    MinesMarked(char),
    Seconds(u32),
    Won,
    Lost(Pos),
    GaveUp,
}

impl Worded for Message {
    fn write(&self, f: &mut Formatter<'_>, language: Language) -> fmt::Result {
        bilingual!(say, f, language);
        match *self {
            Self::Banner => say!("=== Minesweeper ===", "====== 扫雷 ======"),
            Self::Menu { play, quit } => {
                say!("  {play}  Play\n  {quit}  Quit", "  {play}  开始游戏\n  {quit}  退出")
            }
            Self::AskChoice => say!("Your choice: ", "请选择："),
            Self::BadChoice { play, quit } => {
                say!("Type {play} or {quit}.", "请输入 {play} 或 {quit}。")
            }
            Self::Keys(options) => {
                if options.has(Options::FLAGS) {
                    say!(
                        "Type f 1 2 to set or clear a flag. ",
                        "在坐标前加 f 可以插旗或取消插旗，如 f 1 2。"
                    )?;
                }
                if options.has(Options::HINTS) {
                    say!("Type h for a hint. ", "输入 h 查看提示。")?;
                }
                say!("Type q to give up.", "输入 q 放弃本局。")
            }
            Self::AskMove => say!("Row and column: ", "请输入坐标（行 列）："),
            Self::AskColumn { row } => {
                say!("Row {row}, and which column? ", "第 {row} 行，请再输入列号：")
            }
            Self::NoSuchRow { row, size } => {
                let rows = size.height();
                say!(
                    "There is no row {row}: rows go from 1 to {rows}. Put a space between the row \
                     and the column, such as: 1 2",
                    "没有第 {row} 行，行号是 1 到 {rows}。行和列之间要有空格，例如：1 2"
                )
            }
            Self::Junk => say!(
                "Type two numbers, the row and then the column, such as: 1 2",
                "输入有误。请输入两个数字，先行后列，例如：1 2"
            ),
            Self::OffBoard(size) => {
                let (rows, columns) = (size.height(), size.width());
                say!(
                    "Rows go from 1 to {rows}, and columns from 1 to {columns}.",
                    "坐标超出范围：行号是 1 到 {rows}，列号是 1 到 {columns}。"
                )
            }
            Self::AlreadyOpen => {
                say!("That cell is already open. Choose another.", "这一格已经翻开了，请换一格。")
            }
            Self::Flagged(options) if options.has(Options::FLAGS) => say!(
                "That cell has a flag. To clear it, type f, the row and the column.",
                "这一格插了旗。要翻开它，请先输入 f 和坐标，取消插旗。"
            ),
            Self::Flagged(_) => {
                say!("That cell is marked. Choose another.", "这一格做了标记，请换一格。")
            }
            Self::OpenTakesNoFlag => {
                say!("You cannot flag an open cell.", "已经翻开的格子不能插旗。")
            }
            Self::NoGuessFailed => say!(
                "The mines are too dense for a no-guess board, so you may have to guess.",
                "雷太密，没能生成不用猜的棋盘，本局可能需要猜。"
            ),
            Self::MinesMarked(mark) => {
                say!("Each {mark} is a mine:", "雷的位置如下（{mark} 是雷）：")
            }
            Self::MinesLeft(count) => say!("Mines left: {count}", "剩余雷数：{count}"),
            Self::Seconds(seconds) => say!("Time: {seconds} s", "用时：{seconds} 秒"),
            Self::Won => {
                say!("Every safe cell is open. You win!", "恭喜你，雷全部排除，游戏胜利！")
            }
            Self::Lost(pos) => {
                let (row, column) = (pos.y + 1, pos.x + 1);
                say!(
                    "Row {row}, column {column} is a mine. You lose.",
                    "第 {row} 行第 {column} 列是地雷，爆炸了！很遗憾，本局结束。"
                )
            }
            Self::GaveUp => say!("You gave up this game.", "你已放弃本局。"),
        }
    }
}
