import gc
import weakref

from tqt.site import interpreter


class Cycle:
    def __init__(self):
        self.itself = self


def test_what_outlives_a_command_is_collected_only_now_and_then(monkeypatch):
    monkeypatch.setattr(interpreter, "FULL_COLLECTION_EVERY", 2)
    gc.collect()
    kept, dropped = Cycle(), weakref.ref(Cycle())
    old = weakref.ref(kept)
    interpreter.collect_after_command()
    assert dropped() is None
    del kept
    interpreter.collect_after_command()
    assert old() is not None
    interpreter.collect_after_command()
    assert old() is None
