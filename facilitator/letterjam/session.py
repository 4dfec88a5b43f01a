"""Commands for the host's session: seating the room, starting together, and the ending."""

import math
from collections.abc import Callable, Collection, Iterator, Sequence
from random import Random
from typing import NamedTuple

from facilitator.languages import _, ngettext
from facilitator.letterjam import deck, facts, play, results, seating
from facilitator.letterjam.results import Result
from facilitator.letterjam.state import Jam, Session
from facilitator.letterjam.table import Table
from facilitator.refusal import AgainstRules, NotFound
from facilitator.text import within

SMALLEST_TABLE = 3
MOST_MINUTES = 180


class Guest(NamedTuple):
    number: int | None  # None for someone who came only for Letter Jam
    name: str
    phone: str  # empty if they have none
    hidden: bool | None = None  # as the host ruled on such a person's name


class Step(NamedTuple):
    does: str  # tells it from the steps before and after, so that a second press does nothing
    label: str
    question: str = ""  # a step that needs one is never taken by a clicker


def under_way(jam: Jam) -> Session:
    if not jam.session:
        raise AgainstRules("no_session", _("Seat the room for Letter Jam first."))
    return jam.session


def seat_room(
    jam: Jam, guests: list[Guest], length: int, minutes: int, shuffler: Random
) -> list[facts.JamFact]:
    """In place of any seating that has not started. Those with no phone sit together, on paper."""
    if jam.session:
        _require_seated(jam)
    within(minutes, 0, MOST_MINUTES, _("Minutes"))
    if len(guests) < SMALLEST_TABLE:
        message = _("Seating the room takes three players who are not at a table already.")
        raise AgainstRules("too_few_players", message)
    made: list[facts.JamFact] = [*end(jam), facts.SessionOpened(length, minutes)]
    waiting = sorted(shuffler.sample(guests, len(guests)), key=lambda guest: not guest.phone)
    count, codes = math.ceil(len(guests) / deck.MOST_PLAYERS), list[str]()
    for number in range(1, count + 1):
        size = math.ceil(len(waiting) / (count - number + 1))
        here, waiting = waiting[:size], waiting[size:]
        made.append(opened := seating.open_table(jam, length, shuffler, number, codes))
        codes.append(code := opened.table)
        made += [facts.SeatTaken(code, n, g.name, g.phone, g.number) for n, g in enumerate(here)]
        made += [
            facts.SeatHidden(code, n, g.hidden) for n, g in enumerate(here) if g.hidden is not None
        ]
        made += [facts.PaperChosen(code, True)] * (not all(guest.phone for guest in here))
    return made


def move(
    jam: Jam, guest: Guest, was: tuple[Table, int] | None, to: int, shuffler: Random
) -> list[facts.JamFact]:
    """To the table of that number. The number after the last opens a table."""
    session, made = _require_seated(jam), list[facts.JamFact]()
    if to == len(session.opened) + 1:
        made.append(opened := seating.open_table(jam, session.length, shuffler, to))
        table = Table(opened.table, opened.length)
    elif not (found := [one for one in session.tables if one.number == to]):
        raise NotFound("unknown_table", _("There is no table {number}.", number=to))
    else:
        table = found[0]
    if was and was[0] is table:
        return []
    made += [seating.remove_seat(*was, None)] if was else []
    made.append(seating.sit(table, guest.name, guest.phone, guest.number))
    return made + [facts.PaperChosen(table.code, True)] * (not guest.phone)


def choose_paper(
    jam: Jam, table: Table, on_paper: bool, phone_of: Callable[[int], str]
) -> list[facts.JamFact]:
    """Someone may have joined on a phone since they were seated."""
    _require_seated(jam)
    if not jam.is_in_session(table):
        raise AgainstRules("no_session", _("Seat the room for Letter Jam first."))
    made: list[facts.JamFact] = [facts.PaperChosen(table.code, on_paper)]
    for place, seat in enumerate(() if on_paper else table.seats):
        if not (phone := seat.phone or (seat.player and phone_of(seat.player))):
            message = _("{name} has no phone. Move them to a table on paper.", name=seat.name)
            raise AgainstRules("no_phone", message)
        made += [facts.SeatResumed(table.code, place, phone)] * (not seat.phone)
    return made


def require_own_table(jam: Jam, table: Table) -> None:
    """To deal or to reveal, which the host does for the tables of a session."""
    if jam.is_in_session(table):
        raise AgainstRules("host_leads", _("The host does this for all the tables together."))


def require_no_podium(jam: Jam, code: str | None) -> None:
    """Before a phone changes a result. Once a table has been placed, that is for the host."""
    if any(code in one.turned and one.stage in ("podium", "over") for one in jam.sessions):
        raise AgainstRules("host_leads", _("The podium has been shown. Only the host can go back."))


