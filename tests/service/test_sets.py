"""Sets of deals: their tables, their links, challenges, and what earlier releases stored."""

import json
from dataclasses import replace
from datetime import date, timedelta
from importlib import import_module
from itertools import count
from pathlib import Path

import pytest

from hanpan import Record
from hanpan.coach.game_coach import written
from hanpan.games import GAMES
from hanpan.service.replays import stored_record
from hanpan.service.sets import attempts, codes, finding
from hanpan.service.sets.par import play_par
from hanpan.service.sets.terms import Terms
from hanpan.table.log import move_entries
from hanpan.table.setup import Chair, Settings, Setup, hashed
from hanpan.tichu import CallTichu
from tests.support.loops import running
from tests.support.sets import Person, Site, as_level, set_of

SAMPLES = Path(__file__).parents[1] / "samples"
TICHU, PARADE = GAMES["tichu"], GAMES["parade"]
CASUAL = as_level("casual")


@pytest.fixture
def new_site(monkeypatch):
    seeds, sites = count(), []
    monkeypatch.setattr(finding, "new_seed", lambda _: f"seed {next(seeds)}")
    with running() as run:
        yield lambda **how: sites.append(Site(run, **how)) or sites[-1]


@pytest.fixture
def together(new_site):
    """Mina, Bo and Cy on one server."""
    site = new_site(public=True)
    return [Person(site, name) for name in ("Mina", "Bo", "Cy")]


@pytest.fixture
def apart(new_site):
    """The same three, each with only a browser."""
    return [Person(new_site(), name) for name in ("Mina", "Bo", "Cy")]


def new_set(person, game="parade", deals=2, **more):
    return person.ask("/sets", {"game": game, "deals": deals, **more})["id"]


def upgrade(monkeypatch, spec=PARADE):
    monkeypatch.setattr(spec, "weights", lambda: "0b0b0b0b")


def another_move_at(place):
    def choose(question, made):
        best = question._replace(for_person=False).answer()
        return next(each for each in question.legal if each != best) if made == place else None

    return choose


@pytest.mark.parametrize("game", GAMES)
def test_a_game_names_all_the_weights_that_it_ships(game):
    folder = Path(import_module(f"hanpan.{game}").__file__).parent
    assert set(GAMES[game].weights_files) == set(folder.rglob("*.safetensors"))


def test_par_is_repeatable_and_its_opening_leaves_the_first_move_to_the_seat():
    par = play_par(set_of(TICHU, seat=2), 1)
    assert par == play_par(set_of(TICHU, seat=2), 1)
    assert Record(TICHU.game, 4, moves=par.opening).replay().waiting == (2,)


@pytest.mark.parametrize("game", GAMES)
def test_everybody_meets_the_same_cards_and_bots_and_strong_scores_par(together, game):
    mina, bo, _ = together
    id = new_set(mina, game, bots="beginner")
    first, second = ([each.play(id).state.view(0) for _ in range(2)] for each in (mina, bo))
    assert first == second
    assert first[0] != first[1]
    [table] = mina.ask(f"/sets/{id}")["tables"]
    assert [(row["place"], row["total"]) for row in table["rows"]] == [(1, 0), (1, 0)]
    assert [cell["score"] for cell in table["rows"][0]["cells"]] == table["pars"]
    assert (mina.difference(id, "Bo", 2)["kind"], mina.begin(id)) == ("same", "set_finished")


def test_a_deals_scores_show_once_it_is_finished_and_an_unfinished_deal_gains_nothing(together):
    mina, bo, cy = together
    id = new_set(mina)
    scores = [bo.play(id, as_level("random")).state.points[0][0] for _ in range(2)]
    assert cy.tables(id) == [[("Bo", None, [None, None])]]
    assert cy.ask(f"/sets/{id}")["tables"][0]["pars"] == [None, None]
    par = mina.play(id).state.points[0][0]
    assert mina.begin(id) == mina.begin(id)
    assert par < scores[0]
    assert mina.tables(id) == [[("Mina", 1, [par, None]), ("Bo", 2, [scores[0], None])]]
    assert bo.tables(id) == [[("Bo", 1, scores), ("Mina", 2, [par, None])]]
    assert [cell["finished"] for cell in bo.row(id, "Mina")["cells"]] == [True, False]
    assert [cell["best"] for cell in bo.row(id, "Mina")["cells"]] == [True, False]
    assert bo.row(id)["cells"][0]["ahead"] == par - scores[0]
    assert mina.difference(id, "Bo", 2) == bo.difference(id, "Mina", 2) == "deal_not_finished"


