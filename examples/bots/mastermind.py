"""A Mastermind bot: it always guesses the first code that fits every row so far.

    worldcraft arena mastermind --bot master --bot "exec:python3 mastermind.py"
"""

import itertools
import sys

DIGITS = "1234567890"


def marks(code: str, guess: str) -> tuple[int, int]:
    """The blacks and whites that a guess earns."""
    blacks = sum(a == b for a, b in zip(code, guess))
    shared = sum(min(code.count(color), guess.count(color)) for color in set(guess))
    return blacks, shared - blacks


def all_codes(pegs: int, colors: int, repeats: bool) -> list[str]:
    codes = itertools.product(DIGITS[:colors], repeat=pegs)
    return ["".join(code) for code in codes if repeats or len(set(code)) == pegs]


def main() -> None:
    codes: list[str] = []
    for line in sys.stdin:
        command, *words = line.split() or [""]
        answer = "ok"
        if command == "new" and words[:1] == ["mastermind"]:
            size = dict(word.split("=") for word in words[1:])
            codes = all_codes(int(size["pegs"]), int(size["colors"]), size["repeats"] == "yes")
        elif command == "go" and codes:
            answer = codes[0]
        elif command == "tell" and codes:
            guess, told = codes[0], (int(words[0]), int(words[1]))
            codes = [code for code in codes if marks(code, guess) == told]
        else:
            answer = "error I only play Mastermind"
        # Without the flush, the answer would wait in a buffer until the time ran out.
        print(answer, flush=True)


if __name__ == "__main__":
    main()
