"""Checking a log of conversations, to learn an agent's error rate before changing any code."""

from speakable.review.survey.replay import Settings
from speakable.review.survey.result import Allowance, Survey
from speakable.review.survey.running import check_log

__all__ = ["Allowance", "Settings", "Survey", "check_log"]
