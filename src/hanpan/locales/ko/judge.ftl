judge-no = 안 돼요. { $why }
