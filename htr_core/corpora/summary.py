"""Whether joining the corpora is likely to help, and why, judged without training anything."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from htr_core.corpora.duplicates import MUCH_OVERLAP
from htr_core.corpora.pairs import Pair, SharedWords
from htr_core.corpora.profiles import Profile
from htr_core.wording import count

# Rules of thumb. Parts of one corpus reach a ratio of 1.1 and an overlap of 0.8.
_UNEVEN_RATIO = 1.25
_LOW_OVERLAP = 0.6
_LITTLE_NEW = 0.1  # of a corpus's distinct words


def summarise(profiles: Sequence[Profile], pairs: Sequence[Pair]) -> list[str]:
    between = {(pair.source, pair.target): pair for pair in pairs}
    lines = [] if pairs else ["Whether joining helps takes a second corpus to tell."]
    for first, second in combinations(profiles, 2):
        # The smaller corpus has more to gain, and to lose.
        small, large = sorted((first, second), key=lambda each: (each.events, each.tokens))
        there, back = between[large.name, small.name], between[small.name, large.name]
        lines.append(" ".join(_verdict(large, small, there, back)))
        lines += _overlap(there)
    for each in profiles:
        lines += _repeats(each)
    return lines


def _verdict(large: Profile, small: Profile, there: Pair, back: Pair) -> Iterator[str]:
    both = f"“{large.name}” and “{small.name}”"
    if not small.tokens:
        yield f"Joining {both} cannot help: “{small.name}” is empty."
        return
    shared = there.marking.get("all")
    if not small.events:
        lacking = f"“{small.name}” has no" if large.events else "neither has"
        yield f"Joining {both} cannot help as they stand: {lacking} annotated events."
    elif not shared:
        yield (
            f"Whether joining {both} helps cannot be told: the words that they have in common "
            "hold too few events to compare how they are annotated."
        )
    elif differences := list(_differences(large, small, there.marking)):
        yield f"Joining {both} is unlikely to help: they are annotated differently."
        yield from differences
    elif back.oov_rate is not None and back.oov_rate < _LITTLE_NEW:
        yield f"Joining {both} is likely to change little: text and annotation are alike."
    else:
        yield (
            f"Joining {both} is likely to help “{small.name}”: they mark the words that both "
            f"use alike ({shared.overlap:.0%} overlap), and “{large.name}” brings "
            f"{count(large.events, 'event')} to its {small.events:,}."
        )
    if there.oov_rate is not None and back.oov_rate is not None:
        yield (
            f"{there.oov_rate:.0%} of the vocabulary of “{small.name}” is new to “{large.name}”, "
            f"and {back.oov_rate:.0%} the other way round."
        )
    if small.events and not large.by_type.keys() & small.by_type.keys():
        yield "No event type has the same name in both, so their types would need mapping."


def _differences(large: Profile, small: Profile, marking: dict[str, SharedWords]) -> Iterator[str]:
    overall = marking["all"]
    if _ratio(overall) >= _UNEVEN_RATIO:
        parts = [part for part in ("verb", "noun") if part in marking]
        part = max(parts, key=lambda each: _ratio(marking[each]), default="all")
        yield (
            f"Of the {'word' if part == 'all' else part}s that both use, “{large.name}” marks "
            f"{marking[part].source_marked:.0%} as events and “{small.name}” "
            f"{marking[part].target_marked:.0%}."
        )
    elif overall.overlap < _LOW_OVERLAP:
        yield f"They mark different words as events ({overall.overlap:.0%} overlap)."


def _ratio(shared: SharedWords) -> float:
    low, high = sorted((shared.source_marked, shared.target_marked))
    return high / low if low else float("inf")


def _overlap(pair: Pair) -> Iterator[str]:
    if pair.seen_sentences:
        much = pair.seen_sentences >= MUCH_OVERLAP * pair.target_sentences
        names = f"“{pair.target}”", f"“{pair.source}”"
        yield (
            f"{pair.sentence(*names)}. That {'' if much else 'slightly '}inflates how alike they "
            "look, and any score from training on one and testing on the other."
        )


def _repeats(profile: Profile) -> Iterator[str]:
    for each in profile.split_overlap:
        if each.seen_sentences:
            parts = f"The {each.target} part of “{profile.name}”", f"the {each.source} part"
            yield f"{each.sentence(*parts)}, which inflates scores on it."
    if profile.repeats_much:
        yield (
            f"In “{profile.name}”, {profile.repeated_sentences:,} of "
            f"{count(profile.sentences, 'sentence')} are repeats, which makes it look larger and "
            "more consistent than it is."
        )
