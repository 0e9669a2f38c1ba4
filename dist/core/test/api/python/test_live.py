import datetime as dt
import gc
import importlib
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal

import pandas as pd
import parity
import polars as pl
import pydantic
import pytest
from parity import ColumnSchema, FaultEvent, FrameSchema, GenerationConfig, Operation, RowComparison, SortedBy

FEW = GenerationConfig(max_examples=60)
ALONE = {"search": False, "adversarial_examples": False}
WHOLE = {"arguments": [{"dtype": "int64", "minimum": -100, "maximum": 100}], "generation": FEW}


def floored(number):
    return number // 2


def truncated(number):
    return int(number / 2)


def command(*args, **options):
    return subprocess.run([sys.executable, "-m", "parity", *args], capture_output=True, text=True, **options)


def test_closures_see_only_inputs_that_keep_the_models_rules():
    seen = []
    bounds = {"dtype": "date", "nullable": False, "minimum": dt.date(2020, 1, 1), "maximum": dt.date(2020, 3, 1)}
    schema = FrameSchema(
        columns=[ColumnSchema(name="start", **bounds), ColumnSchema(name="end", **bounds)],
        constraints=[SortedBy(columns=["start"]), RowComparison(left="start", operator="le", right="end")],
    )

    def candidate(frame: pl.DataFrame):
        seen.append(frame)
        return frame

    before = (sys.path[:], sys.path_hooks[:], gc.get_freeze_count(), signal.getsignal(signal.SIGALRM))
    result = parity.verify(lambda frame: frame, candidate, schema=schema, generation=FEW, reference_adapter="arrow")
    assert result.passed, result.explanation
    assert isinstance(result.cases[0], parity.CaseResult) and len(seen) >= result.cases[0].examples_run >= 60
    assert all(frame["start"].is_sorted() and (frame["start"] <= frame["end"]).all() for frame in seen)
    assert (sys.path, sys.path_hooks, gc.get_freeze_count(), signal.getsignal(signal.SIGALRM)) == before


def test_fixtures_and_arguments_arrive_as_they_were():
    seen = []
    fixtures = {
        "left": pd.DataFrame(
            {"price": [1.5, float("nan")], "exact": [Decimal("1.10"), None]}, pd.Index([7, 8], name="id")
        ),
        "middle": pl.DataFrame({"value": [float("nan")]}),
        "right": [{"id": 7}, {"id": 8, "note": "a"}],
    }
    keywords = {"rate": 1.0, "since": dt.date(2020, 1, 2), "nothing": None}

    def note(left, middle, right, **given):
        seen.append((left.to_pylist(), str(middle.to_pylist()), right.to_pylist(), repr(given)))
        return right

    adapters = {"reference_adapter": "arrow", "candidate_adapter": "arrow"}
    assert parity.verify(
        note, lambda right, **_: right, input_fixtures=fixtures, static_kwargs=keywords, generation=ALONE, **adapters
    )
    left = [{"id": 7, "price": 1.5, "exact": Decimal("1.10")}, {"id": 8, "price": None, "exact": None}]
    assert seen[0] == (left, "[{'value': nan}]", [{"id": 7, "note": None}, {"id": 8, "note": "a"}], repr(keywords))


def test_a_finding_of_importable_functions_replays(tmp_path, monkeypatch):
    (tmp_path / "halves.py").write_text("def old(n):\n    return n // 2\ndef new(n):\n    return int(n / 2)\n")
    monkeypatch.syspath_prepend(tmp_path)
    halves = importlib.import_module("halves")
    result = parity.verify(halves.old, halves.new, **WHOLE)
    assert not result and repr(result) == "<SuiteResult failed>"
    replayed = command("replay", result.cases[0].failures[0].artifact)
    assert (replayed.returncode, "still there" in replayed.stdout) == (1, True), replayed.stderr


def test_threads_keep_their_own_functions():
    with ThreadPoolExecutor() as pool:
        results = pool.map(lambda step: parity.verify(lambda n: n, lambda n: n + step, **WHOLE).status, [0, 1])
    assert list(results) == ["passed", "failed"]


