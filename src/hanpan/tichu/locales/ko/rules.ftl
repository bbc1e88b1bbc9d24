## Cards and combinations

rank =
    { $rank ->
        [1] 참새
        [11] J
        [12] Q
        [13] K
        [14] A
       *[other] { $rank }
    }
suit =
    { $suit ->
        [r] 별
        [g] 옥
        [b] 탑
       *[s] 칼
    }
card-tichu = { suit } { rank }
card-special =
    { $card ->
        [mahjong] 참새
        [dog] 개
        [phoenix] 봉황
       *[dragon] 용
    }
# A half step is the Phoenix.
combination-single =
    { $rank ->
        [1] 참새
        [15] 용
        [1.5] 1.5 봉황
        [2.5] 2.5 봉황
        [3.5] 3.5 봉황
        [4.5] 4.5 봉황
        [5.5] 5.5 봉황
        [6.5] 6.5 봉황
        [7.5] 7.5 봉황
        [8.5] 8.5 봉황
        [9.5] 9.5 봉황
        [10.5] 10.5 봉황
        [11.5] J 위의 봉황
        [12.5] Q 위의 봉황
        [13.5] K 위의 봉황
        [14.5] A 위의 봉황
       *[other] { rank } 싱글
    }
combination-bomb =
    { $size ->
        [4] { rank } 포카드 폭탄
       *[other] { rank }까지 { $size }장 스트레이트 플러시 폭탄
    }
combination =
    { $kind ->
        [pair] { rank } 페어
        [triple] { rank } 트리플
        [pair_run] { rank }까지 연속 페어
        [full_house] { rank } 풀하우스
        [straight] { rank }까지 { $size }장 스트레이트
        [bomb] { combination-bomb }
        [dog] 개
       *[single] { combination-single }
    }
combination-kind =
    { $kind ->
        [pair] 페어
        [triple] 트리플
        [pair_run] 연속 페어
        [full_house] 풀하우스
        [straight] 스트레이트
        [bomb] 폭탄
        [dog] 개
       *[single] 싱글
    }
rank-with-article = { rank }

## The deal, calls and the exchange

refusal-bad_tichu_deal = 카드 56장을 네 사람에게 14장씩 빠짐없이 나눠야 해요.
refusal-grand_first = 먼저 모두가 라지 티츄를 선언할지 정해야 해요.
refusal-grand_too_late = 라지 티츄는 처음 8장만 봤을 때 선언할 수 있어요.
refusal-grand_decided = 라지 티츄를 선언할지는 이미 정했어요.
refusal-already_called = 이미 선언했어요. 선언은 한 라운드에 한 번만 할 수 있어요.
refusal-tichu_too_early = 스몰 티츄는 14장을 다 받은 뒤에 선언할 수 있어요.
refusal-tichu_too_late = 스몰 티츄는 첫 카드를 내기 전에만 선언할 수 있어요.
refusal-no_grand_here = 이 테이블에서는 라지 티츄 없이 해요.
refusal-two_calls_in_team = 한 팀에서 둘 다 선언했어요. 이 테이블에서는 한 팀에 한 명만 선언할 수 있어요.
refusal-partner_called = 파트너가 이미 선언했어요. 이 테이블에서는 한 팀에 한 명만 선언할 수 있어요.
refusal-exchange_first = 네 사람이 모두 카드를 교환하면 시작해요.
refusal-already_exchanged = 카드 세 장은 이미 줬어요.
refusal-exchange_three = 다른 세 사람에게 한 장씩, 모두 세 장을 주세요.

## Combinations

refusal-no_cards = 낼 카드를 골라 주세요.
refusal-not_a_combination = 족보가 아니에요. 싱글, 페어, 트리플, 연속 페어, 풀하우스, 스트레이트, 폭탄만 낼 수 있어요.
refusal-straight_too_short = 스트레이트는 이어지는 숫자가 5장 이상이어야 해요.
refusal-straight_gap = 스트레이트는 숫자가 빠짐없이 이어져야 해요.
refusal-ace_only_high = A는 가장 높은 카드로만 써요. 2 아래에는 붙일 수 없어요.
refusal-pairs_not_in_a_row = 연속 페어는 5 5 6 6처럼 숫자가 이어져야 해요.
refusal-dog_alone = 개는 한 장으로만 낼 수 있어요.
refusal-dragon_alone = 용은 싱글로만 낼 수 있어요.
refusal-phoenix_no_twin = 봉황은 2부터 A까지만 대신할 수 있어서 참새와는 페어가 안 돼요.
refusal-phoenix_no_bomb = 봉황으로는 폭탄을 만들 수 없어요.
refusal-phoenix_reading = 이 카드들에서는 봉황을 그 숫자로 쓸 수 없어요.
refusal-phoenix_alone = 봉황을 싱글로 내면 바닥 카드보다 0.5 높아요. 숫자를 따로 고르지 않아요.
refusal-phoenix_not_played = 봉황의 숫자를 정했는데, 내는 카드에 봉황이 없어요.

## A trick

