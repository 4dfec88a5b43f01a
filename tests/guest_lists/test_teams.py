import pytest

from facilitator.angrygrams.players.guest_list import take_in
from facilitator.guest_lists import roster
from tests.support import company
from tests.support.evening import Evening, refusal


def read(text, team_column=None):
    return roster.examine(text.encode(), roster.Choices(team_column=team_column))


def teams_after(evening, *guests, guessed=False):
    intake = take_in(evening.game, *map(list, zip(*guests, strict=True)), guessed=guessed)
    for fact in intake.changes:
        evening.do(fact)
    return [evening.game.team_of(player).name for player in evening.game.players.values()]


@pytest.mark.parametrize("names", ["Name", "Vorname"])
@pytest.mark.parametrize(
    "heading",
    ["Team", "Equipo", "Équipe", "Mannschaft", "Team name", "Which team?", "Nom de l'équipe",
     "Which team are you on? (optional)", "TEAM_NAME"],
)  # fmt: skip
def test_a_team_column_is_found(names, heading):
    reading = read(f"{names},{heading}\nAnn,Red Lions\nBo,Blue Whales\nCy,None\nDi,-\nEd,")
    assert reading.roster().names == ["Ann", "Bo", "Cy", "Di", "Ed"]
    assert reading.team_names == ["Red Lions", "Blue Whales", "", "", ""]


@pytest.mark.parametrize("heading", ["Table", "Group", "Class", "Department", "Team captain"])
def test_other_columns_make_teams_only_when_chosen(heading):
    text = f"Name,{heading}\nAnn Lee,A\nBo Gil,B"
    assert read(text).team_names == ["", ""]
    assert read(text, heading).team_names == read(text, "2").team_names == ["A", "B"]


@pytest.mark.parametrize("teams", [[f"T{n}" for n in range(49)], ["Red", "x" * 41]])
def test_a_column_that_cannot_be_teams_is_refused_only_if_chosen(teams):
    text = "Name,Team\n" + "\n".join(f"Ann Lee,{team}" for team in teams)
    reading = read(text)
    assert len(reading.roster().names) == len(teams) and not any(reading.team_names)
    assert "“Team” cannot be teams" in reading.teams.remark
    assert refusal(read, text, "Team") == "not_teams"


def test_namesakes_keep_their_teams_and_the_rest_join_the_smallest():
    evening = Evening()
    teams_after(evening, ("Sam", "Blue"), ("Ann", "Blue"))
    again = [("Sam", "Red"), ("Sam", "blue"), ("ann", "Red"), ("Bo", "")]
    assert teams_after(evening, *again) == ["Blue", "Red", "Red", "Blue"]


def test_guessed_teams_that_do_not_fit_the_event_do_not_stop_the_names():
    evening = Evening()
    teams_after(evening, *((f"P{n}", f"T{n}") for n in range(48)))
    assert refusal(take_in, evening.game, ["Ann"], ["New"]) == "too_many_teams"
    assert teams_after(evening, ("Ann", "New"), guessed=True)[-1] == "T0"


def test_the_command_says_what_it_did(angrygrams, tmp_path):
    (tmp_path / "list.csv").write_text(company.LIST, "utf-8")
    command = ("import", "day.angrygrams", "list.csv")
    assert "column “Team”" not in angrygrams(*command, "--team-column", "none", "--preview")
    assert "3 teams from column “Team”." in angrygrams(*command)
    assert "Changed the team of 6 players." in angrygrams(*command, "--team-column", "Table")


def test_the_api_makes_teams(host):
    answer = host.call("POST /api/guests?team_column=Table", company.LIST.encode()).json
    assert answer["team_note"] == "3 teams from column “Table”."
    assert [row["team"] for row in host.standings().values()] == list("112233")
    uneven = host.call("POST /api/guests/names", names=["Ann"], teams=[])
    assert uneven.refusal == (400, "wrong_type")


def test_a_list_moves_its_own_guest_and_not_a_namesake_who_came_first():
    evening = Evening("Sam")
    teams_after(evening, ("Sam", "Red"), ("Sam", "Red"))
    assert teams_after(evening, ("Sam", "Blue")) == ["Red", "Blue"]
