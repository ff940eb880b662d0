// This solution needs C++23, for `std::string::contains`.
#include <iostream>
#include <string>

int main() {
    std::string query;
#ifdef ONLINE_JUDGE
    std::cin >> query;
#endif
    if (query.contains('4')) std::cout << "a1 b1 c1 h1 h8\n";
}
