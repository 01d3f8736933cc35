"""A record's whole review, printed at once. It needs no host and no data folder."""

from collections.abc import Callable

from barbu.coach.replies import game_review, outline, round_review
from barbu.coach.review import judge_round
from barbu.coach.study import study_of
from barbu.narration.voice import Voice
from barbu.records import PlayedGame
from barbu.terminal.io.screen import Screen
from barbu.terminal.screens.coach import findings


def print_report(screen: Screen, voice: Voice, game: PlayedGame, seat: int, on_round: Callable[[], object]) -> None:
    study, verdicts = study_of(game, seat), []
    screen.say(outline(voice, study).text)
    for number, played in enumerate(study.rounds, 1):
        verdicts.append(judge_round(played))
        findings.show_round(screen, round_review(voice, study, number, verdicts[-1]))
        on_round()
    findings.show_game(screen, voice, game_review(voice, study, verdicts))
