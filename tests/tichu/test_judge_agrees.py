"""The judge against a real table. `-s` prints how many positions of each kind were asked."""

from collections import Counter

from hanpan.core.fields import Fields
from hanpan.judge import judge
from tests.support.disputes import disputes


def test_the_judge_rules_as_the_table_did():
    counts = Counter()
    for dispute in disputes():
        counts[dispute["kind"]] += 1
        trick = [
            " ".join(cards).replace("phoenix", f"phoenix={rank}" if rank else "phoenix")
            for cards, rank in dispute["trick"]
        ]
        # The judge is told the whole trick, so it can see for itself whether this trick has met the wish.
        met_here = any(
            getattr(card, "rank", 0) == dispute["wished"] and "mahjong" not in cards
            for cards, _ in dispute["trick"]
            for card in cards
        )
        wish = dispute["wished"] if dispute["open"] or met_here else None
        position = {"game": "tichu", "hand": list(dispute["hand"]), "trick": trick, "wish": wish}

        answer = judge(Fields(position | {"play": "pass"}), "en")
        found = [answer["legal"], *(name in answer for name in ("meets_wish", "must_bomb", "bomb_instead"))]
        assert found == [
            dispute[name] for name in ("may_pass", "must_meet", "must_bomb", "may_bomb_instead")
        ], dispute
        for cards, legal in dispute["tries"]:
            assert judge(Fields(position | {"play": list(cards)}), "ko")["legal"] == legal, (cards, dispute)
        for cards, legal in dispute["other_tries"]:
            question = position | {"hand": list(dispute["other_hand"]), "play": list(cards), "on_turn": False}
            assert judge(Fields(question), "en")["legal"] == legal, (cards, dispute)
    print(counts.total(), dict(counts))
    assert counts.total() > 2500
    assert len(counts) >= 15
