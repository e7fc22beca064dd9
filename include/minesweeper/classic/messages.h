// What the classic headers say: Chinese, or English if MS_CLASSIC_ENGLISH is defined.
//
// This is the only header that is not ASCII. Keep its byte order mark: without one, Visual Studio
// reads the file in the system's code page.

#ifndef MINESWEEPER_CLASSIC_MESSAGES_H
#define MINESWEEPER_CLASSIC_MESSAGES_H

#ifdef MS_CLASSIC_ENGLISH

#define MS_SAY_BANNER "=== Minesweeper ===\n"
#define MS_SAY_PROMPT "Row and column: "
#define MS_SAY_JUNK "Type two numbers, the row and then the column, such as: 1 2\n"
#define MS_SAY_OFF_BOARD "Rows go from 1 to %d, and columns from 1 to %d.\n"
#define MS_SAY_NOT_HIDDEN "That cell is not hidden. Choose one that shows *.\n"
#define MS_SAY_WON "Every safe cell is open. You win!\n"
#define MS_SAY_LOST "Row %d, column %d is a mine. You lose.\n"
#define MS_SAY_END_OF_INPUT "\nThe input has ended. Goodbye.\n"
#define MS_SAY_NO_OUTPUT "The game stops: its output cannot be written.\n"
#define MS_SAY_TOO_LONG "The game stops: a move is past the limit of %ld characters.\n"
#define MS_SAY_TOO_MANY_TRIES "The game stops at the limit of %d unusable moves in a row.\n"
#define MS_SAY_BAD_COUNT "%ld mines cannot be laid: this board takes from 0 to %ld.\n"
#define MS_SAY_BAD_SHAPE "%d rows and %d columns do not fit: ROW is %d and COL is %d.\n"
#define MS_SAY_FAILURE "The game stops: %s.\n"

#else

// Only the win may say 胜 or 成功, and only the loss 炸: scripts tell the result by those words.
#define MS_SAY_BANNER "====== 扫雷 ======\n"
#define MS_SAY_PROMPT "翻开哪一格？先行后列："
#define MS_SAY_JUNK "没看懂。需要两个数字，先行后列，例如：1 2\n"
#define MS_SAY_OFF_BOARD "行号是 1 到 %d，列号是 1 到 %d。\n"
#define MS_SAY_NOT_HIDDEN "这一格不能再翻，换一个显示 * 的格子吧。\n"
#define MS_SAY_WON "安全的格子全部翻开，胜利！\n"
#define MS_SAY_LOST "第 %d 行第 %d 列是地雷，爆炸了！\n"
#define MS_SAY_END_OF_INPUT "\n输入已结束，再见。\n"
#define MS_SAY_NO_OUTPUT "无法输出，游戏中止。\n"
#define MS_SAY_TOO_LONG "一步输入超过了 %ld 个字符的上限，游戏中止。\n"
#define MS_SAY_TOO_MANY_TRIES "连续 %d 次输入都无法使用，游戏中止。\n"
#define MS_SAY_BAD_COUNT "无法放置 %ld 颗雷：这个棋盘可以放 0 到 %ld 颗。\n"
#define MS_SAY_BAD_SHAPE "%d 行 %d 列放不下：ROW 是 %d，COL 是 %d。\n"
#define MS_SAY_FAILURE "游戏中止：%s。\n"

#endif

#endif
