"""`upcard solve` over many deals: lists, limits, tables, totals and resuming."""

import csv
import json
import signal
import time

import pytest
from command import TIMEOUT, answers, as_lines, assert_refused, running, upcard

from upcard import Game, UpcardError
from upcard.cli import rows
from upcard.solver import solve

CHEAP = ["solve", "--game", "osmosis", "--draw", "1"]


def table(text):
    return list(csv.DictReader(text.splitlines()))


def test_a_table_names_each_game_and_keeps_the_lists_order():
    result = upcard("solve", "--draw=3", "--passes=3", "--deals", "9-11, 1,5", "--csv", "--short")
    found = table(result.stdout)
    assert [row["deal"] for row in found] == ["9", "10", "11", "1", "5"]
    for row in found:
        assert (row["game"], row["draw"], row["passes"]) == ("klondike", "3", "3")
        own = solve(Game(deal=int(row["deal"]), draw=3, passes=3), short=True)
        expected = (own.verdict, str(own.nodes), str(len(own.moves) or ""))
        assert (row["verdict"], row["nodes"], row["length"]) == expected


@pytest.mark.parametrize("limit", ["--nodes=5000", "--megabytes=0.1"])
def test_a_limit_leaves_a_hard_deal_unknown_and_the_summary_stands_alone(limit):
    [found] = answers(upcard("solve", "--draw=3", "--deals=943", limit, "--summary", "--json"))
    counts = {"winnable": 0, "unwinnable": 0, "unknown": 1}
    assert found == counts | dict.fromkeys(("share", "low", "high"))


@pytest.mark.parametrize("form", ["csv", "json"])
def test_a_run_goes_on_after_ctrl_c_and_a_torn_row(form, tmp_path):
    file = tmp_path / "rows"
    with running(*CHEAP, "--deals=1-9000000", f"--{form}", "--resume", file) as process:
        deadline = time.monotonic() + TIMEOUT
        while not file.exists() or file.read_text().count("\n") < 12:
            assert time.monotonic() < deadline
            time.sleep(0.01)
        process.send_signal(signal.SIGINT)
        assert process.wait(TIMEOUT) == 130
    assert file.read_text().endswith("\n")
    kept = "".join(file.read_text().splitlines(keepends=True)[:12])
    file.write_text(kept[:-9])
    result = upcard(*CHEAP, "--deals=1-30", f"--{form}", "--resume", file)
    text = file.read_text()
    assert text.startswith(kept[: kept.rindex("\n", 0, -1)])
    found = table(text) if form == "csv" else [json.loads(line) for line in text.splitlines()]
    truth = [(deal, solve(Game("osmosis", draw=1, deal=deal)).verdict) for deal in range(1, 31)]
    assert [(int(row["deal"]), row["verdict"]) for row in found] == truth
    wins = sum(verdict == "winnable" for _, verdict in truth)
    assert result.stdout.startswith(f"{wins} winnable, {30 - wins} unwinnable, 0 unknown.")


def test_a_file_of_records_resumes_past_its_faults(tmp_path):
    file = tmp_path / "rows.csv"
    records = [{"game": "chess"}, *({"game": "osmosis", "deal": deal} for deal in (2, 3))]
    for count in (2, 3):
        result = upcard("solve", "-", "--csv", "--resume", file, stdin=as_lines(records[:count]))
    found = [(row["deal"], bool(row["error"])) for row in table(file.read_text())]
    assert (found, result.returncode) == ([("", True), ("2", False), ("3", False)], 2)
    assert_refused(upcard(*CHEAP, "--deals=2-3", "--csv", "--resume", file), "another game")


HEADER = rows.csv_line(rows.COLUMNS)
ASKED = {"game": "osmosis", "draw": 1, "deal": 2}
ROW = rows.line(ASKED | {"verdict": "winnable"}, "csv")


def test_a_table_saved_by_a_spreadsheet_resumes(tmp_path):
    file = tmp_path / "rows"
    file.write_text(HEADER + ROW + "\n", encoding="utf-8-sig", newline="\r\n")
    assert list(rows.earlier_verdicts(file, "csv", iter([ASKED]))) == ["winnable"]


@pytest.mark.parametrize(
    ("content", "form", "cause"),
    [
        (b"my only copy", "csv", "line 1 is not what"),
        (b"my only copy", "json", "line 1 is not what"),
        ((HEADER + ROW).encode(), "json", "line 1 is not what"),
        ((HEADER + ROW).encode("utf-16"), "csv", "UTF-8"),
        ((HEADER + ROW + ROW + "osm").encode(), "csv", "line 3 lies past"),
        ((HEADER + ROW.replace(",1,", ",3,")).encode(), "csv", "line 2 is about another"),
    ],
)
def test_a_file_of_something_else_is_refused_and_left_whole(content, form, cause, tmp_path):
    file = tmp_path / "rows"
    file.write_bytes(content)
    with pytest.raises(UpcardError, match=cause):
        list(rows.earlier_verdicts(file, form, iter([ASKED])))
    assert file.read_bytes() == content
