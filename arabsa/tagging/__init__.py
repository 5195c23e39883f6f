"""Finding aspect spans: the tagger's features and decoding, and the span rules that correct it."""
