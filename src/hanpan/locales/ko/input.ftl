## Typed cards

refusal-unknown_card = “{ $text }”: 카드로 읽을 수 없어요. 티츄는 Tr, As, 봉황처럼, 퍼레이드는 g3, 초록 3처럼 적어 주세요.
refusal-text_too_long = 너무 길어요. { $limit }자까지 쓸 수 있어요.

## Typed positions

refusal-unknown_field = 상황에는 “{ $name }” 항목이 없어요. 쓸 수 있는 항목: { $known }
refusal-unknown_phase = 이 게임에는 “{ $name }” 단계가 없어요. 이 중에서 골라 주세요: { $known }
refusal-no_hand = 손에 든 카드를 알려 주세요.

## JSON

refusal-not_json = JSON 형식이 아니에요: { $text }
refusal-not_an_object = 여기에는 JSON 객체가 와야 해요: { $text }
refusal-missing_field = “{ $name }” 항목이 없어요.
field-kind =
    { $wanted ->
        [int] 정수
        [bool] true나 false
        [list] 목록
        [dict] 객체
       *[str] 글자
    }
refusal-field_type = “{ $name }” 항목에는 { JOSA(field-kind, "이/가") } 와야 해요: { $text }
refusal-field_length = “{ $name }” 항목에는 값이 { $count }개 있어야 해요.
refusal-field_range = “{ $name }” 값은 { $least }부터 { $most }까지여야 해요.
refusal-unknown_action = 이 게임에 “{ $name }” 동작은 없어요.
refusal-game_lacks_part = { $game }에는 ‘{ $part }’ 기능이 없어요.
refusal-unknown_game = “{ $name }” 게임은 없어요. 고를 수 있는 게임: { $known }
refusal-unknown_option = 이 게임에 “{ $name }” 옵션은 없어요. 쓸 수 있는 옵션: { $known }
player-range =
    { $least ->
        [4] 4
       *[other] { $least }~{ $most }
    }
refusal-player_count = { player-range }명이 하는 게임이에요.

## Files

refusal-file_missing = 그런 파일이 없어요.
refusal-file_is_folder = 파일이 아니라 폴더예요.
refusal-file_closed = 파일을 열 수 없어요({ $cause }).
refusal-file_too_large = 파일이 너무 커요. { $limit }MiB까지 읽을 수 있어요.
refusal-not_text = 텍스트 파일이 아니에요. 압축 파일이라면 먼저 풀어 주세요.
refusal-no_game_in_file = 한판 기록도 BrettspielWelt 로그도 아니에요.
refusal-no_header = 기록의 첫 줄에는 “hanpan”과 버전이 적힌 머리글이 있어야 해요.
refusal-record_version = 이 기록은 { $version } 버전 형식인데, 지금 한판은 { $known } 버전을 읽어요. 한판을 업데이트해 보세요.
refusal-line_cut_short = 파일이 이 줄 중간에서 끊겨서 이 줄은 빼고 읽었어요.
refusal-round_cut_short = 라운드가 끝나기 전에 기록이 끊겨서 점수가 없어요.
refusal-round_left_out = 이 라운드는 빼고, 다음 라운드부터 이어서 셌어요.
refusal-rest_left_out = 이 뒤의 내용은 모두 뺐어요.
refusal-round_too_long = 한 라운드가 { $limit }줄을 넘어요. 실제 라운드는 이렇게 길 수 없어요.
refusal-too_many_strays = 게임과 상관없는 줄이 { $limit }줄을 넘어서 여기까지만 읽었어요. 맞는 파일인지 확인해 주세요.
refusal-too_many_faults = 깨졌거나 비어 있는 라운드나 게임이 { $limit }개 넘게 이어져서 여기까지만 읽었어요.
refusal-score_differs = { $round }라운드 점수가 기록에는 { $logged }인데, 규칙대로 세면 { JOSA($points, "이에요/예요") }.
