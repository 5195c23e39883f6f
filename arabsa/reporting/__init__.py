"""Many analyses as something to act on: the summary, and its page and workbook."""
