# Words that every page shares.

app-name = 한판
ui-help = 도움말
ui-round-help = 게임 중 도움말
ui-learn = 배우기
ui-play = 게임하기
ui-score = 점수판
ui-home = 처음으로
ui-back = 뒤로
ui-next = 다음
ui-close = 닫기
ui-cancel = 취소
ui-confirm = 확인
ui-done = 완료
ui-save = 저장
ui-delete = 삭제
ui-undo = 되돌리기
ui-retry = 다시 시도
ui-ask-rules = 규칙 물어보기
ui-menu = 메뉴
ui-share = 공유
ui-copy = 복사
ui-copied = 복사했어요
ui-copy-by-hand = 아래 내용을 선택해서 복사해 주세요
ui-loading = 불러오는 중…
ui-show-more = { $count }개 더 보기
ui-theme-light = 밝은 화면
ui-theme-dark = 어두운 화면

reload-banner = 새 버전이 나왔어요. 눌러서 새로고침해요
offline-banner = 연결이 끊겼어요. 다시 연결하는 중…
offline-banner-tunnel = 연결이 끊겼어요. 오래가면 새 링크를 받으세요
error-offline = 연결이 끊겼어요. 와이파이를 확인하고 다시 해 주세요.
error-unknown = 문제가 생겼어요({ $code }). 다시 해 주세요.
engine-downloading = 봇과 심판을 내려받고 있어요…
engine-starting = 곧 시작해요…
engine-once = 약 6MB예요. 받고 나면 이 기기에서 바로 돌아가요.
page-missing = 없는 페이지예요
page-missing-detail = 이 주소에는 아무것도 없어요. 링크가 중간에 잘리지 않았는지 확인해 주세요.
page-broken = 페이지에 문제가 생겼어요
page-broken-detail = 저장된 기록은 그대로 있어요. 새로 고쳐도 안 되면 브라우저를 업데이트하거나, 사이트 운영자에게 이 화면을 보여 주세요.
page-reload = 새로 고침
page-unreachable = 연결이 끊겼어요
page-unreachable-detail = 다시 연결되면 이 페이지가 저절로 열려요.

ui-level-random = 아무거나
ui-level-beginner = 초보
ui-level-casual = 중수
ui-level-strong = 고수
ui-level-expert = 달인
ui-partner = 봇 파트너
ui-partner-summary =
    { $conventions ->
        [off] 교환 약속 없음
       *[on] 교환 약속 지킴
    } · { $calls ->
        [careful] 티츄는 신중하게
        [bold] 티츄는 과감하게
       *[usual] 티츄는 보통 수준으로
    }
ui-partner-conventions = 교환 약속 지키기
ui-partner-conventions-detail = 패가 약하면 파트너에게 가장 좋은 카드를 줘요. 왼쪽 상대에게는 짝수, 오른쪽 상대에게는 홀수를 줘요. 봇도 이렇게 주고, 받은 카드도 그렇게 읽어요.
ui-partner-calls = 티츄 선언
ui-partner-calls-careful = 신중하게
ui-partner-calls-usual = 보통
ui-partner-calls-bold = 과감하게
ui-guest-name = 손님 { $number }
ui-pace = 속도
ui-pace-slow = 느리게
ui-pace-human = 보통
ui-pace-quick = 빠르게
ui-pace-instant = 바로
ui-practice = 연습
ui-bot-name =
    { $number ->
        [1] 마루
        [2] 보리
        [3] 호두
        [4] 유자
        [5] 나비
       *[6] 두리
    }
ui-bot-named = 봇 { $name }

outside-offer = 앱 안에서 열었나요? 평소 쓰는 브라우저로 열기
outside-title = 평소 쓰는 브라우저로 열기
outside-no-files = 이 앱에서는 파일을 저장할 수 없어요
outside-open = 내 브라우저로 열기
outside-by-hand = 링크를 복사해서 사파리나 크롬 주소창에 붙여 넣어 주세요.
outside-copy-link = 링크 복사
outside-carries-nothing = 이 앱에서 한 게임과 점수판은 이 앱에만 남아요. 가져가려면 첫 화면의 ‘백업’을 눌러 주세요.
outside-carries-backup = 기록을 모두 옮기려면 먼저 평소 쓰는 브라우저에서 이 화면을 여세요. 그다음 여기서 백업을 텍스트로 복사해 그 화면에 붙여 넣으면 돼요.
outside-carries-seat = 이 테이블의 내 자리도 함께 옮겨 가요. 다른 게임과 점수판은 이 앱에 남아요.
outside-carries-pad = 내 브라우저로 열면 이 점수판은 서버에 공유해서 함께 가져가요. 다른 게임과 점수판은 이 앱에 남아요.
outside-picture = 이 창을 닫고 그림을 길게 누르거나 화면을 캡처해도 돼요.
outside-text = 파일 내용을 복사해서 메모나 채팅에 붙여 넣어도 돼요.
outside-copy = 텍스트로 복사
