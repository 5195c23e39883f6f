import pytest


@pytest.fixture
def pack(tmp_path):
    """A user's pack of two files, for which the made-up word زمبليطة is a complaint."""
    (folder := tmp_path / "pack").mkdir()
    (folder / "words.yaml").write_text("negative: [زمبليطة]\n", encoding="utf-8")
    (folder / "inn.yaml").write_text("extends: hotels\ninclude: [words.yaml]\n", encoding="utf-8")
    return folder / "inn.yaml"
