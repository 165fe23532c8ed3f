"""Totals of many steps. Some choice of the prices at hand comes to nearly any amount, so each choice has a chance."""
