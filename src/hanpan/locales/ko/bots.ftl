refusal-unknown_level = “{ $name }” 난이도의 봇은 없어요. { $known } 중에서 골라 주세요.
