"""Files of reviews as users really save them, read and written a row at a time."""

from arabsa.tables.reading import Table, read_reviews, read_table, read_texts

__all__ = ["Table", "read_reviews", "read_table", "read_texts"]
