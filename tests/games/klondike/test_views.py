from games.klondike import view
from tests.games.klondike.positions import drawn, refusal

TABLE = "1: [5C 6D] 9H 8S; home: AS; waste: 2C 4C; stock: 7C 7D"


def test_a_view_shows_face_up_cards_and_only_counts_the_rest():
    board = view(drawn(TABLE))["board"]
    assert board["tableau"][0] == {"down": [None, None], "up": ["9H", "8S"]}
    assert (board["foundations"], board["waste"], board["stock"]) == ([["AS"], [], [], []], ["2C", "4C"], [None, None])


def test_the_stock_is_covered_again_after_a_redeal():
    position = drawn(TABLE, passes=2)
    assert refusal(position, "D D R") is None
    assert view(position)["board"]["stock"] == [None] * 4


def test_a_thoughtful_or_revealed_view_shows_every_card():
    board = view(drawn(TABLE, thoughtful=True))["board"]
    assert (board["tableau"][0]["down"], board["stock"]) == (["5C", "6D"], ["7C", "7D"])
    assert view(drawn(TABLE), reveal=True)["board"] == board
