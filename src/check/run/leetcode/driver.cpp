
#line 1 "driver"
// Calls a LeetCode solution with the arguments on standard input.
namespace driver {
inline char next() { char letter = 0; std::cin >> letter; return letter; }
inline void read(int& value) { std::cin >> value; }
inline void read(long long& value) { std::cin >> value; }
inline void read(std::string& value) { next(); std::getline(std::cin, value, '"'); }
inline void read(char& value) { std::string text; read(text); value = text[0]; }

template <class Item> void read(std::vector<Item>& items) {
    next();
    do { items.emplace_back(); read(items.back()); } while (next() == ',');
}

template <class Value> void read_named(Value& value) {
    std::cin.ignore(std::numeric_limits<std::streamsize>::max(), '=');
    read(value);
}

template <class Result, class... Parameters> void call(Result (Solution::*method)(Parameters...)) {
    std::tuple<std::decay_t<Parameters>...> arguments;
    std::apply([&](auto&... each) {
        (read_named(each), ...);
        Result result = ((new Solution())->*method)(each...);
        std::cout << std::boolalpha << result << "\n";
    }, arguments);
}
}

int main() { driver::call(&Solution::@METHOD@); }
