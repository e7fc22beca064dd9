export type Opened = { format: string } & (
  | { kind: "layout"; layout: Layout; start?: Pos }
  | { kind: "position"; position: Position }
  | { kind: "game"; game: Game }
  | { kind: "replay"; replay: Replay }
);

/** A position without a grid. Its cells are numbered from 0. */
export interface Constraints {
  cellCount: number;
  /** Sets of cells that each hold a known number of mines. */
  sets: readonly { cells: Numbers; mines: number }[];
  /** The mines among all the cells. Without it, a layout may have any number. */
  mines?: number;
}

export interface SolvedConstraints {
  /** Each cell's chance of being a mine. 0 and 1 are proofs. */
  risks: Unshared<Float64Array>;
  /** The number of layouts that fit. It is rounded above 2 ** 53, and may be `Infinity`. */
  layouts: number;
  log10Layouts: number;
  /** The mines of one layout that fits, drawn evenly, if a `seed` was given. */
  sample: Unshared<Uint32Array> | undefined;
}
