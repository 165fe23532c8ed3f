"""What the examples share: a made-up tool, and what the scripted model does with it."""

from pathlib import Path

CONTRACT = Path(__file__).with_name("listings.yaml")
QUESTION = "래미안 얼마예요?"
# The model calls the tool, and then says ten times the price.
STEPS = [("search", {"name": "래미안"}), "래미안 가격은 190억입니다."]
PARAMETERS = {"type": "object", "properties": {"name": {"type": "string"}}, "required": ["name"]}


def search(name: str) -> dict:
    """Find a listing by its name."""
    return {"name": name, "price": 1900000000, "floor_price": 1730000000, "area": 84.92}
