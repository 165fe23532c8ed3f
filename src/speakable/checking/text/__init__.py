"""Text as lines, tokens and claims, with how near each word stands to each number. It knows nothing of the data."""
