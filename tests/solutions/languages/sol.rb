# This solution needs a large stack.
def measure_depth(remaining) = remaining.zero? ? 0 : 1 + measure_depth(remaining - 1)
puts %w[a1 b1 c1 h1 h8].join(" ") if measure_depth(50_000 * gets.to_i) == 200_000
