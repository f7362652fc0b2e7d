from collections import Counter

import pytest

from tests.support import Evening


@pytest.fixture(autouse=True)
def way(request, monkeypatch):
    monkeypatch.setattr(Evening, "by_voice", request.param == "spoken")
    return request.param


def pytest_generate_tests(metafunc):
    """Every test here runs as typed and as spoken, unless it is about one of them."""
    marker, ways = metafunc.definition.get_closest_marker, ("typed", "spoken")
    if seeds := marker("seeds"):  # six seeds running cover the editions
        cases = [(seed, ways[seed // 6 % 2]) for seed in range(*seeds.args)]
        metafunc.parametrize(("seed", "way"), cases, indirect=["way"])
    else:
        metafunc.parametrize("way", marker("only").args if marker("only") else ways, indirect=True)


def pytest_collection_modifyitems(items):
    """To save time, a test with many cases has only every eighth of them spoken as well."""
    seen = Counter()

    def is_spared(item):
        marked = item.get_closest_marker("only") or item.get_closest_marker("seeds")
        if marked or not hasattr(item, "callspec") or item.callspec.params.get("way") != "spoken":
            return False
        seen[item.function] += 1
        return seen[item.function] % 8 != 1

    items[:] = [item for item in items if not is_spared(item)]
