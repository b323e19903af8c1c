"""The sequential work of a temporal map: winners, learning, integrated activation and recall.

``closeness[symbol, node]`` caches the input layer's response, since a step changes few nodes. Words are
``symbols[offsets[word]:offsets[word + 1]]``, boundary marks included.
"""

import math

import numpy as np

from verbarium.compute.jit import inlined, kernel

CUT_OFF = 3.0  # A neighbourhood ends at this many radii.
NEGLIGIBLE = 1e-80  # Decaying weights stop here, well before arithmetic on them turns subnormal and slow.
MAGNITUDE_BITS = (1 << 63) - 1
NOT_RECALLED = -1


@inlined
def _rank(value: float) -> np.int64:
    """An integer that sorts as the float does. The compiler vectorises a maximum of integers, but not of floats."""
    bits = np.float64(value).view(np.int64)
    return bits ^ ((bits >> 63) & MAGNITUDE_BITS)


@kernel
def _compete(
    drive: np.ndarray, share: float, links: np.ndarray, link_scale: np.ndarray, link_share: float, out: np.ndarray
) -> int:
    """Put each node's mix of drive and expectation in ``out``, and return the first node with the highest."""
    best = _rank(-np.inf)
    for node in range(len(out)):
        value = share * drive[node] + link_share * (links[node] * link_scale[node])
        out[node] = value
        best = max(best, _rank(value))
    winner = 0
    while _rank(out[winner]) != best:
        winner += 1
    return winner


@kernel
def _neighbours(winner: int, side: int, radius: float, nodes: np.ndarray, pulls: np.ndarray) -> int:
    """List the nodes around the winner with their Gaussian weights, and return how many there are."""
    limit = CUT_OFF * radius
    reach, row, column, count = int(limit), winner // side, winner % side, 0
    for y in range(max(0, row - reach), min(side, row + reach + 1)):
        for x in range(max(0, column - reach), min(side, column + reach + 1)):
            squared = (y - row) ** 2 + (x - column) ** 2
            if squared <= limit * limit:
                nodes[count] = y * side + x
                pulls[count] = math.exp(-squared / (2 * radius * radius))
                count += 1
    return count


@inlined
def _pull_towards(weights: np.ndarray, closeness: np.ndarray, node: int, symbol: int, rate: float) -> None:
    own = weights[node, symbol] + rate * (1 - weights[node, symbol])
    weights[node, symbol] = 0.0
    others = 0.0
    for k in range(weights.shape[1]):
        weight = weights[node, k] * (1 - rate) if weights[node, k] > NEGLIGIBLE else 0.0
        weights[node, k] = weight
        others += weight * weight
    weights[node, symbol] = own
    for k in range(weights.shape[1]):
        closeness[k, node] = 1 - math.sqrt(max(others + own * own + 1 - 2 * weights[node, k], 0.0) / 2)
    closeness[symbol, node] = 1 - math.sqrt((others + (1 - own) ** 2) / 2)


@kernel
def _settle(links: np.ndarray, from_scale: np.ndarray, to_scale: np.ndarray) -> None:
    """Fold the pending decay into the links."""
    for source in range(len(links)):
        scale = from_scale[source]
        for target in range(len(links)):
            link = links[source, target] * scale * to_scale[target]
            links[source, target] = link if link > NEGLIGIBLE else 0.0
    for node in range(len(links)):
        from_scale[node] = to_scale[node] = 1.0


