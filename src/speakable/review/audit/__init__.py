"""Finds live values in a static prompt, and frozen clocks and broken caches in a log, for any agent."""

from speakable.review.audit.reading import audit
from speakable.review.audit.result import Audit, CacheBreak, Diagnosis, StaleValue, Statement

__all__ = ["Audit", "CacheBreak", "Diagnosis", "StaleValue", "Statement", "audit"]
