"""All that an answer may rest on, laid out so that it can be found by its value, its words or its record."""
