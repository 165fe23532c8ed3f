"""From ranked readings to a finding. What is stale, hidden, owed or safe to rewrite is decided here, by rule."""
