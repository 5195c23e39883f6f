"""Results for people to read: highlighted text, summaries and the report page."""
