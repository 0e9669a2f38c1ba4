import subprocess
import sys

CASE = """
[[cases]]
name = "{0}"
reference.target = "rules:old"
candidate.target = "rules:{0}"
arguments = [{{ dtype = "int64", minimum = 987654, maximum = 987655 }}]
performance.enabled = false
"""

TESTS = """
import pytest

def test_by_option(parity):
    assert [case.name for case in parity.check().cases] == ["same"]

@pytest.mark.parity(cases=["wrong"])
def test_by_marker(parity):
    parity.check()

@pytest.mark.parity(config="missing.toml", cases=["wrong"])
def test_by_argument(parity):
    parity.check("other.toml", cases={"same"})

@pytest.mark.parity(config="other.toml")
def test_unread_marker():
    pass

@pytest.mark.parity(case="same")
def test_misspelt_marker(parity):
    pass
"""


def test_arguments_outrank_the_marker_which_outranks_the_options(pytester, monkeypatch):
    pytester.makepyfile(rules="old = lambda n: n\nsame = lambda n: n + 0\nwrong = lambda n: -n", test_it=TESTS)
    pytester.makefile(".toml", other=CASE.format("same") + CASE.format("wrong"))
    monkeypatch.setenv("CI", "true")
    options = ["--parity-config", "other.toml", "--parity-case", "same"]
    run = pytester.runpytest("-p", "parity.pytest_plugin", "--strict-markers", "--showlocals", *options)
    run.assert_outcomes(passed=2, failed=1, errors=2)
    run.stdout.fnmatch_lines(
        ["*runs nothing itself*", "*takes only config=*", "*wrong: 1 difference*", "*parity replay*"]
    )
    assert "98765" not in run.stdout.str()


def test_the_plugin_adds_no_slow_import_to_other_test_runs():
    program = "import sys, parity.pytest_plugin; print(sorted({'pydantic', 'parity_worker'} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "[]\n"
