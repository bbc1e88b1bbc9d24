## Clubs

club-clubs = Clubs
club-pitch = A club keeps your group’s results, seats each evening, ranks the members and runs tournaments. It needs no account.
club-new = New club
club-club-name = The club’s name
club-my-club = Our club
club-start = Start the club
club-role-organiser = You organise it
club-role-members = You can enter results
club-role-public = You can look
club-pages = The club’s pages
club-tab-standings = Standings
club-tab-tonight = Tonight
club-tab-results = Results
club-tab-tournaments = Tournaments
club-tab-settings = More
club-saved = Saved.
club-undone = Undone.
club-redone = Done again.
club-edit = Edit
club-choose = Choose…
club-name = Name
club-day = Date
club-no-day = No date
club-from = From
club-to = To

refusal-club_not_found = This club is not on the server. The link may have been cut short, or the organiser’s phone has not sent the club yet.
refusal-club_not_here = This browser does not have that club. Ask the organiser for its link, which is under More.
refusal-club_link_replaced = This link has been replaced. Ask the organiser for the new one.
refusal-club_not_allowed = Your link to this club does not allow that.
refusal-club_no_such_table = The server does not have this table. It has been cleared, or the organiser’s phone has not sent it yet.
refusal-club_link_taken = That link is in use already. Try again.
refusal-club_full = This club is full. Export it, and start a new one for the next season.
refusal-club_too_many_members = A club can have at most { $limit } members.
refusal-club_too_many_results = A club can have at most { $limit } results.
refusal-club_name_needed = Type a name first.
refusal-club_same_name = Another member is called “{ $name }”. If they are one person, merge them.
refusal-club_not_kept = This browser is not saving the club: its storage is full or turned off. Save a backup under More before you close the page.

## Standings

club-period = Dates
club-all-time = All time
club-any-dates = Choose dates
club-place = Place
club-rating = Rating
club-provisional = provisional
club-played = Played
club-wins = Wins
club-difference = Difference
club-count-grand_called = Grands called
club-count-grand_made = Grands made
club-count-points = Points on pads
club-not-played = no match yet
club-retired = retired
club-no-results = There is no result for this game and these dates.
club-begin-evening = Seat tonight’s tables
club-rating-detail = Everybody starts at { $first }, and gains more by beating stronger players. A rating is provisional for the first { $matches } matches, and is listed after the others.
club-difference-highest = Difference is the points scored, less the opponents’.
club-difference-lowest = Difference is the points taken, less the others’ average, so lower is better.
club-no-member = This club has no such member.
club-chart =
    { $count ->
        [one] The rating over { $count } match. It is now { $rating }.
       *[other] The rating over { $count } matches. It is now { $rating }.
    }
club-partners = Partners
club-rivals = Rivals
club-partners-record = won { $wins } of { $played }
club-rivals-record = ahead in { $wins } of { $played }

## Tonight

club-who-came = Who is here: { $count }
club-who-came-detail = Tick people as they come, and untick them when they leave.
club-first-names = Type the names of those who came. They become members.
club-names = New members’ names
club-names-hint = Add names: Ana, Ben, Cho
club-add-names = Add
club-seating = Seating
club-fresh = Fresh partners
club-balanced = Even by rating
club-left-over = Those left over play { $game }
club-seat =
    { $count ->
        [one] Seat the { $count } who is free
       *[other] Seat the { $count } who are free
    }
club-nobody-free = Nobody is waiting
club-seated = The tables are set.
club-table = Table { $number }
club-table-live = playing
club-table-online = playing online
club-table-ended = finished
club-sitting-out = Sitting out
club-open-pad = Pad
club-play-online = Play online
club-online-needs-server = This site has no server, so these tables cannot be played online. On a Hanpan server they can.
club-score-only = Final score
club-table-code = QR code of table { $number }
club-code-alone = Scan it to open a pad with these names. This site has no server to carry the result, so enter the final score here afterwards.
club-clear-table = Clear table { $number }
club-table-cleared = Table { $number } was cleared.
club-table-gone = This table is no longer in use. Look under Tonight for yours.
club-table-awaited = Waiting for the organiser’s phone to send this table. If it has been cleared, look under Tonight for yours.
club-no-tables = No tables are set yet.
club-earlier = Earlier tonight: { $count }
club-big-screen = Big screen
club-end-evening = End the evening
club-evening-ended = The evening was ended.
club-end-unfinished = An unfinished table stays under Tonight until it gets a result, or you clear it.
club-unfinished = Left without a result
club-not-ended = The evening of { $day } has not been ended.
club-go-on = Go on with it
club-table-asks = The pad has a question open. The result comes once the table has answered it.
club-table-asked = A question about this result is waiting for an answer.
club-report-live = The result goes to the club when the match ends.
club-report-asks = Answer the pad’s question. Until then, no result goes to the club.
club-report-waiting = The result is sent to the club once there is a connection.
club-report-arrived = The club has the result.
club-report-asked = The club has a question about this result. If it does not show here, tell the organiser.
club-report-differs = The club has another result for this table: { $scores }.
club-report-deleted = This result does not count in the club: it was deleted or turned down.
club-report-ended = The club has a final score for this table already: { $scores }.
club-report-shut-out = This table’s code no longer works, so the result is not sent. Tell the organiser the score.
club-send-again = Send this score again
club-code-shared = Scan it to open this table’s pad. The result comes to the club by itself. The code can enter results for this table only.

