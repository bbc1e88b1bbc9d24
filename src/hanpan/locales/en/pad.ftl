## Starting a pad

pad-continue = Go on scoring { $game }
pad-new = New score pad
pad-start = Start
pad-players = Players
pad-player-number = Player { $number }
pad-name-of = Name of { $seat }
pad-name = Name
pad-names-optional = Names are optional. With them, the history counts everybody’s wins.
pad-recent-names = Recent names
pad-team = Team { $letter }
pad-pair = { $one } & { $other }
pad-versus = { $one } vs { $other }
pad-renamed = { $before } → { $now }
pad-takes-over = Takes over
pad-same-person = Same person
pad-option-target = Target score

refusal-pad_name_too_long = A name can have at most { $limit } characters.
refusal-pad_same_name = Two players are called “{ $name }”. Give them names that differ.
pad-option-target-range = The target is a whole number from { $least } to { $most }.

## Any pad

pad-tools = Tools
pad-referee = Referee
pad-invite = Invite
pad-result = Result
pad-settings = Settings
pad-rounds = Rounds
pad-edit-round = Edit { $round }:
pad-undo = Undo: { $what }
pad-redo = Redo: { $what }
pad-redo-nothing = Redo
pad-undone = Undone: { $what }
pad-redone = Redone: { $what }
pad-action-enter = { $round }
pad-action-correct = correcting { $round }
pad-action-delete = deleting { $round }
pad-action-setup = the new settings
pad-action-answer = your answer
pad-action-marks = { $what } and { $more } more
pad-cannot-undo = Another phone has changed that since. Look at the list.
pad-nothing-to-redo = Nothing to redo.
pad-nothing-to-undo = Nothing to undo. To change a round, tap it in the list.
pad-chart = Chart of the totals, which stand at { $totals }
refusal-pad_not_kept = This browser is not saving the pad: its storage is full or turned off. Export the result before you close the page.

## Several phones

pad-invite-title = Keep score together
pad-invite-detail = Anybody who scans this code or has the link can follow the pad and edit it.
pad-invite-code = QR code of this pad
pad-link = Link
pad-send-link = Send the link
pad-sync-done = Shared and up to date
pad-sync-sending = Sending…
pad-sync-offline = Offline. Go on: your entries are sent later.
pad-copies = Entered on two phones, counted once
pad-in-question = In question
pad-ask-twice =
    { $game ->
        [parade] One game, or two?
       *[tichu] One round, or two?
    }
pad-ask-twice-detail = This was entered twice: { $score }
pad-ask-once =
    { $game ->
        [parade] One game: count it once
       *[tichu] One round: count it once
    }
pad-ask-both =
    { $game ->
        [parade] Two games: count both
       *[tichu] Two rounds: count both
    }
pad-ask-which = { $round }: which is right?
pad-ask-which-detail = Two different scores were entered.
pad-ask-only = Only { $score }
pad-ask-deleted = { $round }: keep it?
pad-ask-deleted-detail = One phone deleted it, and another kept it.
pad-ask-keep = Keep { $score }
pad-ask-drop = Delete it
pad-ask-for-now = counted this way for now
pad-ask-other = Something else…
pad-ask-list =
    { $game ->
        [parade] Which games did you play?
       *[tichu] Which rounds did you play?
    }
pad-ask-list-detail =
    { $game ->
        [parade] Some of these may be one game, entered twice. Switch on one line for each game that you played.
       *[tichu] Some of these may be one round, entered twice. Switch on one line for each round that you played.
    }
pad-ask-confirm = Count the { $count } switched on
pad-entered-at = entered at { $time }
pad-deleted-at = deleted at { $time }
pad-rematch-begun = The rematch has begun. The last match is in the history.
pad-to-rematch = Go to the rematch
pad-end-sharing = End sharing
pad-end-sharing-title = End sharing for everybody?
pad-end-sharing-detail = The pad is removed from the server, and its link stops working for good. Each phone keeps what it has now.
pad-go-on-sharing = Keep sharing
pad-end-for-all = End for all
pad-sharing-ended = Sharing has ended. This phone keeps its own copy.
pad-copy-binned = You had another copy of this match. It is in the bin now, so the match counts once.
pad-conflict = { $subject }: the phones disagree
pad-conflict-detail = Tap the right one. Until then the first counts.
pad-nobody = Nobody’s
pad-keep-all = Count each as its own round
pad-settle-first = Two phones gave a card to different players. Settle that first.

