"""The index of facts: data as sheets of records, with typed columns and a look-up of names."""
