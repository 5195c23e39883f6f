import re
import shlex
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from arabsa.cli import main

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
NEEDS = {"guide.md": ["pandas", "pyarrow"], "pipelines.md": ["pandas", "spacy"], "neural.md": ["torch", "transformers"]}
BLOCK = re.compile(r"(<!-- not run.*?-->\n+)?^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if "```" in page.read_text("utf-8")], ids=lambda page: page.name
)
def test_samples_run(page, tmp_path, monkeypatch, capsys):
    """Python runs, as do `arabsa` commands. YAML that opens with a file name is saved, and `output` must be printed."""
    for module in NEEDS.get(page.name, ()):
        pytest.importorskip(module)
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    names, printed = {"__name__": "sample"}, ""
    for skipped, language, code in BLOCK.findall(page.read_text("utf-8")):
        if skipped:
            continue
        if language == "python":
            exec(compile(code, page.name, "exec"), names)
            printed = capsys.readouterr().out
        elif language == "yaml" and (name := re.match(r"# (\S+\.yaml)\n", code)):
            Path(name[1]).write_text(code, encoding="utf-8")
        elif language == "sh":
            for line in re.findall(r"^arabsa (?!.* [>|] )(.*)", code, re.MULTILINE):
                result = CliRunner().invoke(main, shlex.split(line, comments=True))
                assert result.exit_code == 0, (line, result.output)
                printed = result.output
        elif language == "output":
            assert code in printed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
