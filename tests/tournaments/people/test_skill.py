import random
from statistics import correlation, mean

import pytest
from openskill.models import BradleyTerryFull

from tournaments.people.skill import NEWCOMER, Skill, rate


def ranks_by(scores):
    ordered = sorted(scores, reverse=True)
    return [ordered.index(score) + 1 for score in scores]


@pytest.mark.parametrize("ranks", [[1, 2], [2, 1], [1, 1]])
def test_a_field_of_two_is_rated_as_openskill_rates_it(ranks):
    skills, model = [Skill(31, 2.5), Skill(22, 7)], BradleyTerryFull()
    expected = model.rate([[model.rating(*skill)] for skill in skills], ranks=ranks)
    for skill, (player,) in zip(rate(skills, ranks), expected, strict=True):
        assert skill == pytest.approx((player.mu, player.sigma))


def test_in_a_big_tied_field_equals_gain_alike_and_every_better_rank_gains_more():
    random_ = random.Random(1)
    ranks = ranks_by([min(52, int(random_.expovariate(1 / 6))) for _ in range(1000)])
    after = rate([NEWCOMER] * len(ranks), ranks)
    by_rank = sorted(set(zip(ranks, after, strict=True)))
    assert len(by_rank) == len(set(ranks)) < 50
    mus = [skill.mu for _, skill in by_rank]
    assert mus == sorted(set(mus), reverse=True)
    assert mean(skill.mu for skill in after) == pytest.approx(NEWCOMER.mu)


def test_winning_a_big_event_is_worth_no_more_than_beating_one_equal():
    big, duel = rate([NEWCOMER] * 500, range(1, 501)), rate([NEWCOMER] * 2, [1, 2])
    assert [*big[0], *big[-1]] == pytest.approx([*duel[0], *duel[1]])
    assert duel[1].rating < NEWCOMER.rating == 1000 < duel[0].rating


def test_when_all_tie_equals_keep_their_estimate():
    assert [skill.mu for skill in rate([NEWCOMER] * 100, [1] * 100)] == pytest.approx([NEWCOMER.mu] * 100)


def test_the_order_of_the_list_makes_no_difference():
    random_ = random.Random(2)
    field = [(Skill(random_.uniform(10, 40), random_.uniform(1, 8)), random_.randint(1, 5)) for _ in range(200)]
    assert rate(*zip(*field, strict=True)) == rate(*zip(*field[::-1], strict=True))[::-1]


def test_ratings_find_skill_through_luck_and_ties():
    random_ = random.Random(3)
    talents, skills = [random_.gauss(8, 1) for _ in range(60)], [NEWCOMER] * 60
    for _ in range(60):
        skills = rate(skills, ranks_by([round(random_.gauss(talent, 2)) for talent in talents]))
    assert correlation(talents, [skill.rating for skill in skills]) > 0.9
