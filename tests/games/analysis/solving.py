from games.analysis import working


def solve_everything():
    """What the solver's worker would do."""
    while working.do_next_job():
        pass
