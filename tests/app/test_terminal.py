import io
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from bot.cli import main
from hitblow.solver import books
from tests.support.plain import plain_score


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def run(capsys, monkeypatch):
    def run(command, typed="", code=0):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed.replace("|", "\n")))
        assert main(command.split()) == code
        return "".join(capsys.readouterr())

    return run


def test_play_scores_itself(run):
    assert run("play --rules QUICK --secret ９１８").endswith(
        "It is 918, and every score was true.\n"
    )
    assert "Got it: 10101" in run("play --length 5 --digits 0-1 --repeats --secret 10101 --lies 1")


def test_play_calls_out_and_reveals(run):
    output = run("play --rules quick --seed 0", "what|2 1|0 0|0 0|0 0|1 0|789")
    assert "No guess is waiting" in output
    assert "could not read that" in output
    assert "cannot happen" in output
    assert "you said 0H 0B, but the true score is" in output


def test_play_undoes_corrects_and_stops_at_the_end_of_input(run):
    output = run("play --rules quick --seed 0", "HELP|1 1|undo|0 0|fix 1 3 0")
    assert "fix 1 2 0" in output
    assert output.count("Is it 123?") == 2
    assert "Got it: 123, in 1 guess!" in output
    assert "stopped" in run("play")


def test_bad_rules_are_one_line(run):
    assert run("play --length 6", code=2) == "The length must be 3 to 5 digits.\n"
    assert "appear twice" in run("play --secret 1123", code=2)


def test_contest_against_a_judge_that_waits_for_each_guess():
    command = [Path(sys.executable).with_name("hitblow"), "contest"]
    with subprocess.Popen(command, stdin=-1, stdout=-1, text=True, bufsize=1) as program:
        guesses = []
        for line in program.stdout:
            guesses.append(line.strip())
            hits, blows = plain_score("3422", guesses[-1])
            print(hits + blows, hits, file=program.stdin)
    assert (guesses[-1], program.returncode) == ("3422", 0)
    assert len(guesses) <= 7


@pytest.mark.parametrize("answers", ["4 3", "1 2", "0 0|0 0|0 0|0 0|0 0", "nonsense"])
def test_contest_prints_zero_for_a_lie_or_an_impossible_answer(run, answers):
    lines = run("contest", answers).split()
    assert lines[-1] == "0"
    assert all(len(line) == 4 for line in lines[:-1])


def test_evaluate(run, capsys):
    assert "total    2,337 guesses for 504 secrets" in run("evaluate --rules quick")
    main(["evaluate", "--rules", "mastermind", "--json"])
    report = json.loads(capsys.readouterr().out)
    assert (report["total"], report["longest"]) == (5625, 6)
    assert sum(report["distribution"].values()) == 1296


def test_book_rebuilds_a_shipped_book(run):
    run("book quick.json --rules quick --width 50 --longest 6 --jobs 2")
    assert json.loads(Path("quick.json").read_text()) == books.shipped("quick")
    assert "--longest" in run("book quick.json --rules quick --longest 3", code=78)
    assert json.loads(Path("quick.json").read_text()) == books.shipped("quick")


def test_book_rebuilds_a_book_against_one_lie(run):
    run("book lie.json --rules quick --lies 1")
    assert json.loads(Path("lie.json").read_text()) == books.shipped("quick-lie")
    run("book none.json --rules quick --lies 1 --longest 6", code=78)
    assert not Path("none.json").exists()


def test_solve(run):
    told = "solve --rules quick --json 978=2H 976=1H 378=1H"
    report = json.loads(run(told))
    assert (report["count"], report["conflict"]) == (4, [])
    assert report["candidates"] == ["918", "928", "948", "958"]
    nothing = {"count": 0, "candidates": [], "guess": None, "conflict": [1, 2, 3, 4], "steps": []}
    assert json.loads(run(f"{told} 928=1H", code=1)).items() >= nothing.items()
    assert json.loads(run(f"{told} 928=1H --lies 1"))["count"] > 4
    assert "Left out “5678=9H”" in run("solve 1234=1H 5678=9H", code=2)
    assert json.loads(run(f"{told} 928=2H 948=2H 958=2H"))["steps"][-1]["places"] == list("918")
    assert "guess:" not in run("solve hello", code=2)


def test_a_winning_clue_may_be_the_lie_in_the_terminal(run):
    told = "solve --rules mastermind --digits 1-7 --lies 1 1575 4b 0w"
    assert json.loads(run(f"{told} --json"))["count"] == 2401
    assert "1575 was scored as a win, so it is the likely answer" in run(told)


def test_json_gives_the_clues_and_what_it_would_have_asked(run):
    report = json.loads(run("solve --json 260 Treffer, 157 1H1B", code=2).splitlines()[0])
    assert report["clues"] == [{"guess": "157", "hits": 1, "blows": 1}]
    assert report["unread"] == ["260"]


