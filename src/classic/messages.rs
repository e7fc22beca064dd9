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
    NotHidden,
    Flagged,
    OpenTakesNoFlag,
    NoGuessFailed,
    MinesLeft(i64),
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
            Self::AskChoice => say!("Your choice: ", "你的选择："),
            Self::BadChoice { play, quit } => {
                say!("Type {play} or {quit}.", "只能输入 {play} 或 {quit}。")
            }
            Self::Keys(options) => {
                if options.has(Options::FLAGS) {
                    say!("Type f 1 2 to set or clear a flag. ", "输入 f 1 2 插旗或拔旗。")?;
                }
                if options.has(Options::HINTS) {
                    say!("Type h for a hint. ", "输入 h 看提示。")?;
                }
                say!("Type q to give up.", "输入 q 放弃这一局。")
            }
            Self::AskMove => say!("Row and column: ", "翻开哪一格？先行后列："),
            Self::AskColumn { row } => {
                say!("Row {row}, and which column? ", "第 {row} 行的第几列？")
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
                "没看懂。需要两个数字，先行后列，例如：1 2"
            ),
            Self::OffBoard(size) => {
                let (rows, columns) = (size.height(), size.width());
                say!(
                    "Rows go from 1 to {rows}, and columns from 1 to {columns}.",
                    "行号是 1 到 {rows}，列号是 1 到 {columns}。"
                )
            }
            Self::NotHidden => say!(
                "That cell is not hidden. Choose one that shows *.",
                "这一格不能再翻，换一个显示 * 的格子吧。"
            ),
            Self::Flagged => say!(
                "That cell has a flag. To clear it, type f, the row and the column.",
                "这一格插着旗。先输入 f 和它的行、列，把旗拔掉。"
            ),
            Self::OpenTakesNoFlag => say!("An open cell takes no flag.", "翻开的格子不能插旗。"),
            Self::NoGuessFailed => say!(
                "No board without guesses was found for so many mines, so this one may need some.",
                "雷太密，没找到不用猜的棋盘，这一局可能要猜。"
            ),
            Self::MinesLeft(count) => say!("Mines left: {count}", "剩余雷数：{count}"),
            Self::Seconds(seconds) => say!("Time: {seconds} s", "用时：{seconds} 秒"),
            Self::Won => say!("Every safe cell is open. You win!", "安全的格子全部翻开，胜利！"),
            Self::Lost(pos) => {
                let (row, column) = (pos.y + 1, pos.x + 1);
                say!(
                    "Row {row}, column {column} is a mine. You lose.",
                    "第 {row} 行第 {column} 列是地雷，爆炸了！"
                )
            }
            Self::GaveUp => say!("You gave up this game.", "你放弃了这一局。"),
        }
    }
}
