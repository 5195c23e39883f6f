"""Texts as flat arrays of tokens, with each distinct word analysed once."""
