import pytest


def test_rows_made_in_one_instant_page_through_once_each(ann, wait):
    made = [ann.practise()["id"] for _ in range(7)]
    assert sorted(row["id"] for row in ann.pages("/games/?limit=2")) == sorted(made)


def test_a_row_added_between_pages_repeats_nothing(ann):
    made = [ann.practise()["id"] for _ in range(3)]
    first = ann.get("/games/?limit=2")
    ann.practise()
    assert [row["id"] for row in [*first["results"], *ann.pages(first["next"])]] == made[::-1]


@pytest.mark.parametrize("query", ["limit=0", "limit=-1", "limit=ten", "cursor=abc", "cursor=%00", "status=lost"])
def test_a_bad_parameter_is_refused_by_name(ann, query):
    assert list(ann.get(f"/games/?{query}", 400)["errors"]) == [query.partition("=")[0]]


def test_a_cursor_belongs_to_its_list(ann):
    ann.practise(), ann.practise()
    assert "cursor" in ann.get(ann.get("/games/?limit=1")["next"].replace("games", "tournaments"), 400)["errors"]