def test_the_next_deal_begins_although_the_last_ones_summary_is_behind(together):
    mina = together[0]
    id, listings = new_set(mina), mina.site.database.listings
    first = mina.begin(id)
    before = listings[first]
    score = mina.finish(first).state.points[0][0]
    listings[first] = before
    assert mina.begin(id) != first
    assert mina.tables(id) == [[("Mina", 1, [score, None])]]


def test_a_note_on_an_attempt_is_no_set(together):
    mina = together[0]
    id = new_set(mina)
    mina.begin(id)
    notes = [each for _, each in mina.site.database.texts if each != id]
    assert [mina.ask(f"/sets/{each}") for each in notes] == ["no_such_set"] * 2


def test_players_have_names_that_tell_them_apart_and_a_set_has_a_limit(together, monkeypatch):
    mina, bo, cy = together
    id = new_set(mina)
    assert mina.begin(id, name=" \u202e ") == "set_needs_name"
    mina.play(id)
    mina.begin(id, name="Somebody else")
    bo.begin(id, name="MINA")
    rows = cy.ask(f"/sets/{id}")["tables"][0]["rows"]
    assert sorted(row["name"] for row in rows) == ["MINA", "Mina"]
    assert sorted(row["number"] for row in rows) == [1, 2]
    monkeypatch.setattr(attempts, "most_players", lambda _: 2)
    assert cy.begin(id) == "set_full"
    assert mina.ask("/sets", {"game": "parade", "deals": 13}) == "bad_message"


def test_an_upgrade_in_the_middle_of_a_set_ranks_nobody_against_other_bots(together, monkeypatch):
    mina, bo, cy = together
    id, before = new_set(mina), PARADE.weights()
    for each in (mina, mina, bo):
        each.play(id)
    open_table = cy.begin(id)
    upgrade(monkeypatch)
    bo.play(id)
    cy.finish(open_table)
    info = bo.ask(f"/sets/{id}")
    assert (info["weights"], info["weights_here"]) == (before, "0b0b0b0b")
    assert [
        (table["weights"], [(row["name"], row["place"], row["counted"]) for row in table["rows"]])
        for table in info["tables"]
    ] == [
        ("0b0b0b0b", [("Bo", 1, 1)]),
        (before, [("Mina", 1, 2), ("Bo", 2, 1)]),
        ("", [("Cy", None, 0)]),
    ]
    assert [[par is not None for par in table["pars"]] for table in info["tables"]] == [
        [False, True],
        [True, True],
        [False, False],
    ]


@pytest.mark.parametrize(("game", "place"), [("parade", 3), ("tichu", 1)])
def test_the_first_difference_is_at_the_players_own_position(together, game, place):
    mina, bo, _ = together
    id = new_set(mina, game, 1)
    tables = mina.play(id), bo.play(id, another_move_at(place))
    logs = [mina.site.database.logs[table.id] for table in tables]
    own, other = (table.recorder(log)().moves for table, log in zip(tables, logs, strict=True))
    seq = next(seq for seq, (a, b) in enumerate(zip(own, other, strict=False)) if a != b)
    found = mina.difference(id, "Bo")
    assert (found["kind"], found["seq"]) == ("move", seq)
    assert [found[side]["action"] for side in ("own", "other")] == json.loads(
        json.dumps([written(own[seq].action), written(other[seq].action)])
    )
    assert bo.difference(id, "Mina")["other"] == found["own"]


def test_a_move_out_of_turn_is_a_difference_for_both(together):
    mina, bo, _ = together
    id = new_set(mina, "tichu", 1)

    def never_calls(question, _):
        return question._replace(for_person=True).answer()

    first = mina.play(id, never_calls)
    moves = first.recorder(mina.site.database.logs[first.id])().moves
    # Bo plays alike, but calls while the others have yet to exchange, or before the first lead.
    seq = 1 + next(seq for seq, move in enumerate(moves) if move.seat == 0 and move.action.do == "exchange")
    table = bo.begin(id)
    own_log = bo.site.database.logs[table]
    own_log += move_entries(
        [*moves[len(own_log) - 1 : seq], moves[0]._replace(seat=0, action=CallTichu())], 0
    )
    bo.finish(table)
    mine, theirs = mina.difference(id, "Bo"), bo.difference(id, "Mina")
    assert mine["other"]["action"] == theirs["own"]["action"] == {"do": "call_tichu"}
    assert theirs["seq"] == seq
    assert mine["seq"] is None or moves[mine["seq"]].seat == 0
    assert theirs["other"]["action"]["do"] in ("wait", "play")