refusal-club_too_few =
    { $count ->
        [one] A table needs { $least } players, and { $count } is free. Tick more people, or wait for a table to finish.
       *[other] A table needs { $least } players, and { $count } are free. Tick more people, or wait for a table to finish.
    }

## Results

club-matches =
    { $count ->
        [one] { $count } match
       *[other] { $count } matches
    }
club-by-member = entered by a member
club-final-score = Enter a final score
club-correct = Correct the result
club-score = Score
club-team-score = Team { $letter }’s score
club-player = Player { $number }
club-result-saved = The result was saved.
club-result-deleted = The result was deleted.
club-add-finished = Add a pad or an online game
club-finished-detail = These were finished in this browser. Tap one to add it.
club-no-finished = This browser has no finished pad, and no finished online game among people.
club-added = in the club
club-add-to = Add to { $name }
club-who-played = Who played?
club-new-member = New: { $name }

refusal-club_players_needed = Choose a member for each place.
refusal-club_unusual_score = A match does not usually end with these scores. Check them, and tap Save again if they are right.
refusal-club_confirmed = The organiser has settled this result, so only the organiser can change it.
refusal-club_has_match = The club has this very match already. If it was really played twice, tap again.
refusal-club_entries_full = The club takes no more entries from this link for now. Tell the organiser.
refusal-club_question_open = Answer the question at the top of the page first.
refusal-club_table_has_result = A table of this seating has a result. Delete that first.

## Questions

club-ask-result-versions = { $match }: the phones disagree. Which result is right?
club-ask-result-request = { $match }: a result is waiting for you. Which counts?
club-ask-result-twice = { $match }: the same match was entered twice.
club-ask-players = { $match }: the players’ names differ from the seating. Who played?
club-ask-seating = Two phones set these tables. Which seating is being played?
club-ask-versions = Two phones changed this at once. Which is right?
club-ask-detail =
    { $count ->
        [one] Tap the right one. Until then the first counts.
       *[other] Tap the right one. Until then the first counts. { $count } questions are waiting.
    }
club-answer-none = No result
club-answer-once = It was played once
club-answer-twice = It was played twice: { $result }
club-answer-tournament = { $name } · rounds: { $turns } · players: { $count }
club-did-request = Sent to the organiser: { $result }

## Tournaments

club-no-tournaments = No tournament yet. One takes 4 to 64 players, as fixed pairs or with rotating partners.
club-no-tournament = This club has no such tournament.
club-new-tournament = New tournament
club-tournament-name = The tournament’s name
club-format = Format
club-format-swiss = Swiss
club-format-robin = Round robin
club-format-rotating = Rotating
club-format-swiss-detail = Fixed pairs. Pairs with equal points meet, and none meet twice.
club-format-robin-detail = Fixed pairs. Every pair meets every other once.
club-format-rotating-detail = Everybody scores alone, with a new partner in each match.
club-entrants = Players: { $count }
club-pairs-detail = Tap two people in a row to make them a pair.
club-turns = Rounds of the tournament
club-start-tournament = Start, and pair round 1
club-turn-of = Round { $turn } of { $turns }
club-pair-turn = Pair round { $turn }
club-end-after = Make this round the last
club-shortened = This round is the last.
club-bye = Bye
club-byes =
    { $count ->
        [one] { $count } bye
       *[other] { $count } byes
    }
