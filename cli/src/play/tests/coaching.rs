//! Hints in stages, explanations, and the lessons of a review.

use minesweeper::{Move, Pos, State};

use super::{COLOUR, PLAIN, Player};
use crate::play::app::Notice;
use crate::play::draw;

#[test]
fn a_hint_tells_where_to_look_then_why_and_then_the_move() {
    let mut player = Player::on(".*..*..", PLAIN);
    player.keys(" ll t").sees("Look at the clue at (2, 0).").sees("1  ·  1< ·  · ");
    assert_eq!(player.sees("assisted").app.cursor, Pos::new(2, 0));
    player.keys("t").sees("Step 1 of 2").sees("1< *< 1  ·  · ");
    player.keys("t").sees("Step 2 of 2").sees("1  *< 1< o< · ");
    player.click_text(", back").sees("Step 1 of 2").misses("o<").keys("..");
    player.misses("Step").sees("Open (3, 0).").keys(" ").has("1H11HHH").misses("<");
}

#[test]
fn no_line_breaks_inside_a_coordinate() {
    let mut player = Player::on(".*..*..", PLAIN);
    for length in 60..80 {
        let text = format!("{} (11, 6)", "a".repeat(length));
        player.app.notice = Some(Notice::Remark(text));
        player.terminal.draw(|frame| draw::frame(frame, &mut player.app)).unwrap();
        player.sees("(11, 6)");
    }
}

#[test]
fn the_odds_do_not_give_a_hint_away() {
    Player::on(".*..*..", COLOUR).keys(" ll o").sees("✓").keys("t").misses("✓");
}

#[test]
fn the_cell_under_the_cursor_is_explained() {
    let mut player = Player::on(".*..*..", PLAIN);
    player.keys(" ll x").sees("Point at a hidden cell").misses("assisted");
    player.keys("lllx").sees("do not settle (5, 0)").sees("assisted");
    player.keys("hhx").sees("Step 1 of 2").keys("x").sees("(3, 0) is safe.");
    player.keys("hhx").sees("Step 1 of 1").reads("(1, 0) is a mine.").keys("f").misses("Step");
    // The step that proves the flag is no longer needed.
    player.keys("llx").sees("Step 1 of 1").sees("(3, 0) is safe.");
}

#[test]
fn a_wrong_flag_is_told_only_to_a_player_who_asks() {
    let mut player = Player::on(".*..*..", PLAIN);
    player.keys(" ll lf").misses("wrong").keys("t").sees("a flag that is provably wrong");
    player.keys("xx").reads("The flag at (3, 0) is wrong.").sees("1< Fo ");
    player.keys("f").misses("wrong");
}

#[test]
fn a_true_fifty_fifty_is_named_and_marked() {
    Player::on("...*/....", PLAIN).keys(" t").sees("true 50/50").sees("1  %<");
}

#[test]
fn efficient_hints_win_with_flags_and_chords() {
    let mut player = Player::with_options("--level beginner --no-guess --seed 4");
    player.keys(" ").await_deal();
    for _ in 0..81 {
        let wants_flag = player.keys("g").screen().contains("Flag the mine");
        player.keys(if wants_flag { "f" } else { " " }).misses("Flag the mine");
        if player.app.game.state().is_over() {
            break;
        }
    }
    assert_eq!(player.sees("with help").app.game.state(), State::Won);
    assert!(player.app.game.moves().iter().any(|made| matches!(made.action, Move::Chord(_))));
}

#[test]
fn an_avoidable_guess_is_explained_on_the_board_that_safe_moves_lead_to() {
    let mut player = Player::on(".*..*..", PLAIN);
    player.keys(" ll ll ").sees("You hit a mine").keys("vv").sees("Guess 2 of 2").sees("Avoidable");
    player.keys("x").sees("Opening (3, 0), which was safe, would have settled (4, 0).");
    player.sees("1  ·  1  o< ").keys("x").sees("1< *<").reads("(4, 0) is a mine.");
    player.keys("r").sees("You hit a mine").misses("assisted");
}
