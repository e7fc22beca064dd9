"""The numbers that stand for cells and for mouse inputs."""

from enum import IntEnum


class Cell(IntEnum):
    """What a cell shows if it is not open. An open cell shows its number, 0 to 8."""

    HIDDEN = 9
    FLAG = 10
    QUESTION = 11
    MINE = 12
    EXPLODED = 13
    WRONG_FLAG = 14
    HOLE = 15


class Input(IntEnum):
    """What a player did in an event of a `Replay`, or does in `Game.mouse`."""

    MOVE = 1
    LEFT_DOWN = 2
    LEFT_UP = 3
    RIGHT_DOWN = 4
    RIGHT_UP = 5
    MIDDLE_DOWN = 6
    MIDDLE_UP = 7
    PRESET_FLAG = 8
    BOTH_DOWN = 9
    SHIFT_LEFT_DOWN = 10
    SWITCH_MARKS = 11
