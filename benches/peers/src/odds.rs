//! The races for exact risks: `probability`, `odds-game` and `lattice`.

use minesweeper::solver::{Bot, Probabilities, Solver};
use minesweeper::{Cell, DynBoard, DynLayout, FirstClick, Level, Pos, Position, Size, State};

use crate::cases::{GRID_FLAG, GRID_HIDDEN, GRID_SAFE, Grid, grid};
use crate::race::{Race, Side, Time};

const OURS: (Side, &str) = (Side::Ours, "minesweeper");
const GUESS_POSITIONS: usize = 1000;
const WHOLE_GAMES: usize = 20;

/// What a player sees, with and without flags on the certain mines, and the right answer.
struct Turn {
    flagged: Position,
    bare: Position,
    answer: Probabilities,
}

impl Turn {
    fn new(bare: Position) -> Self {
        let answer = Solver::new().probabilities(bare.view()).unwrap();
        assert!(answer.is_exact());
        let mut flagged = bare.clone();
        for (pos, _) in answer.iter().filter(|&(_, risk)| risk == 1.0) {
            flagged.set(pos, Cell::Flag).unwrap();
        }
        Self { flagged, bare, answer }
    }

    fn has_risks(&self, tolerance: f64, risk_of: impl Fn(Pos) -> Option<f64>) -> bool {
        let is_near = |pos, risk: f64| risk_of(pos).is_some_and(|it| (it - risk).abs() < tolerance);
        self.answer.iter().all(|(pos, risk)| is_near(pos, risk))
    }

    fn clue(&self, pos: Pos) -> Option<u8> {
        let Some(Cell::Open(clue)) = self.bare.view().cell(pos) else { return None };
        Some(clue)
    }

    fn mine_count(&self) -> u32 {
        self.bare.view().mine_count()
    }
}

/// The positions of the bot's Expert game, from its opening on, and how it ended.
fn play(seed: u64) -> (Vec<Turn>, State) {
    let mut bot = Bot::default();
    let board = DynBoard::from_level(Level::Expert, seed).unwrap();
    let mut board = board.with_first_click(FirstClick::Opening);
    let mut turns = Vec::new();
    while let Some(choice) = bot.choose(board.view()).unwrap() {
        if board.state() == State::Playing {
            turns.push(Turn::new(Position::from_view(board.view()).unwrap()));
        }
        board.play(choice.to_move()).unwrap();
    }
    (turns, board.state())
}

