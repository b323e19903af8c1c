from collections import Counter
from itertools import pairwise

import numpy as np
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from verbarium.cues.spread import count_in_stretch, spread_over

NGRAMS, LEXEME, TENSES = range(4), 4, [5, 6]
event = st.fixed_dictionaries(
    {
        "document": st.integers(0, 6),
        "part": st.sampled_from([0, 0, 2]),
        "ngrams": st.lists(st.sampled_from(NGRAMS), unique=True),
        "lexeme": st.sampled_from([-1, LEXEME]),
        "label": st.integers(0, 1),
    }
)
SCHEMA = pa.schema(
    {
        "document": pa.int64(),
        "part": pa.int8(),
        "ngrams": pa.list_(pa.int32()),
        "lexeme": pa.int32(),
        "label": pa.int8(),
    }
)


@given(st.lists(event, min_size=1, max_size=40), st.sets(st.integers(1, 39), max_size=5))
def test_spread_equals_a_plain_count_wherever_the_events_are_cut(events, cuts):
    events.sort(key=lambda each: each["document"])
    bounds = [0, *sorted(cut for cut in cuts if cut < len(events)), len(events)]
    counted = (count_in_stretch(pa.Table.from_pylist(events[a:b], SCHEMA), 7, [TENSES]) for a, b in pairwise(bounds))
    spread = spread_over(({name: pa.array(array) for name, array in each.items()} for each in counted), 7)

    training = [each for each in events if each["part"] == 0]
    by_cue = [
        Counter(
            each["document"] for each in training if cue in (*each["ngrams"], each["lexeme"], TENSES[each["label"]], 7)
        )
        for cue in range(8)
    ]
    shares = [max(each.values(), default=0) / max(each.total(), 1) for each in by_cue]
    assert spread.documents.tolist() == list(map(len, by_cue[:7]))
    assert np.append(spread.top_document_share, spread.largest_document_share) == pytest.approx(shares)
