import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from littlestone import InputError
from littlestone.solvers.language.formulas import evaluate, slack, terms_of, truth
from littlestone.solvers.language.grammar import parse, parse_all
from littlestone.solvers.language.ranges import outcomes

TRUE = """
log(125)/log(5) <= 3 and log(125)/log(5) >= 3 and not log(125)/log(5) < 3
floor(log(125)/log(5)) == 3 and ceil(log(125)/log(5)) == 3 and floor(-log2(3)) == -2
2^3 + 1 == 9 and 2**3**2 == 512 and -2^2 == -4 and 2^-1 == 1/2 and 0^0 == 1 and (-2)^3 == -8
1/3 + 1/3 + 1/3 == 1 and 0.1 + 0.2 == 0.3 and 1e3 == 1000 and 7 - 2 - 1 == 4 and 8/2/2 == 2
sqrt(2)*sqrt(2) == 2 and sqrt(9/4) == 3/2 and 8^(1/3) == 2 and sqrt(8) == 2*sqrt(2)
2^log2(3) == 3 and ln(e) == 1 and ln(e^2) == 2 and log2(1/8) == -3 and log2(6) == 1 + log2(3)
sqrt(10^40 + 1) > 10^20 and ln(1 + 10^-100) > 0 and e > 2.718281828459045235
binom(5, 2) == 10 and binom(2, 3) == 0 and binom(log2(16), -1) == 0
phi(4, 2) == 11 and phi(3, 1, 2) == 7 and phi(3, -1) == 0 and phi(0, 0, 0) == 1
min(3, sqrt(2), 2) == sqrt(2) and max(ln(8), 3*ln(2)) == ln(8)
1 < 2 < 3 and not 1 < 3 < 2 and 1 ≤ 1 and 1 ≠ 2 and (1 < 2) == (3 < 4)
1 == 1 or 1/0 == 1
1 == 2 implies ln(0) < 1
not (1 == 2 and 1/0 == 1)
1 == 2 implies 1 == 2 implies 1 == 2
""".strip().splitlines()

UNDEFINED = [
    "1/(1/0) <= 3",
    "0*(1/0) == 0",
    "1/(log(125)/log(5) - 3) > 0",
    "ln(0) < 1",
    "sqrt(-1) < 1",
    "(-8)^(1/3) < 0",
    "0^-1 > 0",
    "binom(1/2, 1) > 0",
    "9^9^9^9 > 1",
    "1/0 == 1 or 1 == 1",
]


@pytest.mark.parametrize("text", TRUE)
def test_comparisons_are_exact(text):
    assert truth(parse(text), {}) is True


@pytest.mark.parametrize("text", UNDEFINED)
def test_what_has_no_value_is_neither_true_nor_false(text):
    assert truth(parse(text), {}) is None


@pytest.mark.parametrize(
    "text, column, cause",
    [
        ("ldim <= ", 9, "ends too soon"),
        ("ldim = 2", 6, "write =="),
        ("sgdim <= 2ldim", 11, "write *"),
        ("sgdim <= ldm", 10, "did you mean 'ldim'"),
        ("ldim + 1", 1, "is a number"),
        ("1 + (ldim < 2) < 3", 6, "a number is needed"),
        ("regret <= 1", 1, "regret(T)"),
        ("regret(ldim) <= 1", 8, "fixed whole number"),
        ("vc(union(H)) <= 1", 4, "union(H, G)"),
        ("dual(H) <= 1", 1, "is a class"),
        ("log(8, 2) <= 3", 1, "2 argument"),
        ("ldim < 1, vc < 1", 11, "only one"),
        ("__import__('os').getcwd() < 1", 17, "unexpected '.'"),
    ],
)
def test_errors_point_at_the_column(text, column, cause):
    with pytest.raises(InputError, match=f"column {column} .*{re.escape(cause)}"):
        parse(text)


@pytest.mark.parametrize("text", ["-" * 500 + "1 < 2", "1 + " * 900 + "1 < 2"])
def test_a_claim_past_the_limits_is_refused(text):
    with pytest.raises(InputError, match="at most"):
        parse(text)


def test_a_claim_is_echoed_as_parsed():
    echoed = str(parse("2**sgdim+1<=log(vc(H))*((regret(dual(H),2)))"))
    assert echoed == "2^sgdim + 1 <= ln(vc)*regret(dual(H), 2)"


def test_a_list_is_cut_only_at_its_outer_commas():
    assert list(parse_all(["ldim, sampling(3, 2)", "ldim-vc"])) == [
        "ldim",
        "sampling(3, 2)",
        "ldim-vc",
    ]


def test_slack_is_that_of_the_tightest_inequality():
    assert slack(parse("1 <= 5 and (1 < 2 implies 7 > 4)"), {}) == 3
    assert slack(parse("1 == 1"), {}) is None


def joined(parts, template, names):
    return st.builds(template.format, parts, st.sampled_from(names), parts)


NUMBERS = st.recursive(
    st.sampled_from(["ldim", "sgdim", "0", "1", "2"]),
    lambda inner: (
        joined(inner, "({} {} {})", ["+", "-", "*", "/"])
        | joined(inner, "{1}({0}, {2})", ["min", "max"])
        | joined(inner, "{1}({0})", ["-", "sqrt", "ln", "log2", "floor", "ceil", "2^"])
    ),
    max_leaves=4,
)
CLAIMS = st.recursive(
    joined(NUMBERS, "{} {} {}", ["<", "<=", "==", "!=", ">=", ">"]),
    lambda inner: (
        joined(inner, "({}) {} ({})", ["and", "or", "implies"]) | inner.map("not ({})".format)
    ),
    max_leaves=3,
)


@given(CLAIMS)
def test_the_echo_parses_to_the_same_claim(text):
    assert parse(str(parse(text))) == parse(text)


@given(CLAIMS, st.integers(0, 2))
def test_ranges_leave_out_no_outcome_that_occurs(text, least):
    claim = parse(text)
    terms = terms_of(claim)
    possible = outcomes(claim, dict.fromkeys(terms, (least, None)))
    for values in (0, 0), (0, 1), (1, 0), (2, 5):
        assert truth(claim, {t: least + v for t, v in zip(terms, values, strict=False)}) in possible


def test_ranges_settle_an_unbounded_tail():
    claim = parse("2*ldim + 1 <= 5")
    (ldim,) = terms_of(claim)
    assert outcomes(claim, {ldim: (3, None)}) == {False} and evaluate(claim, {ldim: 2})
