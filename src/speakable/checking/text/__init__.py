"""The answer as claims: Markdown layout, tokens, and the words that belong to each number."""
