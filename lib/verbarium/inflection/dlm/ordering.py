"""From the support for each n-gram at each place to ordered forms.

A beam search chains overlapping n-grams whose support passes a threshold. Every finished chain is then understood
by the comprehension weights, and the chains are ranked by how well that matches the intended meaning.
"""

import numpy as np

from verbarium.compute.jit import kernel

TIE_BREAK = 1e-3
"""Chains with the same n-grams in another order are understood alike, so their mean support counts a little."""


@kernel
def _make_room(scores: np.ndarray, rows: np.ndarray, score: float) -> int:
    """Enter a score in a list kept best first, behind its equals, dropping the last. Return the row to fill."""
    place = len(scores) - 1
    while place > 0 and scores[place - 1] < score:
        scores[place] = scores[place - 1]
        for column in range(rows.shape[1]):
            rows[place, column] = rows[place - 1, column]
        place -= 1
    scores[place] = score
    return place


@kernel
def _extend(
    lasts: np.ndarray,
    scores: np.ndarray,
    support: np.ndarray,
    successors: np.ndarray,
    threshold: float,
    links: np.ndarray,
) -> np.ndarray:
    """The summed supports of the best longer chains; ``links`` gets the entry that each extends, and its new slot."""
    longer = np.full(len(links), -np.inf)
    for entry in range(len(scores)):
        if scores[entry] == -np.inf:
            break
        for slot in range(successors[lasts[entry, 1], 0], successors[lasts[entry, 1], 1]):
            if support[slot] > threshold and scores[entry] + support[slot] > longer[-1]:
                place = _make_room(longer, links, scores[entry] + support[slot])
                links[place, 0], links[place, 1] = entry, slot
    return longer


@kernel
def _match(
    chain: np.ndarray, length: int, cue_of: np.ndarray, weights: np.ndarray, meaning: np.ndarray, sums: np.ndarray
) -> float:
    """The correlation between the meaning and what the chain is understood as. A repeated cue counts once."""
    for column in range(len(sums)):
        sums[column] = 0
    for at in range(length):
        cue, repeated = cue_of[chain[at]], False
        for before in range(at):
            repeated |= cue_of[chain[before]] == cue
        if not repeated:
            row = weights[cue]
            for column in range(len(sums)):
                sums[column] += row[column]
    return np.dot(sums, meaning) / np.sqrt(np.dot(sums, sums))


@kernel
def best_chains(
    supports: np.ndarray,
    successors: np.ndarray,
    cue_of: np.ndarray,
    weights: np.ndarray,
    meanings: np.ndarray,
    threshold: float,
    beam: int,
    found: np.ndarray,
) -> None:
    """Fill ``found`` (words × candidates × steps, all -1) with each word's chains of slots, best first.

    The rows of ``weights`` and ``meanings`` are centred, and those of ``meanings`` have length 1.
    """
    steps = found.shape[2]
    links, chain = np.zeros((steps + 1, beam, 2), np.int32), np.empty(steps, np.int32)
    links[0, 0, 1] = len(successors) - 1
    sums = np.empty(weights.shape[1], np.float32)
    for word in range(len(supports)):
        matches, scores = np.full(found.shape[1], -np.inf), np.zeros(1)
        for length in range(1, steps + 1):
            scores = _extend(links[length - 1], scores, supports[word], successors, threshold, links[length])
            for entry in range(beam):
                if scores[entry] == -np.inf or successors[links[length, entry, 1], 0] >= 0:
                    continue
                before = entry
                for at in range(length, 0, -1):
                    before, chain[at - 1] = links[at, before, 0], links[at, before, 1]
                match = _match(chain, length, cue_of, weights, meanings[word], sums)
                match += TIE_BREAK * scores[entry] / length
                if match > matches[-1]:
                    # Chains finish in order of length, so this one covers all of the one that it replaces.
                    place = _make_room(matches, found[word], match)
                    for at in range(length):
                        found[word, place, at] = chain[at]
