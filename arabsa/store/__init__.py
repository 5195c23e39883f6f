"""The data-only file format, and the shipped models."""