def unseat(
    jam: Jam, leavers: Collection[int], person: Callable[[int], int]
) -> Iterator[facts.SeatLeft]:
    """Before the start, frees the seats of leavers, and of players who were removed or merged.

    `person` gives the number that a player now has. Apply each fact before asking for the next.
    """
    if not (jam.session and jam.session.stage == "seated"):
        return
    seated = {seat.player for table in jam.session.tables for seat in table.seats}
    for table in jam.session.tables:
        for place, seat in reversed(list(enumerate(table.seats))):
            now = seat.player and person(seat.player)
            if seat.is_orphan or now in leavers or (now != seat.player and now in seated):
                yield facts.SeatLeft(table.code, place)


def require_paper_game(jam: Jam, table: Table, length: int, players: int, *, again: bool) -> None:
    if table.result and not again:
        raise AgainstRules("already_scored", _("That game is already saved."))
    if not table.on_paper or (jam.is_in_session(table) and under_way(jam).stage == "seated"):
        raise AgainstRules("wrong_stage", _("That table is not playing on paper just now."))
    within(length, table.length, table.length, _("The starting length"))
    within(players, len(table.seats), len(table.seats), _("The number of words, one a player,"))


def onward(session: Session, jam: Jam) -> Step:
    if session.stage == "seated":
        return Step("start", _("Start all the tables"))
    unready = sum(not table.is_ready for table in session.tables)
    in_clues = any(table.stage in ("seating", "words", "clues") for table in session.tables)
    if session.stage == "playing" and in_clues and not session.time_is_up:
        question = _("Each table finishes its clue, and then makes its final words. Call time now?")
        return Step("time", _("Call time"), question)
    doubt = ngettext(
        "{count} table is not ready. Go on without it?",
        "{count} tables are not ready. Go on without them?",
        unready,
    )
    if table := _next_to_turn(session, jam):
        label = _("Turn over table {number}", number=table.number)
        return Step(
            f"turn {table.code}", label, doubt if unready and session.stage == "playing" else ""
        )
    if session.stage == "podium":
        return Step(
            "end", _("End Letter Jam"), _("Take the podium off the wall, and end Letter Jam?")
        )
    return Step("podium", _("Show the podium"), doubt if unready else "")


def take(
    jam: Jam, words: Sequence[str], is_real: Callable[[str], bool], shuffler: Random
) -> list[facts.JamFact]:
    """The step that `onward` names. `words` are the everyday ones of the session's length."""
    session = under_way(jam)
    does, __, code = onward(session, jam).does.partition(" ")
    match does:
        case "start":
            if small := [t for t in session.tables if len(t.seats) < deck.FEWEST_PLAYERS]:
                message = _("Table {number} has only one player.", number=small[0].number)
                raise AgainstRules("too_few_players", message)
            on_phones = (table for table in session.tables if not table.on_paper)
            return [facts.SessionStarted(), *(seating.deal(t, words, shuffler) for t in on_phones)]
        case "time":
            return [facts.TimeCalled()]
        case "turn":
            table = jam.tables[code]
            return [
                *([] if table.result else [play.reveal(table, is_real)]),
                facts.TableTurned(code),
            ]
        case "podium":
            return [facts.PodiumShown()]
    return end(jam)


def back(jam: Jam) -> facts.TableTurned:
    """Only the wall goes back. Words that have been seen stay turned."""
    session = under_way(jam)
    before = {"turning": session.showing - 1, "podium": len(session.turned) - 1}.get(
        session.stage, -1
    )
    if before < 0:
        raise AgainstRules("no_further_step", _("The clicker goes no further that way."))
    return facts.TableTurned(session.turned[before])


def end(jam: Jam) -> list[facts.JamFact]:
    """A table that is playing on phones carries on by itself."""
    if not jam.session:
        return []
    undealt = (table for table in jam.session.tables if table.stage == "seating")
    return [*(facts.TableClosed(table.code) for table in undealt), facts.SessionEnded()]


def seconds_left(jam: Jam, now: float) -> float | None:
    """None unless a session is being played to a clock."""
    session = jam.session
    if not (session and session.deadline and session.stage == "playing"):
        return None
    return 0 if session.time_is_up else max(0, session.deadline - now)


def overdue(jam: Jam, now: float) -> list[facts.TimeCalled]:
    is_due = seconds_left(jam, now) == 0 and not under_way(jam).time_is_up
    return [facts.TimeCalled()] * is_due


def standings(session: Session, jam: Jam) -> list[tuple[int, Result]]:
    """Of the tables that were turned over, but for any whose result the host has removed."""
    return results.ranked([game for game in jam.history if game.table in session.turned])


def _next_to_turn(session: Session, jam: Jam) -> Table | None:
    if session.stage == "turning" and (again := session.turned[session.showing + 1 :]):
        return jam.tables[again[0]]
    return next((t for t in session.tables if t.is_ready and t.code not in session.turned), None)


def _require_seated(jam: Jam) -> Session:
    if (session := under_way(jam)).stage != "seated":
        raise AgainstRules("session_started", _("The tables have started. End Letter Jam first."))
    return session