@kernel
def train(
    weights: np.ndarray,
    closeness: np.ndarray,
    links: np.ndarray,
    symbols: np.ndarray,
    offsets: np.ndarray,
    order: np.ndarray,
    input_share: float,
    input_rate: float,
    input_radius: float,
    link_rate: float,
    link_radius: float,
    forgetting: float,
) -> None:
    """Present the words in ``order``.

    A step weakens a whole row and whole columns of links. That decay is kept as one factor for each, so that
    the true link is ``links[p, i] * from_scale[p] * to_scale[i]`` until ``_settle``.
    """
    size = len(links)
    side = round(math.sqrt(size))
    from_scale, to_scale, activation, pulls = np.ones(size), np.ones(size), np.empty(size), np.empty(size)
    nodes = np.empty(size, np.int64)
    for word in order:
        previous = 0
        for position in range(offsets[word], offsets[word + 1]):
            symbol, follows = symbols[position], position > offsets[word]
            scale = from_scale[previous]
            link_share = (1 - input_share) * scale if follows else 0.0
            winner = _compete(closeness[symbol], input_share, links[previous], to_scale, link_share, activation)
            for n in range(_neighbours(winner, side, input_radius, nodes, pulls)):
                _pull_towards(weights, closeness, nodes[n], symbol, input_rate * pulls[n])
            if follows:
                from_scale[previous] *= 1 - forgetting * link_rate
                smallest = from_scale[previous]
                for n in range(_neighbours(winner, side, link_radius, nodes, pulls)):
                    node, rate = nodes[n], link_rate * pulls[n]
                    link = links[previous, node] * scale * to_scale[node]
                    to_scale[node] *= 1 - rate
                    links[previous, node] = (link + rate * (1 - link)) / (from_scale[previous] * to_scale[node])
                    smallest = min(smallest, to_scale[node])
                links[previous, previous] = 0.0
                if smallest < NEGLIGIBLE:
                    _settle(links, from_scale, to_scale)
            previous = winner
    _settle(links, from_scale, to_scale)


@kernel
def integrate(
    closeness: np.ndarray, links: np.ndarray, word: np.ndarray, input_share: float, pattern: np.ndarray
) -> tuple[int, float]:
    """Fill in a word's integrated activation pattern. Return its start node and its winners' mean activation."""
    unscaled, activation = np.ones(len(links)), np.empty(len(links))
    start = _compete(closeness[word[0]], input_share, links[0], unscaled, 0.0, activation)
    for node in range(len(pattern)):
        pattern[node] = 0.0
    winner, total = start, 0.0
    for position in range(1, len(word)):
        winner = _compete(closeness[word[position]], input_share, links[winner], unscaled, 1 - input_share, activation)
        peak = activation[winner]
        total += peak
        if peak > 0:
            for node in range(len(pattern)):
                pattern[node] = max(pattern[node], activation[node] / peak)
    return start, total / (len(word) - 1)


@kernel
def recall(
    closeness: np.ndarray,
    links: np.ndarray,
    labels: np.ndarray,
    symbols: np.ndarray,
    offsets: np.ndarray,
    thresholds: np.ndarray,
    input_share: float,
    trace_share: float,
) -> tuple[np.ndarray, np.ndarray]:
    """For each word, the index of the lowest threshold at which it is recalled, and its activation strength."""
    words, size = len(offsets) - 1, len(links)
    levels, strengths = np.full(words, NOT_RECALLED), np.empty(words)
    unscaled, pattern, support = np.ones(size), np.empty(size), np.empty(size)
    for index in range(words):
        word = symbols[offsets[index] : offsets[index + 1]]
        start, strengths[index] = integrate(closeness, links, word, input_share, pattern)
        weakest = -1.0
        for level in range(len(thresholds)):
            threshold = thresholds[level]
            if threshold <= weakest:
                continue  # The filter removes no node of the last path, which would fail again.
            for node in range(size):
                pattern[node] = pattern[node] if pattern[node] >= threshold else -np.inf
            winner, position, weakest = start, 1, np.inf
            while position < len(word):
                winner = _compete(pattern, trace_share, links[winner], unscaled, 1 - trace_share, support)
                weakest = min(weakest, pattern[winner])
                if labels[winner] != word[position] or weakest < threshold:
                    break
                position += 1
            if position == len(word):
                levels[index] = level
                break
    return levels, strengths