/// The frontier's risks, the risk of the other cells, and two figures that are not needed here.
type ToollibAnswer = Result<(Vec<((usize, usize), f64)>, f64, [usize; 3], usize), usize>;
type Toollib = (&'static str, fn(&mut Grid, f64) -> ToollibAnswer);

const ENUMERATION: Toollib =
    ("ms_toollib enum", |grid, mines| ms_toollib::cal_probability_enum(grid, mines));
const RULES_FIRST: Toollib = ("ms_toollib enum after its rules", |grid, mines| {
    ms_toollib::mark_board(grid, false)?;
    ms_toollib::cal_probability_enum(grid, mines)
});
const CONSTRAINTS: Toollib =
    ("ms_toollib csp", |grid, mines| ms_toollib::cal_probability_csp(grid, mines));

/// ms_toollib is fastest when the certain cells are marked. It is given, for nothing, those of the
/// turn before, or of a turn that stands alone its own.
fn marked_grids(turns: &[Turn]) -> Vec<Grid> {
    let marked = |(turn, earlier): (&Turn, &Turn)| {
        grid(turn.answer.size(), |pos| match (turn.clue(pos), earlier.answer.get(pos)) {
            (Some(clue), _) => clue.into(),
            (None, Some(1.0)) => GRID_FLAG,
            (None, Some(0.0)) => GRID_SAFE,
            (None, _) => GRID_HIDDEN,
        })
    };
    turns.iter().zip(turns.first().into_iter().chain(turns)).map(marked).collect()
}

fn enter_toollib(race: &mut Race<'_, Vec<Turn>>, (name, solve): Toollib) {
    let is_right = |((grid, found), turn): ((&Grid, &ToollibAnswer), &Turn)| {
        let Ok((frontier, interior, ..)) = found else { return false };
        turn.has_risks(1e-6, |pos| {
            let (row, column) = (pos.y as usize, pos.x as usize);
            let listed = frontier.iter().find(|cell| cell.0 == (row, column));
            Some(match grid[row][column] {
                GRID_FLAG => 1.0,
                GRID_SAFE => 0.0,
                _ => listed.map_or(*interior, |cell| cell.1),
            })
        })
    };
    race.enter(
        (Side::RustPeer, name),
        |turns| (marked_grids(turns), Vec::with_capacity(turns.len())),
        move |(grids, found), turns| {
            found.extend(grids.iter_mut().map(|grid| solve(grid, turns[0].mine_count().into())));
        },
        |(grids, found), (), turns| grids.iter().zip(found).zip(turns).all(is_right),
    );
}

/// demine answers for one cell at a time, in `f32`. It is asked for each cell that touches a clue
/// and was not certain the turn before, and for one that touches none.
fn enter_demine(race: &mut Race<'_, Vec<Turn>>) {
    let questions = |(turn, marks): (&Turn, Grid)| {
        let size = turn.answer.size();
        let clues: Vec<_> = size.cells().map(|pos| turn.clue(pos).map(usize::from)).collect();
        let unknown =
            size.cells().filter(|pos| marks[pos.y as usize][pos.x as usize] == GRID_HIDDEN);
        let (mut asked, interior): (Vec<_>, Vec<_>) =
            unknown.partition(|&pos| size.neighbours(pos).any(|it| turn.clue(it).is_some()));
        asked.extend(interior.first());
        (clues, asked.into_iter().map(|pos| (pos, f32::NAN)).collect::<Vec<_>>())
    };
    let mut solver = demine::solver::Solver::new(30, 16, 0);
    race.enter(
        (Side::RustPeer, "demine"),
        move |turns| turns.iter().zip(marked_grids(turns)).map(questions).collect::<Vec<_>>(),
        move |positions, turns| {
            for (clues, asked) in positions {
                let mines = Some(turns[0].mine_count() as usize);
                let mut position = solver.with_known(clues, mines).unwrap();
                for (pos, risk) in asked {
                    *risk =
                        position.mine_probability(pos.y as usize, pos.x as usize).unwrap().unwrap();
                }
            }
        },
        |positions, (), turns| {
            positions.iter().zip(turns).all(|((_, asked), turn)| {
                let error = |&(pos, risk)| turn.answer.get(pos).unwrap() - f64::from(risk);
                asked.iter().all(|cell| error(cell).abs() < 1e-4)
            })
        },
    );
}

fn enter_ours<'a>(
    race: &mut Race<'a, Vec<Turn>>,
    who: (Side, &'static str),
    mut solve: impl FnMut(&Turn) -> Probabilities + 'a,
) {
    race.enter(
        who,
        |turns| Vec::with_capacity(turns.len()),
        move |found, turns| found.extend(turns.iter().map(&mut solve)),
        |found, (), turns| {
            found.iter().zip(turns).all(|(risks, turn)| turn.has_risks(1e-9, |pos| risks.get(pos)))
        },
    );
}

/// Enters this crate for turns that stand alone.
fn enter_ours_with_flags(race: &mut Race<'_, Vec<Turn>>) {
    let new_solver = || Solver::new().with_trusted_flags(true);
    let mut solver = new_solver();
    let mut wary = Solver::new();
    enter_ours(race, OURS, move |turn| solver.probabilities(turn.flagged.view()).unwrap());
    enter_ours(race, (Side::OursOtherwise, "without flags"), move |turn| {
        wary.probabilities(turn.bare.view()).unwrap()
    });
    enter_ours(race, (Side::OursOtherwise, "a new solver each time"), move |turn| {
        new_solver().probabilities(turn.flagged.view()).unwrap()
    });
}

/// The median of the positions in which the bot has to guess.
pub fn probability(rounds: u32) -> Vec<Time> {
    let turns = (0..).flat_map(|seed| play(seed).0);
    let guesses = turns.filter(|turn| turn.answer.iter().all(|(_, risk)| risk > 0.0));
    let mut cases: Vec<_> = guesses.take(GUESS_POSITIONS).map(|turn| vec![turn]).collect();
    // Backwards, no position follows from the one before, so a solver can keep no work.
    cases.reverse();
    let mut race = Race::new(&cases);
    enter_ours_with_flags(&mut race);
    enter_toollib(&mut race, ENUMERATION);
    enter_toollib(&mut race, CONSTRAINTS);
    enter_demine(&mut race);
    race.median(rounds)
}

/// The median of some games that the bot wins, with every position of each in turn.
pub fn whole_games(rounds: u32) -> Vec<Time> {
    let won = (0..).map(play).filter(|(_, end)| *end == State::Won);
    let cases: Vec<_> = won.take(WHOLE_GAMES).map(|(turns, _)| turns).collect();
    let mut race = Race::new(&cases);
    let mut solver = Solver::new();
    enter_ours(&mut race, OURS, move |turn| solver.probabilities(turn.bare.view()).unwrap());
    // Without its rules, the enumeration takes minutes over some of these games.
    enter_toollib(&mut race, RULES_FIRST);
    enter_toollib(&mut race, CONSTRAINTS);
    enter_demine(&mut race);
    race.median(rounds)
}

/// A board at Expert's density whose safe cells with odd x and y below `side` are open.
pub fn lattice_position(size: Size, side: u32, seed: u64) -> Position {
    let mut layout = DynLayout::new(size).unwrap();
    layout.deal(size.cell_count() * 99 / 480, seed, FirstClick::Any, (0, 0)).unwrap();
    let mut position = Position::new(size, layout.mine_count()).unwrap();
    for pos in size.cells().filter(|pos| pos.x & pos.y & 1 == 1 && pos.x.max(pos.y) < side) {
        if let Some(clue) = layout.clue(pos) {
            position.set(pos, Cell::Open(clue)).unwrap();
        }
    }
    position
}

/// One round on the median of three lattices, since the peer takes seconds.
pub fn lattice() -> Vec<Time> {
    let position = |seed| lattice_position(Level::Expert.size(), 12, seed);
    let cases = [0, 1, 2].map(|seed| vec![Turn::new(position(seed))]);
    let mut race = Race::new(&cases);
    enter_ours_with_flags(&mut race);
    enter_toollib(&mut race, CONSTRAINTS);
    race.median(1)
}
