## Tables

refusal-no_such_table = 그런 테이블이 없어요. 링크를 확인해 주세요.
refusal-bad_code = 테이블 코드는 숫자 여섯 자리예요.
refusal-no_such_code = 그 코드를 쓰는 테이블이 없어요. 숫자를 확인해 주세요. 끝난 게임의 코드는 쓸 수 없어요.
refusal-not_seated = 지금은 자리에 앉지 않고 구경하는 중이에요.
refusal-not_started = 아직 게임이 시작되지 않았어요.
refusal-already_started = 게임이 이미 시작됐어요. 구경은 할 수 있어요.
refusal-not_over = 게임이 끝난 뒤에 할 수 있어요.
refusal-no_such_round =
    { $rounds ->
        [0] 끝까지 진행된 라운드가 없어서 살펴볼 것이 없어요.
        [1] 끝까지 진행된 라운드는 1라운드뿐이에요.
       *[other] 끝까지 진행된 라운드는 1부터 { $rounds }까지예요.
    }
refusal-stale_move = 그사이에 판이 바뀌었어요. 다시 보고 골라 주세요.
refusal-host_only = 방장만 할 수 있어요.
refusal-no_such_own_bot = 이 서버에는 이 게임을 하는 “{ $name }” 봇이 없어요.
refusal-seat_taken = 이미 누가 앉아 있는 자리예요.
refusal-table_full = 빈자리가 없어요. 구경은 할 수 있어요.
refusal-nobody_there = 그 자리에는 사람이 없어요.
refusal-removed = 방장이 이 테이블에서 내보냈어요.
refusal-too_many_seated = { $count }명이 앉아 있어서 인원을 더 줄일 수 없어요.
refusal-still_here = 아직 접속해 있는 사람이라 봇이 대신할 수 없어요.
refusal-already_seated = 이 기기는 이미 이 테이블의 다른 자리에 앉아 있어요.
refusal-seen_other_hand = 이 기기는 이번 판의 다른 손패를 봐서, 아직 그 자리에 앉을 수 없어요.
refusal-seats_fixed = 같은 패 대결과 다시 해 보기에서는 자리를 바꿀 수 없어요.
refusal-set_by_club = 이 테이블의 자리와 규칙은 모임에서 정했어요.
refusal-members_missing = 모임 테이블은 모두 자리에 앉아야 시작할 수 있어요.
refusal-just_declined = 방금 거절됐어요. 1분 뒤에 다시 요청할 수 있어요.
refusal-too_many_asks = 이 테이블에 자리 요청이 너무 많아요. 나중에 다시 해 주세요.
refusal-already_answered = 이미 답했거나 취소된 요청이에요.
refusal-not_yours_to_answer = 다른 참가자가 답해야 하는 요청이에요.
refusal-others_playing = 다른 사람도 함께 하는 게임이에요. 봇에게 자리를 넘기고 나갈 수는 있어요.
refusal-only_alone = 혼자 봇과 하는 라운드에서만 할 수 있어요.
refusal-not_out = 손패를 다 낸 뒤에 점수로 건너뛸 수 있어요.
refusal-nothing_to_take_back = 이번 라운드에는 무를 수 있는 수가 없어요.
refusal-no_take_back_here = 같은 패 대결에서는 무를 수 없어요.
refusal-practice_game = 수를 무른 연습 게임이라 도전장을 만들 수 없어요.
refusal-nothing_scored = 아직 끝난 라운드가 없어요. 대신 게임을 지울 수 있어요.
refusal-bad_ticket = 코드가 틀렸거나, 이미 썼거나, 5분이 지났어요. 쓰던 기기에서 새로 만들어 주세요.
refusal-own_machine_only = 서버를 켠 컴퓨터에서 127.0.0.1로 시작하는 주소로만 열 수 있어요.
refusal-no_such_number = 그 번호로 기다리는 사람이 없어요. 친구 화면에 나온 다섯 자리 번호를 다시 물어보세요.
refusal-guest_is_back = 그 친구는 이미 돌아왔어요.
refusal-return_not_allowed = 서버를 켠 사람이 아직 이 브라우저를 확인해 주지 않았어요. 번호를 다시 알려 주세요.

## Limits

