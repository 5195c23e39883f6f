"""What the rules say of a batch: corrected spans, polarity decisions, intensity."""
