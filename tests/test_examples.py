"""Every script and notebook in examples/ runs, from a copy of that folder."""

import json
import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import arabsa

EXAMPLES = Path(__file__).parents[1] / "examples"
SCRIPTS = sorted(path.name for path in EXAMPLES.glob("*.py") if path.name != "spark.py")


@pytest.fixture(autouse=True)
def copy(tmp_path, monkeypatch):
    shutil.copytree(EXAMPLES, tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    # Kernels and workers must import the arabsa that is under test.
    monkeypatch.setenv("PYTHONPATH", str(Path(arabsa.__file__).parents[1]), prepend=os.pathsep)


@pytest.mark.parametrize("name", SCRIPTS)
def test_a_script_runs_and_shows_a_result(name, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", [name])
    runpy.run_path(str(Path("examples", name).resolve()), run_name="__main__")
    assert capsys.readouterr().out.strip()


@pytest.mark.parametrize("name", sorted(path.name for path in EXAMPLES.glob("*.ipynb")))
def test_a_notebook_runs_and_shows_highlighted_text(name):
    for module in "nbclient", "ipykernel", "pandas":
        pytest.importorskip(module, reason="needs the dev and pandas extras")
    import nbclient
    import nbformat

    notebook = nbclient.execute(nbformat.read(Path("examples", name), 4), cwd="examples", timeout=300)
    assert "<mark" in json.dumps([cell.get("outputs") for cell in notebook.cells])


def test_spark_with_two_workers_and_a_users_pack(monkeypatch):
    for module in "pyspark", "pyarrow":
        pytest.importorskip(module, reason="needs the dev and parquet extras")
    pd = pytest.importorskip("pandas", reason="needs the pandas extra")
    if not shutil.which("java"):
        pytest.skip("needs Java 17 or later")
    monkeypatch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
    Path("inn.yaml").write_text("extends: hotels\nnegative: [واسع]\n", encoding="utf-8")
    # Two executors, each a process with a working folder of its own, from which inn.yaml is out of sight.
    arguments = ["--master", "local-cluster[2,1,1024]", "--grammar", "inn.yaml", "-o", "found"]
    subprocess.run([sys.executable, "examples/spark.py", *arguments], check=True, timeout=600)

    def rows(frame):
        return sorted(frame[["id", "aspect", "polarity"]].fillna("").itertuples(index=False, name=None))

    reviews = pd.read_csv("examples/reviews.csv", index_col="id")["review"]
    mine, shipped = (
        arabsa.opinions_frame(reviews, a).reset_index() for a in (arabsa.load(grammar="inn.yaml"), "hotels")
    )
    assert rows(pd.read_parquet("found")) == rows(mine) != rows(shipped)
    assert len(list(Path("found").glob("*.parquet"))) == 2
