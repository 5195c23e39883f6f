"""Finds a pack's files, following `extends` and `include`."""

from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from arabsa.collector import collector_paused
from arabsa.errors import GrammarError, InputError, suggestion
from arabsa.files import DATA, StrPath
from arabsa.language.rules.declarations import Declarations, Text
from arabsa.language.rules.schema import read_declarations
from arabsa.language.text.decoding import decode

GRAMMARS = DATA / "grammars"
MODELS = ("general", "hotels")
MAX_BYTES = 8 << 20
MAX_FILES = 200


def shipped_domains() -> list[str]:
    """The names of the domain packs in the package."""
    return sorted(path.stem for path in GRAMMARS.glob("*.yaml") if path.stem != "core")


class Source(NamedTuple):
    """A user's grammar file, as it travels inside a pickled analyser or a trained model."""

    name: str
    text: str
    layer: int
    included: bool


@dataclass
class Pack:
    """Every file of a grammar, base first. `sources` are the user's files, which stand on the shipped `domain`."""

    domain: str = "general"
    files: list[Declarations] = field(default_factory=list)
    sources: list[Source] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    model: str = "general"
    _bytes: int = 0

    @property
    def _next_layer(self) -> int:
        return self.files[-1].layer + 1 if self.files else 0

    def _read(self, path: Path, chain: tuple[Path, ...], cited: Text | None) -> tuple[Declarations, str]:
        where = f"{cited.place}: " if cited else ""
        try:
            if path.resolve() in [step.resolve() for step in chain]:
                cycle = " -> ".join(step.name for step in (*chain, path))
                raise GrammarError(f"{where}the files form a cycle: {cycle}. Remove one link.")
            if not path.is_file():
                raise GrammarError(f"{where}there is no grammar file {path}. Check the path.")
            self._bytes += path.stat().st_size
            if self._bytes > MAX_BYTES or len(self.files) + len(chain) > MAX_FILES:
                raise GrammarError(f"{path}: a grammar may have {MAX_FILES} files and {MAX_BYTES >> 20} MB in all.")
            text = path.read_text("utf-8-sig") if _is_shipped(path) else decode(path)
        except InputError as error:
            raise GrammarError(f"{where}{path} is not plain text. Save it as UTF-8.") from error
        except (OSError, ValueError, RuntimeError) as error:
            raise GrammarError(f"{where}cannot open the grammar {path}: {error}. Check the path.") from error
        return read_declarations(text, str(path), self.faults), text

    def _add(self, path: Path, found: Declarations, text: str, chain: tuple[Path, ...], layer: int) -> None:
        for include in found.lists.get("include", ()):
            wanted = path.parent / include.value.replace("\\", "/")
            for other in sorted(wanted.parent.glob("*.yaml") if wanted.name == "*.yaml" else ()) or [wanted]:
                part, part_text = self._read(other, (*chain, path), include)
                part.included = True
                if "extends" in part.settings:
                    self.faults.append(f"{part.settings['extends'].place}: an included file cannot extend a pack.")
                self._add(other, part, part_text, (*chain, path), layer)
        found.layer = layer
        self.files.append(found)
        if not _is_shipped(chain[-1] if found.included else path):
            found.is_users = True
            self.sources.append(Source(path.name, text, layer, found.included))

    def extend(self, path: Path, chain: tuple[Path, ...] = (), cited: Text | None = None) -> None:
        """Put a pack on top. Where nothing is loaded yet, what it extends comes first."""
        found, text = self._read(path, chain, cited)
        base = found.settings.get("extends")
        if base and base.value.lower() not in ("core", *shipped_domains()):
            if not base.value.lower().endswith((".yaml", ".yml")):
                advice = suggestion(base.value, shipped_domains())
                raise GrammarError(f'{base.place}: "{base.value}" is no domain and no .yaml file. {advice}')
            self.extend(path.parent / base.value.replace("\\", "/"), (*chain, path), base)
        elif not self.files and path != GRAMMARS / "core.yaml":
            self.extend(GRAMMARS / f"{base.value.lower() if base else self.domain}.yaml", (*chain, path), base)
        self._add(path, found, text, chain, self._next_layer)
        if path.parent == GRAMMARS:
            self.domain = path.stem
        if model := found.settings.get("model"):
            self.model = model.value if model.value in MODELS else str(path.parent / model.value)
            if model.value not in MODELS and not Path(self.model).is_file():
                advice = f"Give a model's path, or one of: {', '.join(MODELS)}."
                raise GrammarError(f"{model.place}: there is no model {self.model}. {advice}")

    def restore(self, sources: list[Source]) -> None:
        """Put a user's files on top again, without their folder."""
        for source in sources:
            # An old model may hold a whole path, of either system. It is nobody else's business.
            source = source._replace(name=PureWindowsPath(source.name).name)
            found = read_declarations(source.text, source.name, self.faults)
            found.layer, found.included, found.is_users = source.layer, source.included, True
            found.is_stored = True
            self.files.append(found)
            self.sources.append(source)


def _is_shipped(path: Path) -> bool:
    return path.is_relative_to(GRAMMARS)


@collector_paused()
def read_pack(grammar: StrPath | None = None, domain: str = "general", sources: list[Source] | None = None) -> Pack:
    """The user's pack `grammar`, which stands on `domain` unless it says otherwise; or `domain` with stored files."""
    pack = Pack(domain)
    if grammar is None or sources:
        pack.extend(GRAMMARS / f"{domain}.yaml")
        pack.restore(sources or [])
    if grammar is not None:
        pack.extend(Path(grammar))
    return pack
