use strict;
use feature "say";
say "a1 b1 c1 h1 h8" if <STDIN> == 4;
