//! The solver's hints and the bot's choices.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::grid::Pos;
use crate::solver::{Choice, Explanation, Hint, Pattern, Reason, Step};

#[derive(Serialize, Deserialize)]
struct ChoiceForm {
    pos: Pos,
    risk: f64,
    exact: bool,
    flagged: bool,
}

via!(
    Choice as ChoiceForm,
    |&Choice { pos, risk, exact, flagged }| ChoiceForm { pos, risk, exact, flagged },
    |ChoiceForm { pos, risk, exact, flagged }| match risk {
        0.0..=1.0 => Ok(Choice { pos, risk, exact, flagged }),
        _ => Err("a risk lies between 0 and 1".into()),
    }
);

#[derive(Serialize, Deserialize)]
struct HintForm {
    choice: Choice,
    reason: Reason,
    clues: Vec<Pos>,
    mines: Vec<Pos>,
    numbers: [u8; 2],
    #[serde(default)]
    explanation: Option<Explanation>,
    #[serde(default)]
    fifty_fifty: Vec<Pos>,
    #[serde(default)]
    wrong_flags: Vec<Pos>,
}

via!(
    Hint as HintForm,
    |hint| {
        let Hint { choice, reason, clues, mines, numbers, explanation, fifty_fifty, wrong_flags } =
            hint.clone();
        HintForm { choice, reason, clues, mines, numbers, explanation, fifty_fifty, wrong_flags }
    },
    |HintForm { choice, reason, clues, mines, numbers, explanation, fifty_fifty, wrong_flags }| {
        let has_its_clues = match reason {
            Reason::FirstClick | Reason::Guess => clues.is_empty(),
            Reason::OneClue => clues.len() == 1,
            Reason::TwoClues => clues.len() == 2,
            Reason::ClueSet | Reason::MineCount => true,
        };
        if !has_its_clues || numbers.iter().any(|&number| number > 8) {
            Err("the hint's clues do not fit its reason".into())
        } else if reason != Reason::Guess && choice.risk != 0.0 {
            Err("only a guess has a risk".into())
        } else {
            Ok(Hint {
                choice,
                reason,
                clues,
                mines,
                numbers,
                explanation,
                fifty_fifty,
                wrong_flags,
            })
        }
    }
);

#[derive(Serialize, Deserialize)]
struct StepForm {
    reason: Reason,
    clues: Vec<Pos>,
    safe: Vec<Pos>,
    mines: Vec<Pos>,
    pattern: Option<Pattern>,
    numbers: [u8; 2],
    count: u32,
}

via!(
    Step as StepForm,
    |step| {
        let Step { reason, clues, safe, mines, pattern, numbers, count } = step.clone();
        StepForm { reason, clues, safe, mines, pattern, numbers, count }
    },
    |StepForm { reason, clues, safe, mines, pattern, numbers, count }| {
        if reason == Reason::Guess || safe.is_empty() && mines.is_empty() {
            Err("a step proves some cell".into())
        } else {
            Ok(Step { reason, clues, safe, mines, pattern, numbers, count })
        }
    }
);

#[derive(Serialize, Deserialize)]
struct ExplanationForm {
    pos: Pos,
    flagged: bool,
    steps: Vec<Step>,
}

via!(
    Explanation as ExplanationForm,
    |explanation| {
        let Explanation { pos, flagged, steps } = explanation.clone();
        ExplanationForm { pos, flagged, steps }
    },
    |ExplanationForm { pos, flagged, steps }| {
        if steps.last().is_some_and(|last| last.safe.contains(&pos) || last.mines.contains(&pos)) {
            Ok(Explanation { pos, flagged, steps })
        } else {
            Err("the last step of an explanation settles its cell".into())
        }
    }
);
