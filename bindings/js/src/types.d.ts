/** A cell: its column and its row, from 0 at the top left. */
export interface Pos {
  x: number;
  y: number;
}

/**
 * A typed array on an `ArrayBuffer` of its own, as a `Blob` or a transfer needs. This means
 * `Uint8Array<ArrayBuffer>`, which TypeScript cannot read before 5.7.
 */
export type Unshared<T extends { slice(): unknown }> = ReturnType<T["slice"]>;

/** The module's bytes, or a `WebAssembly.Module`. Only the `dom` library has a type for that. */
export type SyncInitInput = object;
/** The module's address, a `Request` or a `Response`, or what `initSync` takes. */
export type InitInput = string | SyncInitInput;

export type Level = "beginner" | "beginner8" | "intermediate" | "expert";
export type FirstClick = "any" | "safe" | "opening";
export type Difficulty = "one-clue" | "two-clues" | "clue-set" | "mine-count";
export type Guesses = "classic" | "forgiving" | "strict";
export type State = "undealt" | "playing" | "won" | "lost";
export type Mark = "none" | "flag" | "question";
export type Outcome = "opened" | "hit" | "won" | "lost" | "marked" | "flagged" | "ignored";
export type Reason = "first-click" | Difficulty | "guess";
export type Verdict = "genuine" | "forged" | "unseeded" | "undecided";
export type LayoutFormat =
  | "text"
  | "numbered"
  | "contest"
  | "mbf"
  | "mbf-hex"
  | "pttacg"
  | "tatham"
  | "tatham-plain"
  | "board"
  | "discord"
  | "reddit";
export type PositionFormat = "position" | "puzz-link" | "pzprv3";
export type MouseInput =
  "move" | "shift-left-down" | `${"left" | "right" | "middle"}-${"down" | "up"}`;

/** Odd rows of hexagons lie half a cell to the right. */
export type Grid = "square" | "hex";

/** Give `mask`, or else `width` and `height`. */
export interface ShapeOptions {
  width?: number;
  height?: number;
  /** A line for each row, with `.` for a cell and `#` for a hole. Spaces mean nothing. */
  mask?: string;
  holes?: Pos[];
  grid?: Grid;
  /** Whether opposite edges are joined. */
  wrap?: boolean;
}

/**
 * Give `level`, or else `mines` with `width` and `height` or with `shape`. With none of them it is a
 * beginner's board.
 */
export interface PuzzleSettings {
  level?: Level;
  width?: number;
  height?: number;
  shape?: Shape | ShapeOptions;
  mines?: number;
  /** From 0 to 2 ** 64 - 1. A random one if it is left out. */
  seed?: number | bigint;
  /** The hardest kind of step that the board needs. In a game it implies `noGuess`. */
  difficulty?: Difficulty;
  /** The lowest and the highest 3BV. */
  bbbv?: [number, number];
}

export interface Settings extends PuzzleSettings {
  firstClick?: FirstClick;
  noGuess?: boolean;
  guesses?: Guesses;
  questionMarks?: boolean;
  /** 1 unless given. Each mine that is hit costs one, and the last ends the game. */
  lives?: number;
}

/** How a game on given mines begins. */
export interface Setup {
  lives?: number;
  /** The safe cells that are open before the first move. They do not flood. */
  givens?: Pos[];
}

/**
 * The most that an ID, a save or a file may ask for. The defaults are 4,194,304 cells, 40 million
 * steps and any number of moves. Only a limit that is given keeps a save from opening.
 */
export interface Limits {
  cells?: number;
  moves?: number;
  steps?: number;
}

export interface SolverOptions {
  /** The steps for one position: 24 million unless given. A review may take five times as many. */
  budget?: number;
}

/** What a file does not say about itself: its symbols, its grid, and a position's mine count. */
export interface Legend {
  mine?: string;
  safe?: string;
  hidden?: string;
  flag?: string;
  zero?: string;
  hole?: string;
  hit?: string;
  skip?: string;
  /** "unknown" for a position without a total. */
  mines?: number | "unknown";
  grid?: Grid;
  wrap?: boolean;
}

export interface Hint {
  cell: Pos;
  reason: Reason;
  risk: number;
  exact: boolean;
  /** The clues and the proved mines that the argument uses. */
  clues: Pos[];
  mines: Pos[];
  /** The argument in English. */
  text: string;
  /** The steps that make the cell safe. A guess has none. */
  steps: Step[];
  pattern?: Pattern;
  /** Where to look, why, and the move. */
  stages: [string, string, string];
  /** With a guess, the cells of a true 50/50, if one is found. */
  fiftyFifty: Pos[];
  wrongFlags: Pos[];
}

export type Pattern = "1-1" | "1-2" | "1-2-1" | "1-2-2-1";

export interface Step {
  reason: Reason;
  clues: Pos[];
  safe: Pos[];
  mines: Pos[];
  pattern?: Pattern;
  text: string;
}

/** A cell, the unflagged mine that is easiest to prove, or the flag that is easiest to prove wrong. */
export type Topic = Pos | "mine" | "wrong-flag";

export interface Explanation {
  cell: Pos;
  /** If not, the cell is safe. */
  mine: boolean;
  /** The reason and the pattern of the hardest step. */
  grade: Reason;
  pattern?: Pattern;
  steps: Step[];
  /** Where to look, why, and the move. */
  stages: [string, string, string];
}

export interface BotOptions {
  strength?: "fast" | "default" | "strong";
  /** "no-flags" unless given. "efficient" flags and chords where that is likely to save clicks. */
  style?: "no-flags" | "efficient";
}

