"""The grammar language: reading packs, compiling their patterns and matching them."""
