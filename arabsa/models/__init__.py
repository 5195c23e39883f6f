"""Stored things: the data-only file format, the model record and the shipped models."""