refusal-already_out = 이번 라운드에서는 카드를 이미 다 냈어요.
refusal-leader_cannot_pass = 선은 패스할 수 없어요.
refusal-only_bombs_out_of_turn = 내 차례가 아니에요. 차례가 아닐 때는 폭탄만 낼 수 있어요.
refusal-bomb_needs_trick = 바닥이 비어 있을 때는 선만 낼 수 있어요. 폭탄은 카드가 나온 뒤에 내 주세요.
refusal-no_bomb = 폭탄이 없어요. 같은 숫자 4장이나, 같은 무늬로 이어지는 5장 이상이 폭탄이에요.
refusal-wrong_kind = 바닥에 { JOSA(combination, "이/가") } 있어요. 더 높은 { JOSA(combination-kind, "이나/나") } 폭탄만 낼 수 있어요.
refusal-wrong_length = 바닥의 { JOSA(combination-kind, "이/가") } { $size }장이라서 똑같이 { $size }장을 내야 해요.
refusal-too_low = { COMBINATION($kind, $rank, $size) }보다 높아야 낼 수 있어요.
refusal-dragon_on_top = 용은 가장 높은 싱글이에요. 폭탄으로만 이길 수 있어요.
refusal-bomb_on_top = 폭탄은 더 센 폭탄으로만 이길 수 있어요.
refusal-bomb_too_small = { COMBINATION($kind, $rank, $size) }보다 세야 해요. 장수가 많은 폭탄이 이기고, 같으면 높은 숫자가 이겨요.
refusal-dog_only_leads = 개는 선일 때만 낼 수 있어요.
refusal-dog_ends_trick = 개 위에는 폭탄도 낼 수 없어요. 선이 바로 파트너에게 넘어가요.
refusal-wish_unmet = 소원이 { JOSA(rank, "이에요/예요") }. { JOSA(rank, "을/를") } 낼 수 있으면 꼭 내야 해요.
refusal-wish_needs_mahjong = 소원은 참새를 낼 때만 말할 수 있어요.
refusal-bad_wish = 소원은 2부터 A까지 중에서 골라요.
refusal-trick_still_open = 다른 사람이 모두 패스해야 트릭을 가져가요.
refusal-gift_first = 용으로 딴 트릭을 먼저 상대에게 줘야 해요.
refusal-no_gift_due = 용으로 트릭을 땄을 때만 상대에게 줘요.
refusal-gift_not_yours = 트릭을 누구에게 줄지는 용을 낸 사람이 정해요.
refusal-gift_to_opponent = 용으로 딴 트릭은 상대 팀 두 사람 중 한 명에게 줘야 해요.

## The score

refusal-points_not_100 = 두 팀의 카드 점수 합이 { $total }점이에요. 합은 100점이어야 하고, 원투일 때만 200 대 0이에요.
refusal-points_out_of_range = 한 팀의 카드 점수는 -25점부터 125점까지예요.
refusal-points_not_fives = 카드 점수는 항상 5점 단위예요.
refusal-double_win_not_first = 원투라면 1등도 원투를 한 팀에서 나와야 해요.
refusal-first_needed = 선언한 사람이 있으니 누가 1등인지 알려 주세요.
refusal-bad_stake = 선언은 스몰 티츄가 100, 라지 티츄가 200이고, 안 했으면 0이에요.

## Positions that no round can come to

refusal-impossible_totals = 나올 수 없는 점수예요. 두 팀 점수는 5의 배수이고, 더하면 100의 배수가 돼요.
refusal-match_already_won = 한 팀이 { $target }점에 닿아서 이미 끝난 게임이에요.
refusal-more_than_dealt = 한 사람의 카드는 이번 트릭에 낸 것까지 더해서 많아야 14장이에요.
refusal-out_with_cards = 카드가 남지 않은 사람만 나간 사람이고, 한 사람은 한 번만 나가요.
refusal-round_already_over = 한 팀의 두 사람이 모두 나가서 이미 끝난 라운드예요.
refusal-leader_has_no_cards = 선에게 카드가 없어요.
refusal-first_lead_is_mahjongs = 아무도 카드를 내지 않은 첫 트릭에서는 참새를 가진 사람이 선이에요.
refusal-lead_not_won = 카드를 한 장도 내지 않은 사람은 개로 넘겨받지 않고는 선이 될 수 없어요.
refusal-wish_before_mahjong = 소원은 참새를 낸 뒤에만 걸 수 있고, 2부터 A까지예요.
refusal-grand_needs_eight = 라지 티츄는 처음 8장을 보고 정해요. 카드를 딱 8장 골라 주세요.
refusal-exchange_needs_fourteen = 교환은 14장을 모두 받은 뒤에 해요. 카드를 딱 14장 골라 주세요.
refusal-nothing_played_yet = 교환 전에는 주거나 낸 카드도, 소원도 있을 수 없어요.
refusal-nothing_on_the_table = 낸 사람은 있는데 바닥에 카드가 없어요.
refusal-too_many_passes = 마지막으로 낸 카드 뒤의 패스가, 카드가 남은 다른 사람 수보다 많아요.
refusal-played_by_another = { CARD($card) } 카드는 교환 뒤에 다른 사람 손에 있었어요.
refusal-dog_leads_elsewhere = 그 자리에서 개를 내면 선은 다른 사람에게 가요. 그 사람이 이미 나갔을 때만 내 차례예요.
refusal-given_and_held = { CARD($card) } 카드는 교환 때 줬으니 손에 있을 수 없어요.
refusal-received_not_held = { CARD($card) } 카드를 받았고 아직 아무것도 내지 않았으니 손에 있어야 해요.
refusal-too_few_unseen = 다른 세 사람의 카드는 { $held }장인데, 아직 안 나온 카드는 { $unseen }장뿐이에요.
