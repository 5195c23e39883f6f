"""Fits the lessons of `predictors.learnt` to labelled reviews."""
