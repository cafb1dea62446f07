import pytest

from voice_host.system import userfiles
from voice_host.system.errors import BadInput


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "file.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_any_usual_encoding_and_line_ending_reads_alike(saved, encoding, ending):
    assert userfiles.read_text(saved(f"café{ending}5 €".encode(encoding))) == "café\n5 €"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Ruf „Fuß“ und hüpf", "cp1252"),
        ("Mach Spaß… und hüpf", "cp1252"),
        ("Pay £5, or 5 €", "cp1252"),
        ("Have déjà vu", "cp1252"),
        ("Wave at Søren, Zoë and Šimon", "cp1252"),
        ("Be an hors d\u2019œuvre", "cp1252"),
        ("It\u2019s your fiancé\u2019s turn", "mac-roman"),
        ("Berühre die Füße und lächle", "mac-roman"),
        ("Berühre die Füße und lächle", "cp850"),
        ("Dotknij ręką nosa", "cp1250"),
        ("Zvedni ruku a řekni čau", "cp1250"),
        ("Подними левую ладонь", "cp1251"),
        ("Tom李 and Kɔfi", "utf-8"),
    ],
)
def test_a_code_page_is_told_from_a_few_letters(saved, text, encoding):
    text = f"colour;text\ngreen;{text}\n"
    assert userfiles.read_text(saved(text.encode(encoding))) == text


def test_a_letter_at_the_end_of_a_long_file_counts(saved):
    text = "green,Wave\n" * 50_000 + "green,Say santé"
    assert userfiles.read_text(saved(text)) == text


def test_a_picture_is_not_text(saved):
    with pytest.raises(BadInput, match="not plain text"):
        userfiles.read_text(saved(b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"))


def test_the_size_limit_is_exact(saved):
    assert len(userfiles.read_bytes(saved(b"a" * userfiles.MAX_BYTES))) == userfiles.MAX_BYTES
    with pytest.raises(BadInput, match="over 1 MB"):
        userfiles.read_bytes(saved(b"a" * (userfiles.MAX_BYTES + 1)))


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(BadInput, match=r"gone\.csv: there is no such file"):
        userfiles.read_text(tmp_path / "gone.csv")


def test_a_folder_is_not_a_file(tmp_path):
    with pytest.raises(BadInput, match="cannot read it as a file"):
        userfiles.read_text(tmp_path)


def test_scalars_stay_text_and_know_their_lines(saved):
    root = userfiles.read_yaml(saved("- no\n\n- 12:30\n- 007\n- !!python/name:os.getcwd x"))
    found = [(node.value, node.line) for node in root.value]
    assert found == [("no", 1), ("12:30", 3), ("007", 4), ("x", 5)]


def test_aliases_and_merges_work(saved):
    root = userfiles.read_yaml(saved("a: &base {x: 1, y: 2}\nb: {<<: *base, y: 3}"))
    assert {key: node.value for key, node in root.value["b"].value.items()} == {"x": "1", "y": "3"}


@pytest.mark.parametrize(
    "text",
    ["a:\n\tb: c", "a:\n\xa0\xa0b:\xa0c", "```yaml\na:\n  b: c\n```\n", "---\na: {b: c}\n---"],
)
def test_pasted_yaml_reads_like_clean_yaml(saved, text):
    assert userfiles.read_yaml(saved(text)).value["a"].value["b"].value == "c"


LAUGHS = "a0: &a0 [x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30)
)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        pytest.param("[" * 500_000, "line 1: .*nest", id="endless"),
        pytest.param("[" * 20 + "]" * 20, "line 1: this is nested over 16", id="deep"),
        pytest.param(LAUGHS, "holds too much", id="many aliases"),
        pytest.param(f"- &a {'x' * 500_000}\n" + "- *a\n" * 99, "holds too much", id="long alias"),
        ("&a [*a]", r"\*a refers to nothing"),
        ("a: 1\nb: 2\na: 3", "line 3: 'a' is given twice"),
        ("a: 1\n---\nb: 2", "line 3: a second document"),
        ("a: 1\nb: c: d", "line 2: this is not valid YAML"),
        ("[a]: 1", "a key must be plain text"),
    ],
)
def test_bad_yaml_is_refused_with_its_cause(saved, text, cause):
    with pytest.raises(BadInput, match=cause):
        userfiles.read_yaml(saved(text))
