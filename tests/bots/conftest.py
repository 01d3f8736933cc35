import pytest

from barbu.bots.warmup import best_kernel, plain_kernel


@pytest.fixture
def compiled():
    pytest.importorskip("numba")
    kernel = best_kernel(wait=True)
    assert kernel.is_compiled
    return kernel


@pytest.fixture(params=["compiled", "plain"])
def kernel(request):
    return request.getfixturevalue("compiled") if request.param == "compiled" else plain_kernel()
