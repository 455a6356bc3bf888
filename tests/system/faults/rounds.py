"""A round: a new crowd meets every fault once, in a seeded order."""

import random
import time

from tests.system.faults import audit, signs
from tests.system.faults.crowd import Crowd
from tests.system.faults.faults import faults_for


def play_round(stage, seed, survived=lambda fault: None, only=()):
    """Returns the evidence for `audit.CHECKS`."""
    chance, faults = random.Random(seed), list(only) or faults_for(stage)
    chance.shuffle(faults)
    with Crowd(stage, seed) as crowd:
        signs.a_whole_tournament_is_played(crowd)
        for fault in faults:
            time.sleep(chance.uniform(0, 0.5))  # to strike at different points of a tournament
            try:
                fault(stage, crowd)
                signs.everyone_moves(crowd)
                signs.a_close_is_announced(crowd)
            except Exception as error:
                error.add_note(f"In {fault.__name__}, with the seed {seed!r}")
                raise
            survived(fault)
        crowd.finish()
        return audit.gather(crowd)
