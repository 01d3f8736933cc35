import asyncio

from barbu.server import maintenance
from barbu.server.running import serving
from barbu.server.settings import Settings
from barbu.store.store import Store
from tests.support.clients import PATIENCE


async def test_the_pulse_goes_on_after_an_error_that_nobody_foresaw(tmp_path, monkeypatch, caplog):
    pulse, beats, again = Store.pulse, [], asyncio.Event()

    def failing_once(store):
        beats.append(store)
        if len(beats) == 1:
            raise RuntimeError
        again.set()
        return pulse(store)

    monkeypatch.setattr(Store, "pulse", failing_once)
    monkeypatch.setattr(maintenance, "_PULSE_SECONDS", 0.02)
    async with serving(Settings(data=tmp_path, port=0)), asyncio.timeout(PATIENCE):
        await again.wait()
    assert "The pulse failed" in caplog.text
