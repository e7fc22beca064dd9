//! Why a tutorial program has to end. Its functions have no way to report a failure.

use core::fmt::{self, Formatter};

use super::messages::{Language, Worded, bilingual};
use crate::{Error, Pos, solver};

/// The most unusable answers in a row, so that endless input does not keep a game going for ever.
pub(super) const MAX_TRIES: u32 = 10_000;
/// The most characters read for one move, so that endless input is not read for ever.
pub(super) const MAX_LENGTH: u32 = 1 << 20;

/// The end of input, which is no failure, or a fault that the game cannot go on from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stop {
    EndOfInput,
    NoOutput,
    TooLong,
    TooManyTries,
    Shape { rows: i32, columns: i32 },
    ArraySize { rows: i32, columns: i32, width: usize },
    ArrayHeight { rows: i32, height: usize },
    RowPointers,
    CellType,
    IntCell { pos: Pos, value: i32 },
    UnlikeBorders,
    HalfBorder,
    UnknownMines,
    MineCount { count: i64, most: u32 },
    UnknownOptions(i32),
    NullArray,
    OneArray,
    Overlap,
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
                "一次输入超过 {MAX_LENGTH} 个字符，游戏中止。"
            ),
            Self::TooManyTries => say!(
                "The game stops at the limit of {MAX_TRIES} unusable moves in a row.",
                "连续 {MAX_TRIES} 次输入无效，游戏中止。"
            ),
            Self::Shape { rows, columns } => say!(
                "{rows} rows and {columns} columns do not fit. Pass the cells in play, as ROW, COL.",
                "{rows} 行 {columns} 列放不下。请传入不含边框的行数和列数，即 ROW, COL。"
            ),
            Self::ArraySize { rows, columns, width } => say!(
                "{rows} rows and {columns} columns do not fit an array that is {width} wide. Pass \
                 the cells in play, rows first. The array has a border of one cell all round, or none.",
                "每行 {width} 个元素的数组与 {rows} 行 {columns} 列的棋盘不匹配。请传入实际游戏的行数和\
                 列数，先行后列。数组要么四周各多一圈，要么和棋盘一样大。"
            ),
            Self::ArrayHeight { rows, height } => say!(
                "{rows} rows do not fit an array that has {height}. Pass the rows in play, as ROW: \
                 a border takes two more.",
                "数组只有 {height} 行，放不下 {rows} 行的棋盘（有边框时还要多占两行）。\
                 请传入不含边框的行数，即 ROW。"
            ),
            Self::RowPointers => say!(
                "An array of pointers cannot be used. Declare it as char b[ROWS][COLS].",
                "不支持指针数组，请定义成二维数组，如 char b[ROWS][COLS]。"
            ),
            Self::CellType => {
                say!("An array must hold char or int.", "数组的元素类型必须是 char 或 int。")
            }
            Self::IntCell { pos, value } => {
                let pos = pos.worded(language);
                say!(
                    "An int array holds {value} at {pos}. Use only 0 and 1 for the mines, and only \
                     characters such as '*' in the shown array.",
                    "int 数组{pos}的值是 {value}，无法识别。雷数组只能存 0 和 1，\
                     显示数组只能存 '*' 这样的字符。"
                )
            }
            Self::UnlikeBorders => say!(
                "Only one of the two arrays has a border. Check the sizes in the function's parameters.",
                "两个数组一个有边框，一个没有。请检查函数参数里写的数组大小。"
            ),
            Self::HalfBorder => say!(
                "The array has rows for a border, but no columns for one. Check the sizes in the function's parameters, and MS_CLASSIC_ARRAY_ROWS.",
                "数组的行数留了边框，列数却没有留。请检查函数参数里写的数组大小和 MS_CLASSIC_ARRAY_ROWS。"
            ),
            Self::UnknownMines => say!(
                "The mines are marked in an unknown way. A mine must be '1', or 1 in an int array.",
                "无法识别雷数组里的雷。请用 '1' 表示雷，int 数组也可以用 1。"
            ),
            Self::MineCount { count, most } => say!(
                "{count} mines cannot be laid: this board takes from 0 to {most}.",
                "无法布置 {count} 颗雷：这个棋盘的雷数应在 0 到 {most} 之间。"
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
            Self::Overlap => say!(
                "With so many rows the two arrays would overlap. Check the number of rows.",
                "按这个行数，两个数组会互相重叠。请检查传入的行数。"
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
