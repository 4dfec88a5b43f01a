"""`angrygrams plan`."""

import json

import click

from facilitator.angrygrams.plan import planning, schedule
from facilitator.angrygrams.state import Game
from facilitator.settings.declared import Plan


@click.command()
@click.option("--players", type=int, required=True, metavar="N", help="The head count.")
@click.option("--minutes", type=int, required=True, metavar="M", help="From door to podium.")
@click.option("--scorers", type=int, default=1, metavar="S", help="The default is 1.")
@click.option("--bag", is_flag=True, help="Cards are drawn from a bag, not printed already dealt.")
@click.option("--phones", is_flag=True, help="The game is played on phones, with no cards.")
@click.option("--json", "as_json", is_flag=True, help="Print it as JSON.")
def plan(players: int, minutes: int, scorers: int, bag: bool, phones: bool, as_json: bool) -> None:
    """Propose rounds and their length, and print a run sheet."""
    game = Game(Plan(letters="phones" if phones else "cards"))
    evening = planning.plan_rounds(game, players, minutes, scorers, not bag)
    if as_json:
        click.echo(json.dumps(schedule.as_json(evening)))
        return
    verdict = "It fits" if schedule.fits(evening) else "It does not fit"
    total, rounds_of = schedule.total_minutes(evening), schedule.rounds_in_words(evening)
    click.echo(f"{verdict}: with {rounds_of}, it takes {total} minutes and you have {minutes}.\n")
    for start, step in schedule.timed(schedule.run_sheet(evening)):
        click.echo(f"  {start:>5}  {step.what:34}{step.minutes:>4} min")
    if advice := schedule.advice(evening):
        click.echo("\n" + "\n".join(one.text for one in advice))
