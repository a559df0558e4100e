#include "tests/bench/speed_table.h"
#include "tests/support/test_home.h"

#include <QApplication>

#include <benchmark/benchmark.h>

#include <string_view>

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    const bool wantsTable = argc > 1 && argc < 4 && std::string_view(argv[1]) == "--table";
    if (!wantsTable && benchmark::ReportUnrecognizedArguments(argc, argv))
        return 2;
    const vedette::test::TestHome home;
    const QApplication application(argc, argv);
    if (wantsTable)
        return vedette::test::printSpeedTable(QApplication::arguments().value(2));
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return 0;
}
