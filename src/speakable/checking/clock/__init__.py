"""What is said of the present: the time of day, the calendar and opening hours. It needs no data."""
