"""Which records and which fields a claim's words point at. Nothing here judges its value."""
