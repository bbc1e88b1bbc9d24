## Tables

refusal-no_such_table = There is no such table. Check the link.
refusal-bad_code = A table code is six digits.
refusal-no_such_code = No table has that code. Check the digits; a code ends with its game.
refusal-not_seated = You are watching this table, and have no seat.
refusal-not_started = The game has not started yet.
refusal-already_started = The game has already started. You can watch it.
refusal-not_over = That is possible once the game is over.
refusal-no_such_round =
    { $rounds ->
        [0] No round was played to its end, so there is nothing to look at.
        [one] Only round 1 was played to its end.
       *[other] The finished rounds are 1 to { $rounds }.
    }
refusal-stale_move = The table changed before your move arrived. Take another look.
refusal-host_only = Only the host can do that.
refusal-no_such_own_bot = This server does not offer a bot called “{ $name }” for this game.
refusal-seat_taken = Somebody is sitting there.
refusal-table_full = Every seat is taken. You can watch.
refusal-nobody_there = No person is in that seat.
refusal-removed = The host has removed you from this table.
refusal-too_many_seated = { $count } people are seated, so the table cannot be smaller.
refusal-still_here = That player is still connected, so a bot cannot take over.
refusal-already_seated = This device already has another seat at the table.
refusal-seen_other_hand = This device has seen another hand of this deal, so it cannot take that seat yet.
refusal-seats_fixed = The seats of a set or a second try cannot be changed.
refusal-set_by_club = The club has chosen this table’s seats and rules.
refusal-members_missing = A club’s table starts once all of its players have sat down.
refusal-just_declined = The table has just said no. You can ask again in a minute.
refusal-too_many_asks = This table has had too many requests for a seat. Try again later.
refusal-already_answered = That has been answered, or is no longer asked.
refusal-not_yours_to_answer = Another player has to answer that.
refusal-others_playing = Others are playing at this table. You can leave your seat to a bot.
refusal-only_alone = That is only possible when you play a round alone with bots.
refusal-not_out = You can skip to the score once you are out.
refusal-nothing_to_take_back = There is no move of yours to take back in this round.
refusal-no_take_back_here = In a set of deals, no move can be taken back.
refusal-practice_game = A move was taken back in this game, so it cannot become a challenge.
refusal-nothing_scored = No round has been scored yet. You can discard the game instead.
refusal-bad_ticket = That code is wrong, used or more than five minutes old. Make a new one on the other device.
refusal-own_machine_only = This opens only on the computer that runs the server, at the address that begins with 127.0.0.1.
refusal-no_such_number = Nobody is waiting with that number. Ask your friend for the five digits on their screen.
refusal-guest_is_back = That friend is back already.
refusal-return_not_allowed = Whoever runs the server has not let this browser back in. Tell them your number again.

## Limits

refusal-name_too_long = A name can have up to { $limit } characters.
refusal-message_too_large = That is too large to send. The limit is { $limit } bytes.
refusal-too_fast = That was too much at once. Wait a moment and try again.
refusal-too_many_tables = Too many tables have been opened from this network. Try again in a minute.
refusal-too_many_guesses = Too many wrong codes came from this network. Wait a minute, or use the link or QR code.
refusal-too_many_sockets = Too many devices on this network are connected. Close some tabs and try again.
refusal-too_many_tabs = This table is now open in a newer tab.
refusal-too_many_spectators = This table has as many spectators as it can take.
refusal-table_too_long = This table has had more moves or changes than one table can hold. Please start a new one.
refusal-server_full = The server is full. Try again in a few minutes.
refusal-server_busy = The server is busy, and nothing has changed. Try again.

## Failures

refusal-store_full = The server's disk is full, so that could not be saved. The game is safe; try again when there is space.
refusal-store_down = The server cannot reach its database, so that could not be saved. Try again shortly.
refusal-server_error = Something went wrong on the server. Try again.
refusal-bad_message = The server could not understand the request (“{ $name }”). Reload the page.
refusal-no_token = This browser did not say who it is. Reload the page.
refusal-not_found = There is nothing at this address.
refusal-pages_not_built = The pages have not been built. Run “make run”, or install Hanpan again.

## Games that run in the browser

refusal-not_in_this_browser = That game is not in this browser. A game against bots is kept only in the browser in which it was played.
refusal-needs_server = Playing with friends needs a Hanpan server. Here you can play against bots.
refusal-no_such_set = There is no such set on this server. Check that the link is whole.
refusal-set_damaged = This link is cut short or changed. Ask your friend to send it again.
refusal-results_damaged = The results in this link are cut short or changed, so none was added. Ask your friend to send the link again.
refusal-set_needs_name = Give a name, so that the others can find you in the results.
refusal-set_finished = You have played every deal of this set.
refusal-set_closed = This set is over, and takes no new attempts.
refusal-set_full = This set has room for { $limit } players.
refusal-deal_not_finished = A deal can be compared once you have both finished it.
refusal-own_attempt = A deal of a set is played to its end by the person and the browser that began it.
refusal-private_attempt = This is somebody's attempt at a set of deals. Only their browser can open it, since others may still play its cards.
refusal-browser_full = This device is out of space, so that could not be saved. The game is safe; try again when there is space.
refusal-browser_store_down = This browser does not let Hanpan save games. Leave private browsing, or allow site data, and try again.
refusal-engine_error = Something went wrong. Your games are saved; reload the page and try again.
refusal-engine_download = The bots and the referee could not be downloaded. Check the connection and try again; what has arrived is kept.
refusal-metrics_closed = Only the server’s own machine can read this, unless the server is started with --open-metrics.
refusal-engine_gone = This site has been updated. Reload the page to go on.
refusal-browser_too_old = This browser is too old to run the bots and the referee. Update it (an iPhone needs iOS 16.4 or later). Lessons, rules and score pads still work.
