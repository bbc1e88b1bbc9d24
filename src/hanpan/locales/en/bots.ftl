refusal-unknown_level = There is no bot level “{ $name }”. The levels are { $known }.
