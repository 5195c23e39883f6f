"""The analyser inside other libraries: pandas, scikit-learn and spaCy."""
