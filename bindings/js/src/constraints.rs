//! Odds for a position without a grid.

use js_sys::{Float64Array, Uint32Array};
use minesweeper::solver::{Constraints, DEFAULT_BUDGET, Solver};
use wasm_bindgen::prelude::*;

use crate::arguments::{Options, list, numbers};
use crate::results::object;
use crate::values::checked;
use crate::{Result, Throw};

/// The exact odds of numbered cells, from sets of them that each hold a known number of mines.
#[wasm_bindgen(js_name = solveConstraints, unchecked_return_type = "SolvedConstraints")]
pub fn solve_constraints(
    #[wasm_bindgen(unchecked_param_type = "Constraints")] constraints: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "SolverOptions & { seed?: number | bigint }")]
    options: JsValue,
) -> Result<JsValue> {
    let options = Options::new("options", options, &["budget", "seed"])?;
    let seed = options.get("seed")?;
    let solver = Solver::new().with_budget(options.get("budget")?.unwrap_or(DEFAULT_BUDGET));
    let solved = solver.solve_constraints(&read(constraints)?).or_throw()?;
    let sample = seed.map(|seed| solved.sample(seed)).transpose().or_throw()?;
    Ok(object! {
        risks: Float64Array::from(solved.risks()),
        layouts: solved.layouts().to_f64(),
        log10Layouts: solved.layouts().log10(),
        sample: sample.as_deref().map(Uint32Array::from),
    })
}

fn read(value: JsValue) -> Result<Constraints> {
    let given = Options::new("constraints", value, &["cellCount", "sets", "mines"])?;
    let cell_count = checked("cellCount", given.raw("cellCount")?)?;
    let mut constraints = Constraints::new(cell_count).or_throw()?;
    constraints.set_total(given.get("mines")?);
    for (cells, mines) in list("sets", given.raw("sets")?, read_set)? {
        constraints.add(cells, mines).or_throw()?;
    }
    Ok(constraints)
}

fn read_set(value: JsValue) -> Result<(Vec<u32>, u32)> {
    let set = Options::new("sets", value, &["cells", "mines"])?;
    Ok((numbers("cells", set.raw("cells")?)?, checked("mines", set.raw("mines")?)?))
}
