"""Drafting contracts from what a team has: sample data, schemas and types. What they don't state is left open."""
