import pytest


@pytest.fixture
async def ana(house):
    return await house.player("Ana")


@pytest.fixture(autouse=True)
def _little_thought(monkeypatch):
    """These tests are about what reaches whom, so the search is kept short."""
    from barbu.coach import hints, review

    whole = hints.valued
    for module in (hints, review):
        monkeypatch.setattr(module, "valued", lambda view, effort=1.0: whole(view, effort=0.03 * effort))
