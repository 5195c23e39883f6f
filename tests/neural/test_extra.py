import sys

import pytest
from click.testing import CliRunner

from arabsa.cli import main


@pytest.mark.parametrize("command", ["normalize model reviews.txt", "train-terms corpus.xml -o model"])
def test_without_torch_a_command_says_what_to_install(monkeypatch, command):
    monkeypatch.setitem(sys.modules, "torch", None)
    monkeypatch.delitem(sys.modules, "arabsa.neural", raising=False)
    result = CliRunner().invoke(main, ["neural", *command.split()])
    assert result.exit_code == 1
    assert result.stderr == 'Error: torch is not installed. In the arabsa folder, run: pip install ".[neural]"\n'