refusal-pad_not_found = This pad is not here. The link may have been cut short, or the pad was never shared: ask for its QR code, under Invite.
refusal-pad_ended = Sharing of this pad has ended. Ask for a new link.
refusal-edit_unreadable = The server could not read one change, and left it out. It has all the others.
refusal-edit_too_large = One change is too large for the server, and was left out. It has all the others.
refusal-pad_full = This pad is too long to share any further. It goes on on this phone; start a new one for the table.
refusal-pad_server_full = The server has no room for another shared pad. This one goes on on this phone.
refusal-pad_too_many = Too many pads have been shared from this network. This one will follow in a minute.
refusal-pad_other_game = This pad is for the other game.

## The result

pad-result-title = Share the result
pad-as-picture = Picture
pad-as-text = Text
pad-result-line = { $place }. { $name }: { $points }
pad-so-far =
    { $count ->
        [0] Just starting
        [one] After 1 round
       *[other] After { $count } rounds
    }

## History

pad-history = History and files
pad-history-title = History
pad-game = Game
pad-by-player = Players
pad-by-pair = Pairs
pad-wins = Wins
pad-made-of = made { $made }/{ $called }
pad-average = Average score
pad-no-figures = Give the players names on a pad, and their wins are gathered here.
pad-matches = Matches
pad-unfinished = unfinished
pad-winner = winner
pad-has-question = A question is waiting
pad-match-deleted = The match is in the bin.
pad-in-bin = You deleted this match. It is in the bin.
pad-bin = Bin ({ $count })
pad-bin-detail = Deleted matches stay here for { $days } days, and count in no figures.
pad-restore = Restore
pad-delete-match = Delete { $players }

## Files

pad-files = Files
pad-files-detail = The history is kept in this browser only, and Safari erases it after a week without a visit. An export holds the matches of every game.
pad-export-question = A question is still open. The file holds every version of its rounds, and asks again when it is imported.
pad-import-spelling = Which names are spelled right?
pad-import-partial = Part of this file cannot be read
pad-and-more = And { $count } more.
pad-import-rest =
    { $count ->
        [one] Import the 1 whole match
       *[other] Import the { $count } whole matches
    }
pad-import-nothing = Import nothing
pad-import-differs =
    { $count ->
        [one] The file has another version of a match that is here
       *[other] The file has other versions of { $count } matches that are here
    }
pad-import-differs-line = { $players }: { $here } here, { $file } in the file
pad-import-keep = Keep what is here
pad-import-instead = Use the file’s instead
pad-import-beside = Different matches: keep both
pad-export = Export { $kind }
pad-import = Import CSV or JSON
pad-imported =
    { $added ->
        [one] Imported 1 match.
       *[other] Imported { $added } matches.
    }
pad-imported-some = New matches: { $added }. Already here: { $known }.
pad-in-row = Row { $row }: { $why }
pad-in-match = Match { $match }: { $why }
pad-in-round = Match { $match }, round { $round }: { $why }

refusal-pad_missing = “{ $name }” has no value.
refusal-pad_bad_value = “{ $name }” cannot be { $value }.
refusal-pad_unclear_date = The date { $value } can be read in two ways. Write it year first, as in 2026-03-14.
refusal-pad_no_header = No row names the columns game, match and round, so this is not an exported pad.
refusal-pad_no_column = The column “{ $name }” is missing.
refusal-pad_column_twice = Two columns are called “{ $name }”.
refusal-pad_short_row = The row ends before the column “{ $name }”.
refusal-pad_open_quote = A quotation mark is out of place.
refusal-pad_round_twice = This match already has a round { $round }.
refusal-pad_setup_differs = The players or settings differ from those in this match’s earlier rows.
refusal-pad_points_differ = “{ $name }” says { $written }, but the cards and calls make { $points }. Correct the cell or clear it.
refusal-pad_broken_json = The JSON is damaged or cut short ({ $detail }).
refusal-pad_not_a_pad = This file is not an exported pad.
refusal-pad_workbook = This is a workbook. Save it as CSV in your spreadsheet, and import that.
refusal-pad_empty_file = There is no match in this file.
refusal-pad_unopened_file = The browser could not open this file.
refusal-pad_newer_file = This file is in format { $version }, from a newer Hanpan than this one.
refusal-pad_file_too_large = The file is larger than { $limit } MB.
refusal-pad_too_many_rounds = A match in a file can have at most { $limit } rounds.
refusal-pad_too_many_matches = A file can have at most { $limit } matches.
refusal-pad_no_room = This browser has no room for these matches, so none was imported.