refusal-name_too_long = 이름은 { $limit }자까지 쓸 수 있어요.
refusal-message_too_large = 보내기에 너무 커요. { $limit }바이트까지 보낼 수 있어요.
refusal-too_fast = 한꺼번에 너무 많이 보냈어요. 잠시 뒤에 다시 해 주세요.
refusal-too_many_tables = 이 네트워크에서 테이블을 너무 많이 만들었어요. 1분 뒤에 다시 해 주세요.
refusal-too_many_guesses = 이 네트워크에서 틀린 코드가 너무 많이 들어왔어요. 1분 뒤에 다시 하거나, 링크나 QR 코드로 들어오세요.
refusal-too_many_sockets = 이 네트워크에서 접속한 기기가 너무 많아요. 안 쓰는 탭을 닫고 다시 해 주세요.
refusal-too_many_tabs = 이 테이블을 다른 탭에서 새로 열었어요.
refusal-too_many_spectators = 구경하는 사람이 다 찼어요.
refusal-table_too_long = 이 테이블에 쌓인 수나 변경이 너무 많아요. 새 테이블을 만들어 주세요.
refusal-server_full = 서버가 가득 찼어요. 몇 분 뒤에 다시 해 주세요.
refusal-server_busy = 서버가 바빠서 처리하지 못했어요. 다시 해 주세요.

## Failures

refusal-store_full = 서버의 디스크가 가득 차서 저장하지 못했어요. 게임은 그대로 있으니 공간이 생기면 다시 해 주세요.
refusal-store_down = 서버가 데이터베이스에 연결하지 못해 저장할 수 없었어요. 잠시 뒤에 다시 해 주세요.
refusal-server_error = 서버에 문제가 생겼어요. 다시 해 주세요.
refusal-bad_message = 서버가 요청을 이해하지 못했어요(“{ $name }”). 페이지를 새로 고쳐 주세요.
refusal-no_token = 브라우저를 확인하지 못했어요. 페이지를 새로 고쳐 주세요.
refusal-not_found = 이 주소에는 아무것도 없어요.
refusal-pages_not_built = 화면 파일이 아직 만들어지지 않았어요. “make run”을 실행하거나 한판을 다시 설치해 주세요.

## Games that run in the browser

refusal-not_in_this_browser = 이 브라우저에는 없는 게임이에요. 봇과 한 게임은 그 게임을 한 브라우저에만 저장돼요.
refusal-needs_server = 친구와 함께 하려면 한판 서버가 필요해요. 여기서는 봇과 할 수 있어요.
refusal-no_such_set = 이 서버에는 그런 대결이 없어요. 링크가 잘리지 않았는지 확인해 주세요.
refusal-set_damaged = 링크가 잘렸거나 바뀌었어요. 친구에게 다시 보내 달라고 하세요.
refusal-results_damaged = 링크에 든 결과가 잘렸거나 바뀌어서 가져오지 못했어요. 친구에게 다시 보내 달라고 하세요.
refusal-set_needs_name = 순위표에서 알아볼 수 있게 이름을 적어 주세요.
refusal-set_finished = 이 대결의 모든 판을 이미 끝냈어요.
refusal-set_closed = 끝난 대결이라 새로 시작할 수 없어요.
refusal-set_full = 이 대결에는 { $limit }명까지 참가할 수 있어요.
refusal-deal_not_finished = 두 사람 모두 그 판을 끝내야 비교할 수 있어요.
refusal-own_attempt = 대결의 한 판은 시작한 사람이 시작한 브라우저에서 끝까지 해야 해요.
refusal-private_attempt = 다른 사람이 한 같은 패 대결이에요. 아직 이 카드로 할 사람이 있어서, 본인의 브라우저에서만 열 수 있어요.
refusal-browser_full = 기기에 공간이 부족해서 저장하지 못했어요. 게임은 그대로 있으니 공간을 비우고 다시 해 보세요.
refusal-browser_store_down = 이 브라우저에서는 게임을 저장할 수 없어요. 시크릿 모드를 끄거나 사이트 데이터를 허용하고 다시 해 보세요.
refusal-engine_error = 문제가 생겼어요. 게임은 저장되어 있으니 새로고침하고 다시 해 보세요.
refusal-engine_download = 봇과 심판을 내려받지 못했어요. 연결을 확인하고 다시 해 보세요. 받은 데까지는 남아 있어요.
refusal-metrics_closed = 서버를 --open-metrics로 시작하지 않으면 서버 컴퓨터에서만 볼 수 있어요.
refusal-engine_gone = 사이트가 새 버전으로 바뀌었어요. 새로고침하면 이어서 할 수 있어요.
refusal-browser_too_old = 브라우저가 오래되어 봇과 심판을 쓸 수 없어요. 브라우저를 업데이트해 주세요(아이폰은 iOS 16.4 이상). 배우기, 규칙, 점수판은 그대로 쓸 수 있어요.