@pytest.mark.parametrize("game", GAMES)
def test_links_bring_three_browsers_to_the_same_table(apart, game):
    mina, bo, cy = apart
    id = new_set(mina, game, title="목요일")
    for person, choose in zip(apart, (None, CASUAL, as_level("beginner")), strict=True):
        for _ in range(2):
            person.play(id, choose)
    assert len(id) + len(mina.link(id)) < 900
    bo.open(id, mina.link(id))
    cy.open(id, bo.link(id))
    assert cy.difference(id, "Mina")["kind"] == "unknown"
    for person in (*apart, *apart):
        for other in apart:
            person.open(id, other.link(id))
    assert mina.tables(id) == bo.tables(id) == cy.tables(id)
    assert sorted(name for name, *_ in mina.tables(id)[0]) == ["Bo", "Cy", "Mina"]
    assert [each.row(id, "Bo")["mine"] for each in apart] == [False, True, False]
    assert cy.difference(id, "Mina")["other"] == mina.difference(id, "Cy")["own"] is not None


def test_a_link_from_a_site_with_other_weights_has_its_own_table(apart, monkeypatch):
    mina, bo, _ = apart
    id = new_set(mina, deals=1)
    mina.play(id)
    upgrade(monkeypatch)
    bo.open(id, mina.link(id))
    bo.play(id)
    assert [[(name, place) for name, place, _ in rows] for rows in bo.tables(id)] == [
        [("Bo", 1)],
        [("Mina", 1)],
    ]


def test_a_damaged_link_is_refused_whole_and_a_server_takes_no_results(apart, together):
    mina, bo, _ = apart
    id, other = new_set(mina), new_set(mina)
    mina.play(id)
    code = mina.link(id)
    sent = json.loads(codes.unpack(code))

    def with_result(**changed):
        return codes.pack(sent | {"results": [sent["results"][0] | changed]})

    changes = [{"deal": 3}, {"score": "1"}, {"score": None}, {"name": "x" * 21}, {"entrant": "../"}]
    for damaged in (
        code[:-1],
        code[1:],
        code.lower(),
        "0",
        codes.pack([]),
        *(with_result(**it) for it in changes),
    ):
        assert bo.open(id, damaged) == "results_damaged"
    assert bo.open(other, code) == "results_damaged"
    assert bo.tables(id) == []

    terms = json.loads(codes.unpack(id[2:]))
    wrong = [
        {"seat": 9},
        {"game": "go"},
        {"deals": 99},
        {"levels": ["a:B"] * 4},
        {"dealt": {"do": "x"}},
        {"version": 3},
    ]
    for damaged in (
        id[:-1],
        id + "1",
        "my",
        f"{id}-2027-13-01",
        *(f"my{codes.pack(terms | it)}" for it in wrong),
    ):
        assert bo.ask(f"/sets/{damaged}") == "set_damaged"

    bo.open(id, with_result(name="\u202eMi\nna", moves=[{"do": "play", "card": ["x"], "at": {}}]))
    bo.play(id)
    assert bo.difference(id, "Mina")["kind"] == "bots"

    shared = new_set(together[0])
    assert together[0].open(shared, codes.pack(sent | {"set": hashed(shared)[:6]}))["tables"] == []


def test_a_weekly_set_has_new_deals_each_monday_and_a_past_week_shows_its_results(together, monkeypatch):
    mina, bo, cy = together
    weekly = new_set(mina, deals=1, weekly_at=540)
    week = mina.ask(f"/sets/{weekly}")
    monday = date.fromisoformat(week["day"])
    assert (monday.weekday(), week["id"]) == (0, f"{weekly}-{monday}")
    played, open_table = mina.play(weekly, member="a1"), bo.begin(weekly)
    assert mina.ask(f"/sets/{weekly}-{monday + timedelta(7)}") == "no_such_set"

    monkeypatch.setattr(Terms, "present_day", lambda _: monday + timedelta(14))
    present, past = cy.ask(f"/sets/{weekly}/weeks")
    assert (present["tables"], present["closed"], past["id"], past["closed"]) == ([], False, week["id"], True)
    assert (past["tables"][0]["rows"][0]["member"], past["tables"][0]["rows"][0]["total"]) == ("a1", 0)
    assert (cy.begin(week["id"]), bo.begin(week["id"])) == ("set_closed", open_table)
    assert bo.tables(week["id"]) == cy.tables(week["id"])
    assert mina.play(weekly).state.view(0) != played.state.view(0)


