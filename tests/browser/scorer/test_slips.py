from scripts.benchmark import slips


def test_two_fallible_scorers_end_with_the_sheet_that_they_meant(chromium, tmp_path):
    outcome = slips.run(tmp_path, chromium, actions=90, seed=9)
    assert outcome.wrong == []
    assert outcome.actions.keys() == slips.ODDS.keys() and outcome.double_taps > 10
