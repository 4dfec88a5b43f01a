from collections import Counter

from scripts.benchmark import evenings
from tests.support.in_process import InProcess


def test_evenings_of_everything_agree_with_a_pencil(tmp_path):
    """A new step changes what each seed draws, so more are played until every step has run."""
    done = Counter()
    for seed in range(5):
        with InProcess(tmp_path / str(seed) / "party.angrygrams") as served:
            done.update(evenings.run(served, seed=seed, nights=2, steps=120))
        if all(done.values()):
            break
    assert [step for step, times in done.items() if not times] == [], "These steps never ran"
