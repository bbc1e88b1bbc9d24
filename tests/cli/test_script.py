import re

import pytest

# A host who explains something to guests speaks more slowly than a newsreader.
WORDS_A_MINUTE = 150
SYLLABLES_A_MINUTE = 270


def minutes_aloud(script, lang):
    """Lines in brackets are not read. A digit or a Latin letter counts as one Korean syllable."""
    spoken = " ".join(line for line in script.splitlines()[1:] if not line.startswith("["))
    if lang == "ko":
        return len(re.findall(r"[가-힣0-9A-Z]", spoken)) / SYLLABLES_A_MINUTE
    return len(spoken.split()) / WORDS_A_MINUTE


@pytest.mark.parametrize("lang", ["en", "ko"])
@pytest.mark.parametrize("minutes", [3, 10])
@pytest.mark.parametrize("game", ["tichu", "parade"])
def test_a_script_takes_as_long_as_it_says(hanpan, game, minutes, lang):
    code, out, err = hanpan("script", game, "--minutes", minutes, "--lang", lang)
    assert (code, err) == (0, "")
    assert minutes_aloud(out, lang) == pytest.approx(minutes, rel=0.1)
    assert "*" not in out


def test_the_short_form_is_the_default_and_names_the_cards_to_show(hanpan):
    out = hanpan("script", "Tichu").out
    assert out.startswith("Tichu in 3 minutes\n")
    assert "[Show: Mah Jong, Dog, Phoenix, Dragon]" in out
    assert "you yourself must be first" in out


def test_a_game_may_be_named_in_korean(hanpan):
    assert hanpan("script", "퍼레이드", "--lang", "ko").out.startswith("퍼레이드 3분 설명\n")


@pytest.mark.parametrize(
    ("arguments", "cause"), [(["chess"], "no game “chess”"), (["tichu", "--minutes", "5"], "3 or 10, not 5")]
)
def test_what_has_no_script_is_refused(hanpan, arguments, cause):
    code, out, err = hanpan("script", *arguments)
    assert (code, out) == (2, "")
    assert cause in err
