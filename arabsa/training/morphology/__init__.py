"""Building the embedded morphology from open word lists and raw text."""
