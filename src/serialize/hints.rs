//! The solver's hints and the bot's choices.

use alloc::vec::Vec;

use serde::de::{self, SeqAccess};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::grown::Grown;
use crate::bot::hint::Grounds;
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

/// The mark in a hint's first number, which is a clue.
const MARK: u8 = 1 << 7;

impl<'de> Grown<'de> for HintForm {
    const NAME: &'static str = "HintForm";
    const FIELDS: &'static [&'static str] = &[
        "choice",
        "reason",
        "clues",
        "mines",
        "numbers",
        "explanation",
        "fifty_fifty",
        "wrong_flags",
    ];
    const FROZEN_FIELDS: usize = 5;

    fn take_mark(&mut self) -> bool {
        let is_marked = self.numbers[0] & MARK != 0;
        self.numbers[0] &= !MARK;
        is_marked
    }

    fn read_new_fields<A: SeqAccess<'de>>(&mut self, mut fields: A) -> Result<(), A::Error> {
        self.explanation = fields.next_element()?.flatten();
        self.fifty_fifty = fields.next_element()?.unwrap_or_default();
        self.wrong_flags = fields.next_element()?.unwrap_or_default();
        Ok(())
    }
}

impl Serialize for Hint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [first, second] = self.last_step().numbers;
        let mark = if serializer.is_human_readable() { 0 } else { MARK };
        let form = HintForm {
            choice: self.choice,
            reason: self.reason(),
            clues: self.clues().to_vec(),
            mines: self.mines.clone(),
            numbers: [first | mark, second],
            explanation: self.explanation().cloned(),
            fifty_fifty: self.fifty_fifty.clone(),
            wrong_flags: self.wrong_flags.clone(),
        };
        form.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Hint {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let form = HintForm::read(deserializer)?;
        let HintForm { choice, reason, clues, mines, numbers, fifty_fifty, wrong_flags, .. } = form;
        let has_its_clues = match reason {
            Reason::FirstClick | Reason::Guess => clues.is_empty(),
            Reason::OneClue => clues.len() == 1,
            Reason::TwoClues => clues.len() == 2,
            Reason::ClueSet | Reason::MineCount => true,
        };
        if !has_its_clues || numbers.iter().any(|&number| number > 8) {
            return Err(de::Error::custom("the hint's clues do not fit its reason"));
        } else if reason != Reason::Guess && choice.risk != 0.0 {
            return Err(de::Error::custom("only a guess has a risk"));
        }
        let step = Step { clues, numbers, ..Step::new(reason) };
        let grounds = match form.explanation {
            None => Grounds::Bare(step),
            Some(explanation) if ends_like(&explanation, &step) => Grounds::Explained(explanation),
            Some(_) => return Err(de::Error::custom("the hint's clues are not its last step's")),
        };
        Ok(Self { choice, grounds, mines, fifty_fifty, wrong_flags })
    }
}

fn ends_like(explanation: &Explanation, step: &Step) -> bool {
    let last = explanation.last_step();
    last.reason == step.reason && last.clues == step.clues && last.numbers == step.numbers
}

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
