"""What each field of the data is, and the gate that hands it to a model ready to say."""

from speakable.contracts.contract import Contract
from speakable.contracts.field import Field
from speakable.contracts.masking import mask
from speakable.contracts.prompt import prompt_rules

__all__ = ["Contract", "Field", "mask", "prompt_rules"]
