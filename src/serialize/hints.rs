//! The solver's hints and the bot's choices.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::grid::Pos;
use crate::solver::{Choice, Hint, Reason};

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
}

via!(
    Hint as HintForm,
    |hint| {
        let Hint { choice, reason, clues, mines, numbers } = hint.clone();
        HintForm { choice, reason, clues, mines, numbers }
    },
    |HintForm { choice, reason, clues, mines, numbers }| {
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
            Ok(Hint { choice, reason, clues, mines, numbers })
        }
    }
);
