"""From a string to tokens, and what the grammar makes of them. Nothing here is learnt from labels."""
