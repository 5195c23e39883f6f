import ast
from pathlib import Path

import arabsa

# A part may import only those before it.
LAYERS = """errors files results text models morphology rules tokens tagging sentiment analyzer tables corpora
evaluation training neural documents reporting tools integrations cli __main__""".split()  # noqa: SIM905
# An analysis shows itself in a notebook, when asked to.
EXCEPTIONS = {("results", "reporting")}


def test_imports_run_one_way():
    root, upward = Path(arabsa.__file__).parent, set()
    for path in root.rglob("*.py"):
        part = path.relative_to(root).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_bytes())) if part != "__init__" else ():
            if isinstance(node, ast.ImportFrom) and node.module.startswith("arabsa."):
                other = node.module.split(".")[1]
                upward |= {(part, other)} if LAYERS.index(other) > LAYERS.index(part) else set()
    assert upward == EXCEPTIONS
