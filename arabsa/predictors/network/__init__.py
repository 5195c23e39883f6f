"""The small network that reads each word in context, and the opinions that it proposes."""