def test_a_hang_is_pinned_to_its_input_although_the_function_catches_exceptions():
    def stubborn(number):
        while number == 3:
            try:
                sum(range(1000))
            except Exception:
                pass
        return number

    result = parity.verify(lambda number: number, stubborn, timeout_seconds=0.5, **WHOLE)
    assert result.status == "error"
    assert "timed out after 0.5 s" in result.explanation and "= 3\n" in result.explanation


def test_an_interrupt_reaches_the_caller():
    with pytest.raises(KeyboardInterrupt):
        parity.verify(floored, lambda number: signal.raise_signal(signal.SIGINT), **WHOLE)


def test_what_cannot_be_judged_is_a_result_and_what_cannot_be_sent_is_raised():
    assert "tried to exit" in parity.verify(floored, lambda number: sys.exit(0), **WHOLE).explanation
    assert "same function" in parity.verify(floored, floored, **WHOLE).explanation
    assert 'Did you mean "comparison"' in parity.verify(floored, truncated, comparision={}).explanation
    assert parity.check("missing.toml").status == parity.check_migration("missing.toml").status == "error"
    with pytest.raises(TypeError, match="only plain values"):
        parity.verify(floored, truncated, static_args=[object()])
    with pytest.raises(TypeError, match="one type in each column") as raised:
        parity.verify(floored, truncated, fixture=[{"a": 1}, {"a": "secret"}])
    assert "secret" not in str(raised.value)
    with pytest.raises(pydantic.ValidationError):
        parity.ComparisonPolicy(row_order="any")


class Account:
    def __init__(self):
        self.balance, self.is_down = Decimal(0), False

    def pay(self, amount: int):
        if self.is_down:
            raise ConnectionError("down")
        self.balance += amount
        return self.balance


class EagerAccount(Account):
    def pay(self, amount: int):
        self.balance += amount
        if self.is_down:
            raise ConnectionError("down")
        return self.balance


def switch(account, event):
    account.is_down = event.action == "activate"


def test_diff_gives_the_shortest_sequence_with_its_values():
    pay = Operation("pay", (1,))
    sequence = [pay, FaultEvent("db"), pay, FaultEvent("db", "recover"), pay]
    result = parity.diff(Account, EagerAccount, sequence=sequence, apply_fault=switch, state=lambda it: it.balance)
    assert (result.status, result.equivalent, result.replay_verified) == ("divergent", False, True)
    assert (result.sequence, result.original_length) == ([FaultEvent("db"), pay], 5)
    assert result.fault_schedule == [FaultEvent("db")] and result.steps[1].reference.raised.type == "ConnectionError"
    first = result.mismatches[0]
    assert (first.kind, first.event, first.observed_a, first.observed_b) == ("state", pay, Decimal(0), Decimal(1))


def test_diff_searches_without_a_sequence_and_times_one_that_is_given():
    assert parity.diff(Account, EagerAccount, generation=FEW).status == "no_divergence_observed"
    budget = parity.PerformanceBudget(max_candidate_seconds=1e-12, samples=3)
    result = parity.diff(Account, EagerAccount, sequence=[Operation("pay", [1])], performance=budget)
    assert (result.status, result.passed, result.performance.within_budget) == ("no_divergence_observed", False, False)
    assert len(result.performance.candidate_samples) == 3 and result.steps[0].candidate.returned == 1


def test_without_node_it_says_how_to_get_it(tmp_path):
    variables = {**os.environ, "PATH": str(tmp_path)}
    missing = command("--version", env=variables)
    assert (missing.returncode, "no `node` on PATH. Install it from" in missing.stderr) == (2, True)
    (tmp_path / "node").write_text("#!/bin/sh\necho v18.20.0\n")
    (tmp_path / "node").chmod(0o755)
    assert "needs Node 20.19 or later" in command("--version", env=variables).stderr
