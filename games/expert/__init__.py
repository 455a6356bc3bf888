"""A player that sees only what a person would, with no Django or clock. Importing this loads numba."""

from games.expert.advice import Advice, Value, advise, play
from games.expert.assessments import Assessment, Choice, assess
from games.expert.choosing import DEFAULT_SAMPLES
from games.expert.sight import Sight, sight_after, sight_of

__all__ = [
    "DEFAULT_SAMPLES",
    "Advice",
    "Assessment",
    "Choice",
    "Sight",
    "Value",
    "advise",
    "assess",
    "play",
    "sight_after",
    "sight_of",
]
