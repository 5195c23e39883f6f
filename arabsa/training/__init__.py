"""Learning models from labelled and raw text. Analysis never imports this package."""
