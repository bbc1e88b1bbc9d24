## Typed cards

refusal-one_card = Name exactly one card to play.
