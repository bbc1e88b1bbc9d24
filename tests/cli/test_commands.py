"""What all commands share."""

import re

import pytest

from hanpan.cli.dispatch import COMMANDS


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_explains_itself_in_both_languages(hanpan, command):
    english, korean = (hanpan(command, "--help", "--lang", lang) for lang in ("en", "ko"))
    assert (english.code, korean.code) == (0, 0)
    assert f"Usage: hanpan {command}" in english.out
    assert f"사용법: hanpan {command}" in korean.out
    assert not re.search(r"Options:|Show this|\[default", korean.out)
    assert command in hanpan().out


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["deal"], "There is no command “deal”"),
        (["replay"], "Missing argument"),
        (["replay", "--lang=ko"], "값이 필요해요"),
        (["--lang", "ko", "replay", "x", "--jsno"], "--jsno 옵션은 없거나"),
        (["serve", "--port", "lots", "--lang", "ko"], "--port 값이 올바르지 않아요"),
        (["judge", "--lang", "fr"], "--lang takes ko or en"),
        (["bench", "engine", "--seconds", "nan"], "--seconds"),
        (["bench", "server", "--processes", "2"], "need PostgreSQL"),
    ],
)
def test_a_call_that_cannot_be_read_is_exit_2(hanpan, arguments, words):
    outcome = hanpan(*arguments)
    assert (outcome.code, outcome.out) == (2, "")
    assert words in outcome.err


def test_the_systems_language_is_the_default(hanpan, monkeypatch):
    monkeypatch.delenv("HANPAN_LANG")
    monkeypatch.setenv("LC_ALL", "ko_KR.UTF-8")
    assert "페어" in hanpan("judge", "tichu", "5 5").out
