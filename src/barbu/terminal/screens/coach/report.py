"""A record's whole review, printed at once. It needs no host and no data folder."""

from collections.abc import Callable

from barbu.coach.replies import game_review, outline, round_review
from barbu.coach.review import judge_round
from barbu.coach.study import of_record
from barbu.narration.voice import Voice
from barbu.records import Record
from barbu.terminal.io.screen import Screen
from barbu.terminal.screens.coach import findings


def print_report(screen: Screen, voice: Voice, record: Record, seat: int, on_round: Callable[[], object]) -> None:
    study, verdicts = of_record(record, seat), []
    screen.say(outline(voice, study).text)
    for number, played in enumerate(study.rounds, 1):
        verdicts.append(judge_round(played))
        findings.show_round(screen, round_review(voice, study, number, verdicts[-1]))
        on_round()
    findings.show_game(screen, voice, game_review(voice, study, verdicts))
