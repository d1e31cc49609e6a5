#include "app/editor/export_options.h"
#include "ui/window/main_window.h"
#include "ui/window/preferences.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTimer>

#include <algorithm>
#include <array>
#include <exception>
#include <iostream>
#include <span>
#include <string_view>

namespace {

using namespace patrol;
using namespace Qt::StringLiterals;

constexpr int badUsage = 2;

/// Known before QApplication is made, because that is when Qt connects to the display.
bool needsNoWindow(std::span<char*> arguments)
{
    return std::ranges::any_of(arguments.subspan(1), [](std::string_view argument) {
        return argument.starts_with("--export") || argument.starts_with("--help") || argument == "-h" ||
               argument == "--version" || argument == "-v";
    });
}

/// Where Qt would otherwise abort, with a message about its plugins.
bool lacksDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               qEnvironmentVariableIsEmpty);
#else
    return false;
#endif
}

int refuse(const QString& message)
{
    std::cerr << "patrol-editor: " << message.toStdString() << '\n';
    return badUsage;
}

int exportWithoutWindow(const QCommandLineParser& parser)
{
    try {
        editor::runExport(parser);
        return 0;
    } catch (const std::exception& error) {
        return refuse(QString::fromUtf8(error.what()));
    }
}

} // namespace

int main(int argc, char* argv[])
{
    if (needsNoWindow({argv, static_cast<std::size_t>(argc)}))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    if (lacksDisplay())
        return refuse(u"there is no display. The patrol command and --export work without one"_s);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(u"patrol-editor"_s);
    QApplication::setApplicationName(u"patrol-editor"_s);
    QApplication::setApplicationDisplayName(u"Patrol Editor"_s);
    QApplication::setApplicationVersion(QStringLiteral(PATROL_VERSION));
    QApplication::setDesktopFileName(u"patrol-editor"_s);

    QCommandLineParser parser;
    parser.setApplicationDescription(u"An editor for guards' patrol routes and behaviours."_s);
    parser.addHelpOption();
    parser.addVersionOption();
    editor::addExportOptions(parser);
    parser.addPositionalArgument(u"FILE"_s, u"A level to open, or a map to import."_s, u"[FILE]"_s);
    if (!parser.parse(QApplication::arguments()))
        return refuse(parser.errorText());
    // Answers --help and --version.
    parser.process(application);

    const QStringList files = parser.positionalArguments();
    if (files.size() > 1)
        return refuse(u"give one file at most"_s);
    if (editor::asksForExport(parser))
        return exportWithoutWindow(parser);

    ui::applyAppearance();
    ui::MainWindow window;
    window.show();
    QTimer::singleShot(0, &window, [&] {
        window.offerRecovery();
        if (!files.isEmpty())
            window.open(files.front());
    });
    return QApplication::exec();
}
