judge-no = No. { $why }
