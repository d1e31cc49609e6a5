#include "ui/style/theme.h"

#include <QApplication>
#include <QStandardPaths>

#include <benchmark/benchmark.h>

int main(int argc, char* argv[])
{
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    // Keeps the user's own settings and recovery files out of it.
    QStandardPaths::setTestModeEnabled(true);
    patrol::ui::applyTheme(patrol::ui::Theme::Light);
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
