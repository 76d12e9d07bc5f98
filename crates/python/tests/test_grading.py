"""Grading agents whose strength is known."""

import pytest

import connect4_engine as c4

SMALL = {"games": 4, "positions": 12}


def test_perfect_play_keeps_every_result():
    grade = c4.grade(c4.Solver().best_move, levels=["random", "perfect"], **SMALL)
    assert grade.levels == {"random": c4.Record(4, 0, 0, 0), "perfect": c4.Record(2, 0, 2, 0)}
    assert [(stage.positions, stage.kept) for stage in grade.stages.values()] == [(12, 12)] * 3
    assert (grade.kept, grade.worst) == (1, [])


def test_a_weak_agent_is_shown_its_worst_moves_and_a_seed_repeats_them():
    def leftmost(game):
        column = game.legal_moves()[0]
        # What it does to its copy changes nothing.
        game.play(column)
        return column

    grade = c4.grade(leftmost, levels=["easy"], **SMALL)
    assert grade == c4.grade(leftmost, levels=["easy"], **SMALL)
    assert grade.worst != c4.grade(leftmost, levels=[], seed=1, **SMALL).worst
    assert grade.levels["easy"].score == 0
    assert all(0 < stage.by_chance < 1 for stage in grade.stages.values())
    losses = []
    for mistake in grade.worst:
        assert mistake.scores == c4.Solver().analyze(mistake.game)
        assert mistake.played == mistake.game.legal_moves()[0]
        losses.append(mistake.scores[mistake.best[0]] - mistake.score)
    assert len(losses) == 10
    assert losses == sorted(losses, reverse=True)
    assert str(grade.worst[0]) in str(grade)


def test_a_worst_move_counts_all_its_columns_from_0():
    mistake = c4.Mistake(c4.Game("112233"), 0, [-18, -18, -18, 18, -18, -18, -18])
    assert str(mistake) == "Game([0, 0, 1, 1, 2, 2]): played 0, scoring -18; 3 scores 18"


def test_functions_are_opponents_under_their_names_and_lose_by_an_illegal_move():
    def leftmost(game):
        return game.legal_moves()[0]

    opponents = [leftmost, lambda _: -1, lambda _: 7, "random"]
    grade = c4.grade(c4.Solver().best_move, levels=opponents, **SMALL)
    assert list(grade.levels) == ["leftmost", "<lambda>", "<lambda> 2", "random"]
    assert set(grade.levels.values()) == {c4.Record(4, 0, 0, 0)}
    assert len({len(line) for line in str(grade).splitlines()[:5]}) == 1


def test_an_illegal_move_loses_and_is_counted():
    grade = c4.grade(lambda _: -1, levels=["random"], **SMALL)
    assert (grade.levels["random"], grade.kept) == (c4.Record(0, 0, 4, 4), 0)
    assert "4 by an illegal move" in str(grade)


@pytest.mark.parametrize(
    ("agent", "options", "cause"),
    [
        (lambda _: 3.0, {}, r"answered Game\('-'\) with 3.0"),
        ("easy", {}, "an agent is a function"),
        (len, {"games": 0}, "games is a whole number"),
        (len, {"levels": "easy"}, "list of names"),
        (len, {"levels": ["cruel"]}, "no level"),
    ],
)
def test_bad_input_raises_a_value_error_with_the_cause(agent, options, cause):
    with pytest.raises(ValueError, match=cause):
        c4.grade(agent, **options)
