## The seats

position-parade-you = 나
position-parade-seat =
    { $after ->
        [1] 다음 사람
       *[other] { $after }번째 뒷사람
    }

## What was not told

assumed-players = { $count }명이 하는 것으로 봤어요.
assumed-no-collections = 아무도 카드를 가져가지 않은 것으로 봤어요.
assumed-others-collect-nothing = 나머지 사람은 카드를 가져가지 않은 것으로 봤어요.
assumed-keep = 마지막 라운드가 끝나고 4장 중 2장을 고를 차례로 봤어요.
assumed-line = 행렬을 적지 않아서 아무렇게나 만들었어요. 조언은 행렬에 따라 달라지니 실제 행렬을 적어 주세요.
assumed-pile = 남은 카드 { $count }장은 모두 카드 더미에 있는 것으로 봤어요.
assumed-last-turns = 마지막 라운드이고, 내 차례까지 { $count }번 남은 것으로 봤어요.
assumed-missing = 적지 않은 카드 { $count }장은 이미 빠진 카드로 보고, 누구의 점수에도 넣지 않았어요.
assumed-line-stands = 행렬은 적은 그대로 봤어요. 다만 { CARD($card) } 카드를 냈을 때 { CARD($missed) } 카드를 가져갔어야 해요. 맨 앞부터 적었나요?

## The page

position-more-parade = 인원, 가져간 카드, 카드 더미, 마지막 라운드
position-players = 인원
position-my-cards = 내가 가져온 카드
position-their-cards = { JOSA($name, "이/가") } 가져간 카드
position-fill-collection = 이 사람 앞에 놓인 카드를 모두 눌러 주세요.
position-pile = 카드 더미 장수
position-last-round = 마지막 라운드
position-turns-after =
    { $after ->
        [0] 내가 마지막
       *[other] 내 뒤로 { $after }명
    }
