import pytest

from tests.support import Evening


@pytest.fixture(autouse=True)
def way(request, monkeypatch):
    monkeypatch.setattr(Evening, "by_voice", request.param == "spoken")
    return request.param


def pytest_generate_tests(metafunc):
    """Every test here runs as typed and as spoken, unless it is about one of them."""
    only = metafunc.definition.get_closest_marker("only")
    metafunc.parametrize("way", only.args if only else ("typed", "spoken"), indirect=True)
