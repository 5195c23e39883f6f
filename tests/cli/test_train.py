import re

from click.testing import CliRunner

from arabsa.cli import main


def test_held_out_scores_say_how_few_texts_they_rest_on(tmp_path):
    rows = (f"الغرفة نظيفة {number},الغرفة,positive\n" for number in range(50))
    (tmp_path / "labels.csv").write_text("text,aspect,polarity\n" + "".join(rows), "utf-8")
    result = CliRunner().invoke(main, ["train", str(tmp_path / "labels.csv"), "-o", str(tmp_path / "model")])
    assert re.match(r"Scores on \d+ held-out texts\. So few", result.stdout), result.output
