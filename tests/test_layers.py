import ast
import re
from collections import Counter
from pathlib import Path

import arabsa

# A part may import only those before it.
LAYERS = """errors files collector display results store language.text language.morphology language.rules
language.tokens language.rulings predictors analyzer tables corpora evaluation training neural documents reporting
tools integrations cli __main__""".split()  # noqa: SIM905
# Loading opens an optional neural model by name, so that torch is imported only then.
EXCEPTIONS = {("analyzer", "neural")}


def layer(module):
    return next((part for part in LAYERS if re.match(rf"arabsa\.{re.escape(part)}\b", module)), None)


def imported(node):
    if isinstance(node, ast.ImportFrom):
        return [f"{node.module}.{alias.name}" for alias in node.names]
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.Call) and ast.unparse(node.func).endswith("import_module"):
        return [node.args[0].value] if isinstance(node.args[0], ast.Constant) else []
    return []


def test_imports_run_one_way():
    root, upward = Path(arabsa.__file__).parent, set()
    for path in root.rglob("*.py"):
        if part := layer(".".join(path.relative_to(root.parent).parts)):
            others = {layer(name) for node in ast.walk(ast.parse(path.read_bytes())) for name in imported(node)}
            upward |= {(part, other) for other in others - {None} if LAYERS.index(other) > LAYERS.index(part)}
    assert upward == EXCEPTIONS


def test_no_module_name_occurs_twice():
    names = Counter(path.name for path in Path(arabsa.__file__).parent.rglob("*.py"))
    assert [name for name, count in names.items() if count > 1] == ["__init__.py"]
