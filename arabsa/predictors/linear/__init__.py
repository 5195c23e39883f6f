"""The linear models: the tagger of aspects, and the classifiers of polarity, category and whole texts."""