club-points = Points
club-buchholz = Buchholz
club-final-standings = Final standings
club-points-detail = A win is 1 point, a draw 0.5 and a bye { $bye }.
club-ties = Ties go by the difference of scores, and are shared after that.
club-ties-swiss = Ties go by Buchholz (the sum of the opponents’ points, where a round without a match counts your own), then by the difference of scores, and are shared after that.
club-withdraw-hint = Tap a name to withdraw it.
club-withdraw = Withdraw
club-withdrawn = withdrawn
club-withdraw-detail = An unfinished match becomes a bye for the others at that table. Who withdraws gets no point for this round’s bye.
club-has-withdrawn = { $name } withdrew.
club-return = Return to the tournament
club-return-detail = If the round in which they withdrew is still the latest, their table is put back. Otherwise they are paired again from the next round on.
club-withdraw-robin = If they have played fewer than half of their matches, none of those counts for anybody.
club-withdrawn-void = withdrawn early, so not counted
club-late-entry = Late entry
club-late-entry-detail = They are paired from the next round on, and have no points for the rounds that they missed.
club-enter-late = Join the tournament
club-joined-late = { $name } joined the tournament.
club-returned = { $name } returned to the tournament.
club-print-pairings = Print the pairings
club-print-result = Print the standings

refusal-club_tournament_size = A tournament needs { $least } to { $most } players.
refusal-club_entered_already = { $name } is in this tournament already.
refusal-club_partner_needed = { $name } has no partner yet.
refusal-club_results_missing =
    { $count ->
        [one] { $count } table has no result yet.
       *[other] { $count } tables have no result yet.
    }

## More

club-by-the-book = By the book
club-edit-about = Name and house rules
club-notes = Other house rules
club-links = Links
club-link-organiser = The organiser’s link
club-link-members = The members’ link
club-link-public = The public link
club-link-organiser-detail = Can change anything. Keep it safe: it opens the club on a new phone.
club-link-members-detail = Can enter results.
club-link-public-detail = Only shows the club.
club-replace = Replace this link
club-replace-detail = The old link stops working at once, on every phone that opened it. That cannot be undone.
club-link-new = This is the new link.
club-own-copy = Go on with this copy
club-own-copy-detail = If nobody has the new link, you can go on with the copy in this browser. It gets links of its own.
club-members = Members: { $count }
club-retire = Retired
club-retire-detail = Left off the list of who is here. The results stay.
club-merge = The same person as
club-no-merge = Nobody else
club-merge-detail = All of { $one }’s matches become { $other }’s.
club-seasons = Seasons
club-season = Season
club-new-season = Add a season
club-season-deleted = A season was deleted.
club-keeping = Backup and changes
club-backup = Save a backup
club-backup-detail = The backup holds the whole club, with the organiser’s link. Open it under Clubs, in any browser.
club-restored = The backup was opened.
club-share = Keep it on the server
club-leave = Remove from this browser
club-leave-member = The club itself stays. Its link opens it again.
club-leave-shared = The club stays on the server. To organise it again, you need the organiser’s link or a backup.
club-leave-only = This may be the only copy. Without a backup, the club is gone for good.
club-leave-unsent = The server may not have this phone’s latest changes yet.
club-changes = Changes
club-is-undone = undone
club-did-start = The club was started.
club-did-about = The name or the house rules were changed.
club-did-add = { $name } became a member.
club-did-add-many = { $count } members were added.
club-did-rename = { $before } was renamed { $name }.
club-did-merge = { $name } was merged into { $other }.
club-did-retire = { $name } retired.
club-did-return = { $name } is an active member.
club-did-come = { $name } came.
club-did-leave = { $name } left.
club-did-seat =
    { $count ->
        [one] { $count } table was set.
       *[other] { $count } tables were set.
    }
club-did-enter = Result: { $result }
club-did-correct = Corrected: { $before } → { $result }
club-did-delete = A result was deleted. { $result }
club-did-import = { $count } results were added.
club-weekly-started = A weekly set was started.
club-weekly-stopped = The weekly set was stopped.
club-did-season = The season { $name } was saved.
club-did-tournament = The tournament { $name } began.
club-did-enter-late = The tournament { $name } took a late entry.
club-did-shorten = The tournament { $name } was shortened.
club-did-other = Something else was changed.

refusal-club_still_needed = Other changes depend on this one. Undo those first.
refusal-club_changed_since = A later change has replaced this one. Undo that first.
refusal-club_played_together = { $one } and { $other } have played in the same match or tournament, so they cannot be one person.
refusal-club_season_dates = A season needs a first day, and a last day that is not before it.
refusal-club_damaged = This club’s backup is damaged, so the club was not opened.
refusal-club_here_as_member = This browser has that club by a members’ or public link. Remove it from this browser first, under More.

## A club's own sheet

sheet-import = Import a sheet
sheet-start = Start from your old results
sheet-detail = Excel, CSV or TSV, in your own layout. You see what was understood before anything is added.
sheet-or-backup = A club’s backup opens here too.
sheet-choose = Choose a file
sheet-paste = Or paste cells or lines
sheet-example = Ana/Cho 1020 Ben/Dan 780
sheet-read = Read it
sheet-found =
    { $count ->
        [one] { $count } match of { $game }
       *[other] { $count } matches of { $game }
    }
