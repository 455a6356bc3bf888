from games.analysis import worker


def solve_everything():
    """What the solver's worker would do."""
    while worker.do_next_job():
        pass
