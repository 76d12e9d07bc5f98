"""Game: the rules, its arrays, and its habits as a Python object."""

import copy
import pickle
import random
from xml.etree import ElementTree

import numpy as np
import pytest

import connect4_engine as c4

BOARDS = [(6, 7, 4), (1, 5, 2), (5, 1, 2), (4, 12, 3), (2, 2, 2), (9, 30, 5), (7, 6, 4), (1, 9, 3)]


def random_games(rows, columns, connect, count=15):
    rng = random.Random(rows * columns)
    for _ in range(count):
        game = c4.Game(rows=rows, columns=columns, connect=connect)
        yield game.copy()
        while not game.is_over:
            game.play(rng.choice(game.legal_moves()))
            yield game.copy()


def test_move_strings_count_from_one_and_everything_else_from_zero():
    game = c4.Game("4453", rows=6, columns=7, connect=4)
    assert game.moves == [3, 3, 4, 2]
    assert game == c4.Game([3, 3, 4, 2]) == c4.Game(np.array([3, 3, 4, 2]))
    game.play(np.int8(2))
    assert (game.to_text(), game.to_move, game.discs) == ("44533", 2, 5)
    assert game.undo() == 2
    assert game.legal_moves() == list(range(7))
    assert game.mirrored().to_text() == "4435"


def test_a_game_ends_in_a_win_or_a_tie():
    won = c4.Game("1212121")
    assert (won.winner, won.is_over, won.to_move, won.legal_moves()) == (1, True, None, [])
    assert won.winning_cells == [(2, 0), (3, 0), (4, 0), (5, 0)]
    tied = c4.Game("123", rows=1, columns=3, connect=2)
    assert (tied.winner, tied.is_over) == (None, True)
    assert str(tied).endswith("Tied game!")


def test_an_array_has_row_zero_on_top_and_never_changes():
    game = c4.Game("445")
    board, planes, mask = game.to_numpy(), game.observation(), game.action_mask()
    for column in [3, 3, 3, 3]:
        game.play(column)
    assert board.dtype == planes.dtype == mask.dtype == np.int8
    assert board.tolist() == [[0] * 7] * 4 + [[0, 0, 0, 2, 0, 0, 0], [0, 0, 0, 1, 1, 0, 0]]
    assert np.array_equal(planes, np.stack([board == 2, board == 1], axis=2))
    assert mask.all()
    assert game.action_mask().tolist() == [1, 1, 1, 0, 1, 1, 1]
    game.to_numpy()[:] = 0
    assert np.count_nonzero(np.asarray(game, dtype=float)) == 7


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("board", BOARDS)
def test_every_form_reads_back(board):
    for game in list(random_games(*board, count=15 if board[1] < 20 else 1)):
        pickled = pickle.loads(pickle.dumps(game))
        assert (pickled, pickled.moves, hash(pickled)) == (game, game.moves, hash(game))
        assert eval(repr(game), vars(c4)).moves == game.moves
        if game.discs < 45:
            given = c4.Game.from_numpy(game.to_numpy(), game.connect)
            assert given == game == c4.Game.from_observation(game.observation(), game.connect)
            assert (given.winner, given.moves) == (game.winner, [])
            assert pickle.loads(pickle.dumps(given)) == eval(repr(given), vars(c4)) == game


def test_a_printed_game_reads_back():
    for game in random_games(6, 7, 4, count=5):
        assert c4.Game(str(game)) == game


def test_games_are_equal_by_position_and_copies_are_their_own():
    game = c4.Game("123")
    assert len({game, c4.Game("321"), c4.Game("132"), c4.Game("123", connect=5)}) == 3
    assert game != "123"
    for other in [copy.copy(game), copy.deepcopy(game), game.copy(), c4.Game(game)]:
        other.play(0)
    assert game.after(0).discs == game.discs + 1 == 4


def test_a_notebook_gets_a_picture_with_every_cell():
    picture = ElementTree.fromstring(c4.Game("445")._repr_svg_())
    fills = [it.get("fill") for it in picture if it.tag.endswith("circle") and it.get("r") == "14"]
    assert sorted(fills.count(fill) for fill in set(fills)) == [1, 2, 39]


@pytest.mark.parametrize(
    ("column", "cause"),
    [
        (0, "column 0 is full"),
        (7, "no column 7; the columns are 0 to 6"),
        (-1, "no column -1"),
        (10**30, "no column 1000"),
        (1.0, "whole number, not float"),
        ("3", "whole number, not str"),
        (None, "whole number, not NoneType"),
    ],
)
def test_an_illegal_move_is_named_and_changes_nothing(column, cause):
    game = c4.Game("111111")
    with pytest.raises(ValueError, match=cause):
        game.play(column)
    assert game.to_text() == "111111"


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: c4.Game("4444444"), "move 7: column 4 is full"),
        (lambda: c4.Game("3302"), "zero_based=True"),
        (lambda: c4.Game([0, 9]), r"moves\[1\]: there is no column 9"),
        (lambda: c4.Game(np.zeros((6, 7)), rows=5), "another size"),
        (lambda: c4.Game({3, 2}), "in order"),
        (lambda: c4.Game(4453), "a position is text"),
        (lambda: c4.Game("4\ud800"), "surrogate"),
        (lambda: c4.Game(rows=65), "rows is a whole number from 1 to 64, not 65"),
        (lambda: c4.Game(columns=-7), "not -7"),
        (lambda: c4.Game(connect=8), "does not fit"),
        (lambda: c4.Game("4", form="poem"), "no form"),
        (lambda: c4.Game("7/7/7/7/7/3x3", columns=8), "another size"),
        (lambda: c4.Game("1212121").play(3), "the game is over"),
        (lambda: c4.Game().undo(), "no move"),
        (lambda: c4.Game.from_numpy(np.zeros(42)), r"not \(42,\)"),
        (lambda: c4.Game.from_numpy(np.zeros((0, 7))), "rows"),
        (lambda: c4.Game.from_numpy(np.zeros((999, 999))), "too large"),
        (lambda: c4.Game.from_numpy(np.zeros([1] * 33)), "shape"),
        (lambda: c4.Game.from_numpy(np.full((6, 7), 0.5)), r"0.5 at \[0, 0\]"),
        (lambda: c4.Game.from_numpy(np.full((6, 7), np.nan)), "NaN"),
        (lambda: c4.Game.from_numpy(-c4.Game("4").to_numpy()), r"-1 at \[5, 3\]"),
        (lambda: c4.Game.from_numpy(c4.Game("4").to_numpy()[::-1]), "row 0 is the top"),
        (lambda: c4.Game.from_numpy(2 * c4.Game("4").to_numpy()), "counts"),
        (lambda: c4.Game.from_numpy("board"), "array of numbers"),
        (lambda: c4.Game.from_observation(c4.Game("4").observation(1)), "side to move"),
        (lambda: c4.Game.from_observation(np.ones((6, 7, 2))), r"at \[0, 0\]"),
        (lambda: c4.Game.from_observation(np.zeros((2, 6, 7))), "shape"),
    ],
)
def test_bad_input_raises_a_value_error_with_the_cause(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()
