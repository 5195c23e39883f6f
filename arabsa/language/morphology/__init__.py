"""Clitics, lemmas, parts of speech and entity types of written words."""
