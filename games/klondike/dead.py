from games.klondike.position import Position


def is_dead(position: Position) -> bool:
    return False
