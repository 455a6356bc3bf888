"""Par and game review, with no Django, clock or I/O. Importing this loads numba."""

from games.solver.reviews import Review, TurningPoint, review
from games.solver.solutions import DEFAULT_BUDGET, Solution, solve

__all__ = ["DEFAULT_BUDGET", "Review", "Solution", "TurningPoint", "review", "solve"]
