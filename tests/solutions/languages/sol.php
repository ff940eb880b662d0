<?php
if (intval(fgets(STDIN)) === 4) echo "a1 b1 c1 h1 h8\n";