export interface Advice {
  /** "unflag" is for a flagged cell that is to be revealed. */
  kind: "reveal" | "flag" | "chord" | "unflag";
  cell: Pos;
  risk: number;
  exact: boolean;
  text: string;
}

export interface Statistics {
  bbbv: number;
  openings: number;
  islands: number;
  zini: number;
  humanZini: number;
}

export interface Odds {
  /** The chance that revealing each cell hits a mine, at `y * width + x`. NaN if open or a hole. */
  risks: Unshared<Float64Array>;
  /** False if the solver's budget ran out, so that the risks are estimates. */
  exact: boolean;
}

/** A quotient whose divisor is 0 is left out. */
export interface Scores {
  timeMs: number;
  clicks: number;
  /** Of a game in play it is 0. */
  bbbv: number;
  solvedBbbv: number;
  bbbvPerSecond?: number;
  efficiency?: number;
  /** The mines that were hit. */
  hits: number;
}

export interface Clicks {
  left: number;
  right: number;
  double: number;
}

/** The scores of the ranking sites. */
export interface ReplayScores extends Scores, Clicks {
  outcome: "won" | "lost" | "unfinished";
  effective: number;
  flags: number;
  path: number;
  correctness?: number;
  throughput?: number;
  estimatedSeconds?: number;
  rqp?: number;
  stnb?: number;
}

export type GuessKind =
  | "known-mine"
  | "avoidable"
  | "early"
  | "pending"
  | "undecided"
  | "forced"
  | "riskier"
  | "spared"
  | "estimated";

export interface Guess {
  /** The move, with the x and y of the cell that it was made on. */
  action: ["reveal" | "chord", number, number];
  /** The cell at risk. Of a chord's cells it is the riskiest. */
  cell: Pos;
  risk: number;
  /** The chance that the move would hit a mine. It is above `risk` only for a chord. */
  moveRisk: number;
  leastRisk: number;
  safest: Pos;
  /** Whether no cell was safe. */
  forced: boolean;
  /** Whether playing only proved cells would have opened the cell or proved it a mine. */
  avoidable: boolean;
  kind: GuessKind;
  /** The kind in a player's words. */
  comment: string;
  /** If it was avoidable, the cells to open first, and the proof that then settles the cell. */
  openFirst: Pos[];
  explanation: Step[];
  exact: boolean;
  hitMine: boolean;
  timeMs: number;
  /** In the review of a replay, what to pass to `seekStep` to see the board before the guess. */
  step: number;
}

export interface Review {
  guesses: Guess[];
  survivalChance: number;
  /** -log10 of `survivalChance`. It is left out if a guess was certain to lose. */
  pluck?: number;
  /** The mines that the guesses were expected to hit, less those that they did. */
  luck: number;
  /** The mines that were hit. */
  hits: number;
  avoidableGuesses: number;
  wastedClicks: number;
  /** The moves that may have been guesses, and are left out because the budget ran out. */
  undecidedMoves: number;
  exact: boolean;
}

export interface Pause {
  /** The move that ended it. */
  action: ["reveal" | "flag" | "chord" | "flag-round", number, number];
  lengthMs: number;
  /** The deduction that the move needed. It is left out if the budget ran out. */
  reason?: Reason;
  pattern?: Pattern;
  timeMs: number;
  /** As for a `Guess`. */
  step: number;
}

export interface WastedClick {
  kind: "idle-click" | "idle-chord" | "wrong-flag" | "spare-flag" | "unflag" | "mine" | "undone";
  cell?: Pos;
  timeMs: number;
}

export interface Pace {
  /** The five longest, the longest first. */
  pauses: Pause[];
  wasted: WastedClick[];
  /** The shortest win that was found, if the game was won from a blank board. */
  fewestClicks?: number;
  fewestClicksExact?: boolean;
}

export interface Speed {
  timeMs: number;
  bbbvPerSecond?: number;
  efficiency?: number;
}

export interface Win extends Speed {
  /** Its place among the games that were given. */
  game: number;
  /** In seconds since 1970. */
  playedAt?: number;
}

/** The pauses before the moves that needed one kind of deduction. */
export interface PatternTime {
  pattern: Pattern | Reason;
  moves: number;
  medianMs: number;
  totalMs: number;
}

export interface Trend {
  games: number;
  wins: Win[];
  /** Whether the wins are in the order played. If one has no date, they are in the order given. */
  byDate: boolean;
  /** The means of the first and of the last half of the wins, if there are at least two. */
  earlier?: Speed;
  later?: Speed;
  /** The slowest comes first. */
  patterns: PatternTime[];
  /** The moves that are left out of those because the budget ran out. */
  undecidedMoves: number;
}

/** An array or a typed array of whole numbers. */
export type Numbers = readonly number[] | (ArrayBufferView & ArrayLike<number>);

/** Why a call failed. A message may change between releases, and a code does not. */
export type ErrorCode =
  | "invalid-argument"
  | "freed"
  | "not-initialised"
  | "load-failed"
  | "off-board"
  | "too-many-mines"
  | "over-limit"
  | "out-of-memory"
  | "budget-spent"
  | "impossible"
  | "several-solutions"
  | "paused"
  | "undealt"
  | "format"
  | "refused"
  | "internal";

/** What every call throws. With the code "invalid-argument" it is a `TypeError`. */
export interface EngineError extends Error {
  code: ErrorCode;
}

// The classes have this member, and only TypeScript's `esnext.disposable` library declares it.
declare global {
  interface SymbolConstructor {
    readonly dispose: unique symbol;
  }
}
