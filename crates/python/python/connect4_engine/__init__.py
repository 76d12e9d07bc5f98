"""Connect 4: the rules, an exact solver, opponents from gentle to perfect, and a grader.

Columns count from 0, except in move strings, which read as on the command line. The
environments are in the modules `vector`, `pettingzoo`, `gymnasium` and `kaggle`.

>>> import connect4_engine as c4
>>> game = c4.Game("4455")
>>> c4.Solver().best_move(game)
2
"""

from ._errors import OutOfTime
from ._grade import Grade, Mistake, Record, Stage
from ._grading import grade
from ._joining import join
from ._native import FULL, LEVELS, UNPROVEN, Game, __version__, read_games
from ._opponent import Opponent
from ._review import MoveReview, Plan, Why
from ._solver import Prospect, Solver

__all__ = [
    "FULL",
    "LEVELS",
    "UNPROVEN",
    "Game",
    "Grade",
    "Mistake",
    "MoveReview",
    "Opponent",
    "OutOfTime",
    "Plan",
    "Prospect",
    "Record",
    "Solver",
    "Stage",
    "Why",
    "__version__",
    "grade",
    "join",
    "read_games",
]
