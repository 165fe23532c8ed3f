"""From a claim to the stored facts that it may mean: which records, which fields, and whether they fit."""
