"""Sentences and words with offsets, and the normalised forms that sit beside them."""
