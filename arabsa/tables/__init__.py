"""Files of reviews as users really save them, read and written a row at a time."""

from arabsa.tables.reading import read_reviews, read_table, read_texts
from arabsa.tables.table import Table

__all__ = ["Table", "read_reviews", "read_table", "read_texts"]