sheet-known =
    { $count ->
        [one] { $count } of them was added before, and will not be added again.
       *[other] { $count } of them were added before, and will not be added again.
    }
sheet-source = Sheet or spelling
sheet-turned = This sheet has a column for each game, so “row 2” below means its second column.
sheet-unused = Columns that were not used: { $columns }
sheet-asking = Answer below to see the matches
sheet-row = Row { $row }
sheet-left-out = Left out: { $count }
sheet-which-year = In which year was { $value }?
sheet-which-day = Which day is { $value }?
sheet-teams = Who plays in these teams?
sheet-team-example = Ana, Cho
sheet-names = New members: { $count }
sheet-names-detail = If a name is a nickname or another spelling, type the name that it stands for.
sheet-new-member = New member
sheet-columns = Correct the game or the columns
sheet-column = Column { $number }
sheet-first-row = The first row of results
sheet-row-kind = Each row has
sheet-rows-matches = A match’s final score
sheet-rows-rounds = One round’s points
sheet-rows-running = The totals after a round
sheet-role-skip = Not used
sheet-role-day = Date
sheet-role-team1 = First team’s names
sheet-role-team2 = Second team’s names
sheet-role-player = A player’s name
sheet-role-score = Scores, in the order of the names
sheet-role-headed = Score of the name in the heading
sheet-role-calls = A team’s calls
sheet-role-round = Round number
sheet-role-match = Match or table number
sheet-role-game = Which game
sheet-role-ranked = The winners’ or the losers’ score
sheet-role-winner = Who won, or the place
sheet-look = Check what each column holds
sheet-unsure = Please check
sheet-show = Show the matches
sheet-unusual = Unusual final scores ({ $count }): { $rows }
sheet-take-unusual = Import those too
sheet-confirm = Import { $count }
sheet-imported =
    { $count ->
        [one] { $count } match was imported.
       *[other] { $count } matches were imported.
    }

refusal-sheet_not_a_sheet = This is not a sheet. Choose an Excel (.xlsx), CSV or TSV file, or copy the cells and paste them.
refusal-sheet_workbook = This workbook cannot be read: it is damaged, has a password, or is not an .xlsx file. Save it as .xlsx or CSV, or paste its cells.
refusal-sheet_nothing = No match was understood. Say what each column holds: a match needs the players’ names and their scores.
refusal-sheet_all_known = All of these were added before.
refusal-sheet_year_needed = Some dates have no year. Choose it first.
refusal-sheet_order_needed = The dates can be read in more than one way. Choose which day is meant first.
refusal-sheet_bad_date = “{ $value }” is not a date.
refusal-sheet_bad_score = “{ $value }” is not a score.
refusal-sheet_score_missing = A score is missing, so the match is left out.
refusal-sheet_name_missing = A name is missing, so the match is left out.
refusal-sheet_name_twice = { $name } is in this match twice.
refusal-sheet_players = A club cannot keep a match of this game with these players ({ $count }). It keeps Tichu for two pairs, and Parade for 2 to 6.
refusal-sheet_total_row = A total, not a match.
refusal-sheet_total_differs = This match’s rounds add up to { $sum }, but its total says { $written }.
refusal-sheet_no_scores = It has no scores.
refusal-sheet_too_large = A sheet can have at most { $rows } rows and { $columns } columns, and a file { $sheets } sheets and { $cells } cells. Delete what lies below and beside the results, or paste only their cells.
refusal-sheet_unpacked = This workbook holds more than { $limit } MB. Save only the sheet with the results, or paste its cells.
refusal-sheet_team_needed = It is not known who plays in “{ $team }”.
refusal-sheet_winner_differs = The winner that the sheet names does not have the best score.
refusal-sheet_winner_missing = It does not say who won, so it is not known whose score is whose.
refusal-sheet_headings_differ = Another table seems to begin here, with other headings. Import it on its own.
refusal-sheet_ask_columns = The meaning of the marked columns is only a guess.
refusal-sheet_ask_scores = These numbers do not look like this game’s final scores.
refusal-sheet_ask_rows = It is not clear which rows belong to one match. A column with each match’s number, or an empty row between matches, would say so.
refusal-sheet_ask_name = “{ $name }” does not look like a player’s name.
refusal-sheet_absent = { $name } has no score, and is taken not to have played.
refusal-sheet_other_game = It is another game. If that is Tichu or Parade, import the sheet again for it.