def own_game(person, spec=PARADE, bots="beginner", **how):
    id = person.ask("/tables", {"game": spec.name, "bots": bots})["id"]
    person.finish(id, CASUAL, **how)
    return id


def game_of_two(*people):
    site = people[0].site
    alone = site.run(site.host.tables.get(own_game(people[0]))).table.setup
    chairs = (*(Chair(player=each.player, name=each.name) for each in people), *alone.chairs[2:])
    return people[0].finish(site.run(site.host.tables.create(replace(alone, chairs=chairs))).table.id).id


def challenge(person, table, round=1, seat=0):
    return person.ask(f"/reviews/{table}/{round}/{seat}/challenge", {"name": person.name})


@pytest.mark.parametrize("hinted", [False, True])
def test_a_challenge_gives_the_friend_the_senders_bots_and_hints(together, hinted):
    mina, bo, _ = together
    table = own_game(mina, hinted=hinted)
    sent = challenge(mina, table)
    assert (sent["knows_cards"], sent["next"], challenge(mina, table)) == (True, None, sent)
    assert table not in json.dumps(bo.ask(f"/sets/{sent['id']}"))
    attempt = bo.begin(sent["id"])
    assert (bo.ask(f"/tables/{attempt}/analysis", {}) != "hints_off") == hinted
    assert [chair.level for chair in bo.finish(attempt).setup.chairs] == [None, *["beginner"] * 3]
    [rows] = bo.tables(sent["id"])
    assert ({name for name, *_ in rows}, rows[0][1], mina.tables(sent["id"])) == ({"Mina", "Bo"}, 1, [rows])
    assert challenge(bo, attempt)["id"] == sent["id"]


def test_no_winner_is_named_against_a_round_that_was_played_under_other_conditions(together, monkeypatch):
    mina, bo, cy = together
    match, before_upgrade = own_game(mina, TICHU, rounds=2), own_game(mina)
    sets = [challenge(mina, match, round=2)["id"], challenge(mina, game_of_two(mina, cy))["id"]]
    upgrade(monkeypatch)
    sets.append(challenge(mina, before_upgrade)["id"])
    for id in sets:
        bo.play(id)
        assert [[(name, place) for name, place, _ in rows] for rows in bo.tables(id)] == [
            [("Bo", 1)],
            [("Mina", None)],
        ]


def test_a_challenge_from_a_bots_seat_credits_nobody_and_does_not_rank_who_saw_it(together):
    mina, bo, _ = together
    id = challenge(mina, own_game(mina), seat=1)["id"]
    assert mina.tables(id) == []
    score = bo.play(id).state.points[0][1]
    assert mina.tables(id) == [[("Bo", 1, [score])]]
    mina.play(id)
    assert mina.row(id)["place"] is None


def test_who_sat_at_a_challenges_table_is_not_ranked_with_those_who_have_not_seen_its_cards(together):
    mina, bo, cy = together
    id = challenge(mina, game_of_two(mina, cy))["id"]
    assert [each.ask(f"/sets/{id}")["knows_cards"] for each in together] == [True, False, True]
    for friend in (bo, cy):
        friend.play(id)
    assert [cy.row(id, name)["place"] for name in ("Mina", "Bo", "Cy")] == [None, 1, None]
    assert [each.row(id, "Mina")["mine"] for each in together] == [True, False, False]


