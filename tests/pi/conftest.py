import pytest

from benchmarks.harness.pi_card import write_like_imager


@pytest.fixture
def bootfs(tmp_path):
    return write_like_imager(tmp_path / "Jürgen's card")
