# This solution needs bash.
read -r n
route=({a..c}1 h1 h8)
[[ $n == 4 ]] && echo "${route[@]}"
