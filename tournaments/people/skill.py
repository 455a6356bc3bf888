"""What one tournament does to its players' skills. Pure, and linear in the field.

None of openskill's models suits a big field as it stands. Plackett-Luce and the full pairings are quadratic. The
partial pairings are linear, but compare a player only with their neighbours in the table, so tenth of a thousand
gains nothing, and within a tie the order of the list decides. So each player meets one opponent, the average of the
others, and gets a Bradley-Terry win and loss against it, weighted by the share of the field that they beat.
"""

from collections import Counter
from collections.abc import Sequence
from math import fsum, sqrt
from typing import NamedTuple

from openskill.models import BradleyTerryPart

_MODEL = BradleyTerryPart()
_FIRST_RATING, _POINTS_PER_MU = 1000, 40


class Skill(NamedTuple):
    mu: float
    sigma: float

    @property
    def rating(self) -> int:
        """A cautious estimate, `mu` less `sigma`, so that one lucky deal does not top the list."""
        return round(_FIRST_RATING + _POINTS_PER_MU * (self.mu - self.sigma - (NEWCOMER.mu - NEWCOMER.sigma)))


NEWCOMER = Skill(_MODEL.mu, _MODEL.sigma)


def rate(skills: Sequence[Skill], ranks: Sequence[int]) -> list[Skill]:
    """The skills after a tournament of two or more. The order of the players makes no difference, to the last bit."""
    rivals = len(skills) - 1
    all_mu, all_variance = fsum(skill.mu for skill in skills), fsum(skill.sigma**2 for skill in skills)
    shares = _shares_beaten(ranks)

    def after(skill: Skill, rank: int) -> Skill:
        field = Skill((all_mu - skill.mu) / rivals, sqrt((all_variance - skill.sigma**2) / rivals))
        won, lost = _duel(skill, field)[0], _duel(field, skill)[1]
        return Skill(lost.mu + shares[rank] * (won.mu - lost.mu), won.sigma)

    return [after(skill, rank) for skill, rank in zip(skills, ranks, strict=True)]


def _shares_beaten(ranks: Sequence[int]) -> dict[int, float]:
    """By rank. A tie counts as half."""
    shares, below = {}, 0
    for rank, tied in sorted(Counter(ranks).items(), reverse=True):
        shares[rank] = (below + (tied - 1) / 2) / (len(ranks) - 1)
        below += tied
    return shares


def _duel(winner: Skill, loser: Skill) -> list[Skill]:
    teams = _MODEL.rate([[_MODEL.rating(*winner)], [_MODEL.rating(*loser)]])
    return [Skill(player.mu, player.sigma) for (player,) in teams]
