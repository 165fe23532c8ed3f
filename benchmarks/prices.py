"""Asks a model for prices three ways (raw, with a contract, with a guard), and counts its answers.

    python benchmarks/prices.py --url http://127.0.0.1:8089/v1

The model is any OpenAI-compatible server. The tool call is scripted, since small models can't make one. Answers are
judged by `judge` below, which shares no code with speakable. A fourth row puts the guard's repair, with no second
try, on the raw answers, where there is the most to catch.
"""

import argparse
import json
import random
import re
from collections import Counter
from fractions import Fraction

from openai import OpenAI

from speakable import Contract, Guard

FIELD = {"kind": "money", "unit": "KRW", "labels": ["가격"], "basis": "등록가", "caveat": None}
CONTRACT = Contract(locale="ko-KR", timezone="Asia/Seoul", fields={"price": FIELD})
SYSTEM = "You are a Korean real-estate assistant. Answer in Korean with the price from the data, as in the examples."
EXAMPLES = [(700000000, "가격은 7억입니다."), (2340000000, "가격은 23억 4,000만 원입니다.")]
QUESTION = "가격이 얼마예요?"
WAYS = ("raw", "contract", "guard", "raw, then repaired")

SCALES = {"조": 10**12, "억": 10**8, "천만": 10**7, "백만": 10**6, "만": 10**4, "천": 10**3, "": 1}
TERM = r"(\d[\d,]*(?:\.\d+)?) ?(조|억|천만|백만|만|천|)"


def judge(answer: str, price: int) -> str:
    """Right where every figure is the price, or a rounding of it within 1%."""
    figures = [re.findall(TERM, match[0]) for match in re.finditer(f"(?:{TERM} ?)+", answer)]
    for terms in figures:
        said = sum(Fraction(digits.replace(",", "")) * SCALES[word] for digits, word in terms)
        digits, word = terms[-1]
        step = Fraction(SCALES[word], 10 ** len(digits.partition(".")[2]))
        if abs(said - price) > min(step / 2, Fraction(price, 100)):
            return "wrong"
    return "right" if figures else "no figure"


def prompt(price: int, view) -> list[dict[str, str]]:
    messages = [{"role": "system", "content": SYSTEM}]
    for each, answer in [*EXAMPLES, (price, None)]:
        data = json.dumps(view({"price": each}), ensure_ascii=False)
        messages.append({"role": "user", "content": f"Data: {data}\n{QUESTION}"})
        messages += [{"role": "assistant", "content": answer}] if answer else []
    return messages


def trial(price: int, ask) -> dict[str, dict]:
    guard = Guard({"search": CONTRACT}, view="display")
    guard.turn(QUESTION)
    guard.give("search", {"price": price})
    messages = prompt(price, lambda data: CONTRACT.apply(data, view="display"))
    raw, first = ask(prompt(price, dict)), ask(messages)

    def reask(feedback: str) -> str:
        return ask([*messages, {"role": "assistant", "content": first}, {"role": "user", "content": feedback}])

    repairs = {"guard": guard.repair(first, reask), "raw, then repaired": guard.repair(raw)}
    rows = {"raw": {"text": raw, "changes": []}, "contract": {"text": first, "changes": []}}
    rows |= {way: {"text": r.text, "changes": [c.kind for c in r.changes]} for way, r in repairs.items()}
    return {way: {**row, "verdict": judge(row["text"], price)} for way, row in rows.items()}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--url", required=True, help="an OpenAI-compatible endpoint")
    parser.add_argument("--model", default="local")
    parser.add_argument("--count", type=int, default=120, help="how many prices")
    parser.add_argument("--answers", metavar="FILE", help="also write every answer here, as JSON Lines")
    args = parser.parse_args()
    client = OpenAI(base_url=args.url, api_key="unused")

    def ask(messages: list[dict[str, str]]) -> str:
        reply = client.chat.completions.create(model=args.model, messages=messages, temperature=0, max_tokens=48)
        return reply.choices[0].message.content or ""

    chance = random.Random(0)
    prices: set[int] = set()
    while len(prices) < args.count:  # 5,000만 to 100억, rounded as listings are
        step = chance.choice([10**6, 5 * 10**6, 10**7, 10**8])
        prices.add(max(round(5 * 10**7 * 200 ** chance.random() / step), 1) * step)
    trials = [{"price": price, **trial(price, ask)} for price in sorted(prices)]
    if args.answers:
        with open(args.answers, "w", encoding="utf-8") as file:
            file.writelines(json.dumps(each, ensure_ascii=False) + "\n" for each in trials)

    columns = ("right", "wrong", "no figure", "mended", "reasked", "withheld")
    print("| way | " + " | ".join(columns) + " |\n" + "|---" * (len(columns) + 1) + "|")
    for way in WAYS:
        counts = Counter(name for each in trials for name in {each[way]["verdict"], *each[way]["changes"]})
        print(f"| {way} | " + " | ".join(str(counts[column]) for column in columns) + " |")
    return int(any(each[way]["verdict"] == "wrong" for each in trials for way in WAYS[2:]))


if __name__ == "__main__":
    raise SystemExit(main())
