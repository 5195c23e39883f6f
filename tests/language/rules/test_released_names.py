"""A pack that names what a release offered must load for ever, and new names must not collide with its own."""

from pathlib import Path

import pytest
import yaml

from arabsa.language.rules.compiler import Grammar
from arabsa.language.rules.packs import Source, read_pack, shipped_domains

RELEASED = yaml.safe_load((Path(__file__).parents[2] / "fixtures" / "released-names.yaml").read_text("utf-8"))


def released(domain, kind):
    return {name for pack in ("core", domain) for name in RELEASED.get(pack, {}).get(kind, "").split()}


@pytest.mark.parametrize("domain", RELEASED)
def test_a_stored_pack_may_name_all_that_was_released(domain):
    pack = {
        "disable": sorted(released(domain, "rules")),
        "graphs": {"All": [*sorted(released(domain, "graphs")), *map("<{}>".format, released(domain, "classes"))]},
        "whole": sorted(released(domain, "categories")),
    }
    grammar = Grammar(read_pack(None, domain, [Source("old.yaml", yaml.safe_dump(pack), 9, False)]))
    assert released(domain, "rules").isdisjoint(rule.name for rule in grammar.rules)


@pytest.mark.parametrize("domain", shipped_domains())
def test_new_classes_and_graphs_are_private(domain):
    files = read_pack(None, domain).files
    classes = {entry.group for file in files for entry in file.entries if entry.section == "words"}
    graphs = {name for file in files for name in file.graphs}
    new = (classes - released(domain, "classes")) | (graphs - released(domain, "graphs"))
    assert [name for name in new if not name.startswith("_")] == []
