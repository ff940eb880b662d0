ROUTE = "a1 b1 c1 ? h8"
