"""Values computed from the facts in focus, by the operations that the words name."""
