"""arabsa inside a service: load once, share between threads, and answer in JSON.

Run: python examples/embed.py
"""

import json
from concurrent.futures import ThreadPoolExecutor

import arabsa

# Loading is the slow step, and an analyser is thread-safe, so one serves the whole process.
ANALYZER = arabsa.load("hotels", min_confidence=0.5)


def handle(request: dict) -> dict:
    """What a web framework's view would do with the body of a request."""
    try:
        return {"status": 200, "body": ANALYZER(request["text"], aspects=request.get("aspects")).to_dict()}
    except arabsa.ArabsaError as error:
        return {"status": 400, "body": {"error": str(error)}}


if __name__ == "__main__":
    requests = [
        {"text": "الغرفة نظيفة لكن الإنترنت بطيء"},  # The room is clean but the internet is slow.
        {"text": "الغرفة نظيفة لكن الإنترنت بطيء", "aspects": ["الإنترنت"]},  # Judge only the internet.
        {"text": "الغرفة نظيفة", "aspects": ["المسبح"]},  # The pool is not in the text: the caller's mistake.
    ]
    with ThreadPoolExecutor() as threads:
        for response in threads.map(handle, requests):
            print(json.dumps(response))
