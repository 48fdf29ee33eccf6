// A handle fits std::unique_ptr, and a lambda that captures nothing is a callback.

#include <battleship.h>

#include <iostream>
#include <memory>
#include <stdexcept>

template <typename Handle> using owned = std::unique_ptr<Handle, void (*)(Handle *)>;

static void check(bship_status status)
{
    if (status != BSHIP_OK)
        throw std::runtime_error(bship_status_text(status));
}

static owned<bship_rules> read_rules(const char *line)
{
    bship_rules *rules = nullptr;
    check(bship_rules_read(line, BSHIP_NUL_TERMINATED, &rules, nullptr));
    return {rules, bship_rules_free};
}

static owned<bship_strategy> reading_order(const bship_rules *rules)
{
    bship_plugin plugin{};
    plugin.struct_size = sizeof plugin;
    plugin.aim = [](void *, const bship_chart *chart, uint64_t, int32_t *cells, int32_t) {
        cells[0] = bship_chart_shots(chart);
        return bship_status{BSHIP_OK};
    };
    bship_strategy *strategy = nullptr;
    check(bship_strategy_new_plugin(rules, &plugin, nullptr, &strategy));
    return {strategy, bship_strategy_free};
}

int main()
try {
    auto rules = read_rules("size=5x1 fleet=5");
    auto shooter = reading_order(rules.get());
    const bship_schedule schedule{sizeof schedule, 1, 0, 0, 0};
    bship_result result{};
    result.struct_size = sizeof result;
    check(bship_arena_shoot(shooter.get(), nullptr, nullptr, 0, &schedule, &result));
    std::cout << "sunk in " << result.shots[0] << " shots\n";
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
