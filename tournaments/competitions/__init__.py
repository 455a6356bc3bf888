"""Stages of rounds, up to a champion. Each round is an ordinary tournament.

So is the roster, a tournament with no deals that has the competition's id. Entering, importing, announcing, auditing
and the final table therefore work as they do for any tournament.
"""
