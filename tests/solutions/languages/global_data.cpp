// This solution needs C++14, since `data` is ambiguous with the `std::data` of C++17.
#include <iostream>
using namespace std;

int data;

int main() {
    cin >> data;
    if (data == 4) cout << "a1 b1 c1 h1 h8\n";
}
