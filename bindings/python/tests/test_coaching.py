"""Explanations, pace, trends and the efficient style."""

import pickle

import pytest

import minesweeper as ms


def one_two_one():
    game = ms.Game.from_layout(ms.read("*.*\n...\n...").content)
    game.reveal(0, 2)
    return game


@pytest.mark.parametrize("asked", [lambda game: game, ms.solve])
def test_a_cell_a_mine_and_a_wrong_flag_are_explained(asked):
    game = one_two_one()
    safe = asked(game).explain((1, 0))
    assert (safe.mine, safe.pattern, game.assisted) == (False, "1-2-1", True)
    assert asked(game).explain("mine").cell in [(0, 0), (2, 0)]
    assert asked(game).explain("wrong-flag") is None
    game.mark(1, 0)
    assert asked(game).explain("wrong-flag").cell == (1, 0)
    assert asked(game).hint().wrong_flags == [(1, 0)]
    for topic, error in [("flag", ms.Error), ((9, 9), ms.Error), (1, TypeError)]:
        with pytest.raises(error):
            asked(game).explain(topic)


def test_a_trend_counts_all_games_and_compares_the_wins():
    won = one_two_one()
    won.reveal(1, 0)
    assert won.pace().fewest_clicks == won.replay().pace().fewest_clicks == 2
    assert one_two_one().pace().fewest_clicks is None
    trend = ms.trend(iter([won, one_two_one(), won.replay()]))
    assert (trend.games, [win.game for win in trend.wins]) == (3, [0, 2])
    assert trend.later.efficiency == 1
    assert ms.trend([]).earlier is None
    with pytest.raises(TypeError, match="a Game or a Replay"):
        ms.trend([won.layout])
    with pytest.raises(ms.Error, match="do not compare"):
        ms.trend([won, ms.Game.from_layout(ms.deal("beginner", seed=1))])


def test_the_efficient_bot_saves_clicks_and_does_as_it_advises():
    plain, game = (ms.Game("intermediate", seed=1, no_guess=True) for _ in range(2))
    ms.Bot().play(plain)
    bot = pickle.loads(pickle.dumps(ms.Bot(style="efficient")))
    assert repr(bot) == "Bot('default', style='efficient')"
    kinds = set()
    while advice := bot.advise(game):
        kinds.add(advice.kind)
        assert (bot.step(game) == "marked") == (advice.kind == "flag")
    assert (game.state, kinds, bot.step(game)) == ("won", {"reveal", "flag", "chord"}, None)
    assert game.scores().clicks < plain.scores().clicks
    with pytest.raises(ms.Error, match="style"):
        ms.Bot(style="quick")
