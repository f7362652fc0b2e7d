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
