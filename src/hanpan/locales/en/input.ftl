## Typed cards

refusal-unknown_card = “{ $text }” is not a card. Write Tichu cards like Tr, As or phoenix, and Parade cards like g3 or k10.
refusal-text_too_long = That is too long. The limit is { $limit } characters.

## Typed positions

refusal-unknown_field = A position has no “{ $name }”. It has: { $known }.
refusal-unknown_phase = “{ $name }” is no phase of this game. Choose from: { $known }.
refusal-no_hand = Name the cards in the hand.

## JSON

refusal-not_json = This is not JSON: { $text }
refusal-not_an_object = A JSON object is needed here, not: { $text }
refusal-missing_field = “{ $name }” is missing.
field-kind =
    { $wanted ->
        [int] a whole number
        [bool] true or false
        [list] a list
        [dict] an object
       *[str] text
    }
refusal-field_type = “{ $name }” needs { field-kind }, not: { $text }
refusal-field_length = “{ $name }” needs exactly { $count } entries.
refusal-field_range = “{ $name }” must be from { $least } to { $most }.
refusal-unknown_action = “{ $name }” is not a move in this game.
refusal-game_lacks_part = { $game } has no part named “{ $part }”.
refusal-unknown_game = There is no game “{ $name }”. Choose from: { $known }.
refusal-unknown_option = This game has no option “{ $name }”. It has: { $known }.
player-range =
    { $least ->
        [4] exactly 4
       *[other] { $least } to { $most }
    }
refusal-player_count = This game is for { player-range } players.

## Files

refusal-file_missing = There is no such file.
refusal-file_is_folder = This is a folder, not a file.
refusal-file_closed = The file cannot be opened ({ $cause }).
refusal-file_too_large = The file is larger than the limit of { $limit } MiB.
refusal-not_text = This is not a text file. If it is compressed, unpack it first.
refusal-no_game_in_file = This is neither a Hanpan record nor a BrettspielWelt log.
refusal-no_header = A record starts with a header line that has “hanpan” and its version.
refusal-record_version = This record has format version { $version }, and this Hanpan reads version { $known }. A newer Hanpan may open it.
refusal-line_cut_short = The file stops in the middle of this line, which is left out.
refusal-round_cut_short = The round stops here before its end, so it has no score.
refusal-round_left_out = This round is left out, and the later ones are counted without it.
refusal-rest_left_out = The rest of the file is left out.
refusal-round_too_long = This round goes on for more than { $limit } lines, which no real round does.
refusal-too_many_strays = More than { $limit } lines have nothing to do with a game, so reading stops here. Is this the right file?
refusal-too_many_faults = More than { $limit } rounds or games in a row are broken or empty, so reading stops here.
refusal-score_differs = Round { $round } is logged as { $logged }, but the rules make it { $points }.
