"""What is said of each aspect: polarity by rule or classifier, intensity, category and confidence."""
