from scripts.benchmark import evenings


def test_two_evenings_of_everything_agree_with_a_pencil(served):
    done = evenings.run(served, seed=0, nights=2, steps=120)
    assert [step for step, times in done.items() if not times] == []