@pytest.mark.parametrize("people", ["together", "apart"])
@pytest.mark.parametrize(
    "asked",
    [
        {"hand": "3r 9g 9b Ks dragon", "trick": ["7r 7g"], "counts": [2, 3, 4]},
        {"hand": "3r 5g 5b 8s 9g 9b Qr dragon", "phase": "grand"},
        {"hand": "2r 3r 5g 5b 6s 8s 9g 9b Tg Jb Qr Ks Ab dragon", "phase": "exchange"},
    ],
)
def test_a_challenge_from_a_typed_position_begins_at_its_match_score(request, people, asked):
    mina, bo, _ = request.getfixturevalue(people)
    table = mina.ask("/play-out/tichu", {"asked": asked | {"score": [900, 400]}})["id"]
    own = mina.finish(table).state
    id = challenge(mina, table)["id"]
    if people == "apart":
        bo.open(id, mina.link(id))
    for name, state in [("Mina", own), ("Bo", bo.play(id).state)]:
        us, them, *_ = state.points[0]
        assert state.totals == (900 + us, 400 + them)
        assert bo.row(id, name)["cells"][0]["score"] == us - them


def test_a_game_with_a_move_taken_back_cannot_become_a_challenge(together):
    mina = together[0]
    table = mina.finish(own_game(mina))
    practice = mina.site.run(mina.site.host.tables.create(replace(table.setup, taken_back=1))).table.id
    mina.finish(practice)
    assert challenge(mina, practice) == "practice_game"


def test_two_friends_answer_a_challenge_by_link_under_their_names(apart):
    mina, bo, cy = apart
    id = challenge(mina, own_game(mina, bots="strong"))["id"]
    for friend in (bo, cy):
        friend.open(id, mina.link(id))
        assert friend.row(id, "Mina")["cells"][0]["score"] is None
        friend.play(id)
        mina.open(id, friend.link(id))
    [rows] = mina.tables(id)
    assert sorted(name for name, place, _ in rows if place) == ["Bo", "Cy", "Mina"]
    assert bo.difference(id, "Mina")["other"] == mina.difference(id, "Bo")["own"] is not None


def test_a_stored_deal_of_version_1_keeps_its_results_and_its_par_and_ranks_only_new_ones(together):
    mina, bo, cy = together
    text, site = (SAMPLES / "deal-1.json").read_text("utf-8"), mina.site
    stored = json.loads(text)
    opening, table = stored_record(stored["opening"]), "my" + hashed(f"id {stored['seed']} {bo.player}")[:16]
    chairs = [Chair(level="strong")] * 2
    chairs[stored["seat"]] = Chair(player=bo.player, name="Bo")
    setup = Setup(
        game="parade",
        options=opening.options,
        settings=Settings(),
        chairs=tuple(chairs),
        host=bo.player,
        started=True,
        last_round=1,
        seed=stored["seed"],
        occasion={"kind": "deal", "deal": "id"},
    )
    site.run(site.host.tables.create(setup, move_entries(opening.moves, 0), table))
    notes = {"id": text, "id attempt 0": table, f"id sender {hashed(mina.player)[:16]}": "own"}
    site.database.texts |= {("deals", id): body for id, body in notes.items()}

    assert bo.begin("id") == table
    old, new = (each.state.points[0][stored["seat"]] for each in (bo.finish(table, CASUAL), cy.play("id")))
    assert mina.tables("id") == [
        [("Cy", 1, [new])],
        [("민수", None, [stored["challenger_result"]]), ("Bo", None, [old])],
    ]
    assert (mina.row("id", "민수")["mine"], bo.row("id")["total"], cy.row("id")["total"]) == (
        True,
        21 - old,
        0,
    )


def test_a_challenge_link_of_version_1_is_still_played(apart):
    stored = json.loads((SAMPLES / "browser-games-1.json").read_text("utf-8"))
    bo, id = apart[1], "my" + stored["challenge"]
    assert bo.row(id, "민수")["original"]
    table = bo.site.run(bo.site.host.tables.get(bo.begin(id))).table
    assert sorted(table.state.view(0).hand) == stored["hand"]


@pytest.mark.parametrize("game", GAMES)
def test_a_link_of_version_2_has_the_same_cards_and_results(apart, game):
    sample, bo = json.loads((SAMPLES / "set-links-2.json").read_text("utf-8"))[game], apart[1]
    info = bo.open(sample["id"], sample["results"])
    assert (info["title"], info["deals"]) == ("목요일", 2)
    tables = [bo.play(sample["id"]) for _ in range(2)]
    logs = bo.site.database.logs
    assert [json.loads(logs[table.id][1])["move"] for table in tables] == sample["deals"]
    assert [cell["score"] for cell in bo.row(sample["id"], "민수")["cells"]] == sample["scores"]
    assert bo.difference(sample["id"], "민수")["kind"] in ("move", "bots")
