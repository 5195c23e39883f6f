"""Showing users' text: safely in a terminal or a page, and highlighted in a notebook."""
