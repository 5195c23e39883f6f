"""Trains the shipped network. It needs the extra `rebuild`."""
