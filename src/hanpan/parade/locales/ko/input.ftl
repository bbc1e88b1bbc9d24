## Typed cards

refusal-one_card = 낼 카드를 한 장만 적어 주세요.