@pytest.mark.parametrize(
    ("clues", "typed"),
    [
        ("260 eins, 349 nichts, 157 1H1B", "what\n2 0\nback\n0 1\nskip"),
        ("", "260 eins, 349 nichts, 157 1H1B\nskip\nundo\n0 1\nskip"),
    ],
)
def test_a_terminal_is_asked(monkeypatch, capsys, clues, typed):
    monkeypatch.setattr("sys.stdin", Terminal(typed))
    assert main(["solve", *clues.split()]) == 0
    said = capsys.readouterr().out
    assert said.count("2 questions left\nYou wrote: “260 eins”") >= 2
    assert "1 question left\nYou wrote: “349 nichts”" in said
    assert "What did 349 get?" in said
    assert re.search(r"1 260 +0 +1 .*\n2 157 +1 +1", said)


def test_a_score_pasted_under_its_guess_answers_no_other_question(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", Terminal("1234\n0 3\n5678\n0 1\n"))
    assert main(["solve"]) == 0
    answer = capsys.readouterr().out.split("What did")[-1]
    assert answer.startswith(" 5678 get?")
    assert re.search(r"1 1234 +0 +3 .*\n2 5678 +0 +1", answer)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [("1123 1H0B", "20 clues at most"), ("112 1H0B", "4 digits"), ("hello " * 33, "too long")],
)
def test_a_pipe_is_not_read_past_the_limits(run, line, complaint):
    assert complaint in run("solve --rules classic", f"{line}|" * 200, code=2)
    assert len(sys.stdin.readlines()) == 200 - 21


def test_undo_takes_back_the_last_line_whatever_it_did(run):
    def clues_after(lines):
        answer = json.loads(run("solve --json", f"1234 0 3|5678 0 1|{lines}").splitlines()[-1])
        return [" ".join(map(str, clue.values())) for clue in answer["clues"]]

    for action in ("fix 1 1 1", "fix 1 4321", "remove 1", "swap", "9012 0H1B, 2143 0H3B"):
        assert clues_after(action) != clues_after(f"{action}|undo") == ["1234 0 3", "5678 0 1"]
    assert clues_after("undo|9012 0 1") == ["1234 0 3", "9012 0 1"]


def test_a_swap_to_an_impossible_score_is_refused(run):
    answer = run("solve", "1234 1 3|swap", code=2)
    assert ["cannot happen" in answer, "1234    3" in answer] == [True, False]


def test_a_later_line_settles_an_earlier_one(run):
    answer = run("solve --rules mastermind", "My game|2511|3b|1234 1b 2w")
    assert "1 2511    3    0" in answer.split("# guess")[-1]


def test_a_conflict_is_mended_in_the_terminal(run):
    answers = run("solve --json", "1234 0 1|5678 0 1|2143 0 3|anyway|fix 1 0 3|remove 2")
    counts = [json.loads(answer)["count"] for answer in answers.splitlines()]
    assert counts[2:] == [0, 348, 48, 96]


def test_solve_answers_after_each_line(run):
    answers = run("solve --rules quick --json", "978 2 0||976 1 0|undo").splitlines()
    assert [json.loads(answer)["count"] for answer in answers] == [18, 10, 18]


@pytest.mark.parametrize(
    ("command", "line"),
    [
        ("play", "printf '0 1\\n\\377\\n' | {}"),
        ("solve", "{} </dev/zero"),
        ("contest", "{} <&-"),
    ],
)
def test_a_rough_terminal_gets_no_traceback(command, line):
    program = (
        f"PYTHONIOENCODING=ascii LANG=ja_JP {Path(sys.executable).with_name('hitblow')} {command}"
    )
    done = subprocess.run(line.format(program), shell=True, capture_output=True)
    assert done.returncode in (0, 1, 2)
    assert b"Traceback" not in done.stderr


def test_book_finds_out_first_that_it_cannot_write(run, monkeypatch):
    monkeypatch.setattr("hitblow.solver.books.build.build_book", None)
    assert "directory" in run("book .", code=1)


def test_a_bug_reaches_the_pause(run, monkeypatch):
    monkeypatch.setattr("bot.lifecycle.run", lambda settings: 1 / 0)
    monkeypatch.setattr("time.sleep", (pauses := []).append)
    assert "ZeroDivisionError" in run("run --pause 100", code=1)
    assert pauses == [100]


def test_forget_makes_no_database(run):
    assert "no database" in run("forget 5", code=78)
    assert list(Path().iterdir()) == []


def test_riddle(run):
    made = json.loads(run("riddle --level medium --seed 5 --json"))
    assert all(
        plain_score(made["secret"], c["guess"]) == (c["hits"], c["blows"]) for c in made["clues"]
    )
    assert made["steps"][-1]["places"] == list(made["secret"])
    assert f"1. {made['clues'][0]['guess']}: " in run("riddle --level medium --seed 5")
    assert made["steps"][-1]["text"] in run("riddle --level medium --seed 5 --explain")
    assert "4 pegs from" in run("riddle --colours")
