import pickle
import shutil
import subprocess

import pytest
import z3
from pysat.formula import CNF
from pysat.solvers import Minisat22

from littlestone.api.encode import encode
from littlestone.spec.concept_class import ConceptClass

QUESTIONS = [
    ("constants:1", "ldim", 1, False),
    ("constants:2", "sgdim", 1, True),
    ("cantor:3", "ldim", 2, False),
    ("cantor:3", "sgdim", 3, True),
    ("intervals:6", "ldim", 4, True),
    ("subsets:6,2", "ldim", 3, False),
    ("thresholds:3", "ldim", 5, False),
    (ConceptClass(["0*", "*1"]), "ldim", 1, False),
    (
        ConceptClass([["a\n0 0", "é"], ["(assert false)\r", "é"]], ["x\n-1 0", ";|"]),
        "ldim",
        1,
        True,
    ),
]


@pytest.mark.parametrize(("source", "measure", "depth", "answer"), QUESTIONS)
def test_the_text_has_the_answer(source, measure, depth, answer):
    dimacs, smtlib = (encode(source, depth, measure, format=f).text for f in ("dimacs", "smtlib"))
    assert dimacs.isascii() and smtlib.isascii()
    formula, solver = CNF(from_string=dimacs), z3.Solver()
    assert f" {len(formula.clauses)}\n" in dimacs
    assert Minisat22(bootstrap_with=formula.clauses).solve() == answer
    solver.from_string(smtlib)
    assert solver.check() == (z3.sat if answer else z3.unsat)


@pytest.mark.parametrize(("program", "name"), [("minisat", "q.cnf"), ("cvc5", "q.smt2")])
@pytest.mark.parametrize(("source", "measure", "depth", "answer"), QUESTIONS)
def test_other_solvers_accept_it(tmp_path, program, name, source, measure, depth, answer):
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")
    encode(source, depth, measure, output=tmp_path / name)
    said = subprocess.run([program, tmp_path / name], capture_output=True, text=True, timeout=60)
    assert said.stdout.split()[-1].lower().removesuffix("isfiable") == (
        "sat" if answer else "unsat"
    )


def test_the_command(cli, tmp_path):
    assert cli("encode", "warmuth", "--depth", 3).out == encode("warmuth", 3).text
    assert cli("encode", "warmuth", "-d", 3, "--json").json["format"] == "dimacs"
    written = cli("encode", "warmuth", "-d", 3, "-o", tmp_path / "q.smt2")
    assert (written.status, written.out) == (0, "") and "10 hypotheses" in written.err
    assert "(set-logic QF_BV)" in (tmp_path / "q.smt2").read_text()


def test_the_result_pickles():
    assert pickle.loads(pickle.dumps(encode("hexagon", 2))) == encode("hexagon", 2)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["-d", 0], "from 1 up"),
        (["-d", 10**9], "too large"),
        (["-d", 1, "-m", "vc"], "ldim or sgdim"),
        (["-d", 1, "-m", "ldmi"], "did you mean"),
        (["-d", 1, "--format", "dimac"], "did you mean"),
        (["-d", 1, "-o", "q.txt"], "can't tell a format"),
    ],
)
def test_bad_input(cli, options, cause):
    result = cli("encode", "warmuth", *options)
    assert result.status == 2 and cause in result.err and result.err.count("\n") == 1
