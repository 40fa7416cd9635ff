import pytest

from littlestone.readers.load import load


@pytest.fixture
def certificate(cli, tmp_path):
    path = tmp_path / "certificate.json"
    assert cli("dims", "subsets:6,2", "--certificate", path).status == 0
    return path


def test_a_valid_certificate_states_what_it_shows(cli, certificate):
    run = cli("verify", certificate, "--json")
    assert run.status == 0 and run.json["valid"] is True
    assert run.json["statement"] == (
        "the certificate's class (22 hypotheses, 6 points, 2 labels) has ldim = 2 and sgdim = 2"
    )
    assert cli("verify", certificate).out == f"verified: {run.json['statement']}\n"


def test_a_rejected_certificate_exits_with_1(cli, certificate):
    certificate.write_text(certificate.read_text().replace('"at_most":2', '"at_most":1'))
    run = cli("verify", certificate, "--json")
    assert (run.status, run.json["valid"], run.json["statement"]) == (1, False, None)
    assert cli("verify", certificate).out.startswith("rejected: ")


def test_the_class_may_be_named(cli, certificate):
    assert "the given class" in cli("verify", certificate, "--class", "subsets:6,2").out
    assert cli("verify", certificate, "--class", "intervals:6").status == 1
    assert cli("verify", certificate, "--transpose").status == 2


def test_a_table_of_words_is_recognised_again(cli, tmp_path):
    table, path = tmp_path / "class.csv", tmp_path / "c.json"
    table.write_text(",größe,x\na,=1+1,0.5\nb,é,*\nc,é,2\n", encoding="utf-8")
    assert cli("dims", table, "--certificate", path).status == 0
    run = cli("verify", path, "--class", table, "--export", tmp_path / "out")
    assert run.status == 0 and "partial class" in run.out
    assert cli("verify", path, "--class", tmp_path / "out" / "certified-class.csv").status == 0


def test_the_exported_class_is_the_certified_one(cli, certificate, tmp_path):
    assert cli("verify", certificate, "--export", tmp_path / "a" / "b").status == 0
    assert load(tmp_path / "a" / "b" / "certified-class.csv").rows == load("subsets:6,2").rows
    assert cli("verify", certificate, "--export", certificate).status == 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_editor_may_have_saved_it_again(cli, certificate, encoding):
    certificate.write_text(certificate.read_text(), encoding=encoding, newline="\r\n")
    assert cli("verify", certificate).status == 0


@pytest.mark.parametrize("content", [None, b"", b"\xff\x00\x80", b"0,1\n1,0\n", b"[]", b"{}"])
def test_anything_else_gets_one_line_and_exits_with_2(cli, tmp_path, content):
    path = tmp_path / "other.json"
    if content is not None:
        path.write_bytes(content)
    run = cli("verify", path)
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1) and "other.json" in run.err


def test_one_command_regenerates_g_2_3(cli, tmp_path):
    path = tmp_path / "g.json"
    question = "sgdim", "--given", "ldim <= 2", "--labels", 3, "--points", "any"
    assert cli("extremal", *question, "--certificate", path).status == 0
    run = cli("verify", path, "--export", tmp_path)
    assert run.status == 0 and "G(2, 3) = 4" in run.out
    assert list(tmp_path.glob("*.drat"))
