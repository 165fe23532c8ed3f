"""A live conversation: its turns, the tool results it gave the model, and the answers it lets through."""

from speakable.guard.calculator import CALCULATOR
from speakable.guard.conversation import Guard
from speakable.guard.edits import Change
from speakable.guard.events import Event
from speakable.guard.outcome import Repair, UnverifiedError
from speakable.guard.repair import mend
from speakable.guard.streaming import Release

__all__ = ["CALCULATOR", "Change", "Event", "Guard", "Release", "Repair", "UnverifiedError", "mend"]
