"""The two channels of a prompt: a static part that never changes, and a block computed on every turn."""

from speakable.context.block import Block, disarm
from speakable.context.channels import Context
from speakable.context.live import LiveValue, Stamped
from speakable.context.markets import market
from speakable.context.schedule import Schedule, Status

__all__ = ["Block", "Context", "LiveValue", "Schedule", "Stamped", "Status", "disarm", "market"]
