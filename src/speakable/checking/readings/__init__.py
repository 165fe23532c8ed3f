"""What a claim can mean. Each module proposes the readings of one family, and describes them by named features."""
