"""Offline jobs built on checking: lint, audit, recheck and ask."""
