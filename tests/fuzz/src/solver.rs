//! On any position and any budget, the solver claims nothing that a fitting layout contradicts.

#[path = "../../solver/brute.rs"]
#[allow(dead_code, reason = "the solver's tests use the rest")]
mod brute;

use arbitrary::{Result, Unstructured};
use minesweeper::solver::{Bot, Constraints, DEFAULT_BUDGET, Solver, Strength, Tracker};
use minesweeper::{Cell, DynLayout, FirstClick, Pos, Position, View};

use crate::input;
use brute::Layouts;

/// Brute force lists up to two to this power layouts.
const MAX_HIDDEN_FOR_BRUTE_FORCE: usize = 14;

pub fn check(bytes: &[u8]) -> Result<()> {
    let input = &mut Unstructured::new(bytes);
    let size =
        if input.arbitrary()? { input::size(input, 70, 8)? } else { input::size(input, 7, 7)? };
    let shape = input::shape(input, size)?;
    let mine_count = input::mine_count(input, &shape)?;
    let mut layout = DynLayout::from_shape(shape.clone()).unwrap();
    layout.deal(mine_count, input.arbitrary()?, FirstClick::Any, shape.centre()).unwrap();
    let budget = *input.choose(&[0, 30, 1000, DEFAULT_BUDGET / 100])?;
    let trust_flags = input.arbitrary()?;
    let strength = *input.choose(Strength::ALL)?;

    let mut position = Position::from_shape(shape.clone(), Some(mine_count)).unwrap();
    let mut is_truthful = true;
    for (pos, &byte) in shape.cells().zip(input.bytes(input.len())?) {
        let cell = match (byte, layout.clue(pos)) {
            (0..128, Some(clue)) => Cell::Open(clue),
            (0..32, None) | (240, _) => Cell::Flag,
            (241..250, _) => Cell::Open(byte - 241),
            _ => Cell::Hidden,
        };
        is_truthful &= !(240..250).contains(&byte);
        position.set(pos, cell).unwrap();
        if (32..48).contains(&byte) && layout.is_mine(pos) {
            position.set_hit(pos).unwrap();
        }
    }
    let view = position.view();

    let mut solver = Solver::new().with_budget(budget).with_trusted_flags(trust_flags);
    let certain = solver.deductions(view);
    let risks = solver.probabilities(view);
    let hint = solver.hint(view).inspect(|hint| drop(hint.as_ref().map(ToString::to_string)));
    let choice = Bot::new(strength).with_budget(budget).choose(view);
    let tracked = Tracker::new().with_budget(budget).hint(view, []);
    if let Ok(mut solved) = solver.solve(view) {
        let outcomes = size.cells().step_by(7).filter_map(|pos| solved.outcomes(pos).ok());
        assert!(outcomes.flat_map(|found| found.chances()).all(|it| (0.0..1.000001).contains(&it)));
        if let Ok(board) = solved.sample_board(0) {
            let clue = |pos| board.layout().unwrap().clue(pos).map(Cell::Open);
            let is_open = |cell: &Cell| matches!(cell, Cell::Open(_));
            assert_eq!(board.mine_count(), view.mine_count());
            assert!(
                view.cells().filter(|it| is_open(&it.1)).all(|(pos, cell)| clue(pos) == Some(cell))
            );
        }
        drop(solved.given_mine((0, 0)).and_then(|solved| solved.hint()));
    }
    if is_truthful {
        let certain = certain.unwrap();
        assert!(certain.safe().iter().all(|&pos| !layout.is_mine(pos)));
        assert!(certain.mines().iter().all(|&pos| layout.is_mine(pos)));
        let hinted = hint.unwrap().map(|hint| (hint.pos(), hint.risk()));
        let chosen = choice.unwrap().map(|choice| (choice.pos(), choice.risk()));
        let tracked = tracked.unwrap().map(|hint| (hint.pos(), hint.risk()));
        for (pos, risk) in risks.unwrap().iter().chain(hinted).chain(chosen).chain(tracked) {
            assert!((0.0..=1.0).contains(&risk), "{pos}: {risk}");
            assert_ne!(risk, if layout.is_mine(pos) { 0.0 } else { 1.0 }, "{pos}");
        }
    }
    compare_with_brute_force(view, trust_flags);
    Ok(())
}

fn compare_with_brute_force(view: View<'_>, trust_flags: bool) {
    let hidden = view.cells().filter(|(_, cell)| !matches!(cell, Cell::Open(_))).count();
    if hidden > MAX_HIDDEN_FOR_BRUTE_FORCE {
        return;
    }
    let layouts = Layouts::of(view, trust_flags);
    let mut solver = Solver::new().with_trusted_flags(trust_flags);
    let count = Some(layouts.masks.len() as u64).filter(|&count| count > 0);
    let plain = solver.solve_constraints(&as_constraints(view, trust_flags));
    assert_eq!(plain.ok().and_then(|solved| solved.layouts().to_u64()), count);
    assert_eq!(
        solver.solve(view).and_then(|it| it.layouts()).ok().and_then(|it| it.to_u64()),
        count
    );
    let Ok(risks) = solver.probabilities(view) else {
        return assert!(layouts.masks.is_empty(), "a position that fits was refused");
    };
    assert!(risks.is_exact() && !layouts.masks.is_empty());
    assert!(risks.iter().all(|(pos, risk)| (risk - layouts.risk(pos)).abs() < 1e-9));
    let certain = solver.deductions(view).unwrap();
    assert_eq!(certain.safe(), layouts.with_risk(0.0));
    assert_eq!(certain.mines(), layouts.with_risk(1.0));
}

/// The same position without its grid.
fn as_constraints(view: View<'_>, trust_flags: bool) -> Constraints {
    let size = view.size();
    let number = |pos: Pos| pos.y * size.width() + pos.x;
    let mut constraints = Constraints::new(size.cell_count()).unwrap();
    constraints.set_total(Some(view.mine_count()));
    for hole in view.shape().holes() {
        constraints.add([number(hole)], 0).unwrap();
    }
    for (pos, cell) in view.cells() {
        if let Cell::Open(clue) = cell {
            constraints.add([number(pos)], 0).unwrap();
            constraints.add(view.shape().neighbours(pos).map(number), clue.into()).unwrap();
        } else if cell == Cell::Exploded || cell == Cell::Flag && trust_flags {
            constraints.add([number(pos)], 1).unwrap();
        }
    }
    constraints
}
