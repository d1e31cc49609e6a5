#include "core/exchange/exchange.h"
#include "ui/canvas/art_picture.h"
#include "ui/canvas/picture.h"
#include "ui/document/conversions.h"
#include "ui/window/main_window.h"
#include "ui/window/preferences.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTimer>

#include <algorithm>
#include <array>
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

int exportWithoutWindow(const QString& picture, const QStringList& files)
{
    if (files.isEmpty())
        return refuse(u"--export needs a level: --export PICTURE LEVEL"_s);
    try {
        ImportedLevel loaded = importLevel(ui::toPath(files.front()));
        ui::PictureOptions options;
        options.overlays.art = ui::loadArt(loaded.level, loaded.warnings);
        for (const Diagnostic& warning : loaded.warnings)
            std::cerr << "patrol-editor: warning: " << warning.text() << '\n';
        const Seed seed = loaded.level.seed;
        ui::exportPicture(picture, World(makeStage(std::move(loaded.level)), seed), options);
        return 0;
    } catch (const FileError& error) {
        return refuse(ui::toQString(error.what()));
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
    const QCommandLineOption picture(u"export"_s, u"Draw FILE as a .png or .svg picture, with no window."_s,
                                     u"PICTURE"_s);
    parser.addOption(picture);
    parser.addPositionalArgument(u"FILE"_s, u"A level to open, or a map to import."_s, u"[FILE]"_s);
    if (!parser.parse(QApplication::arguments()))
        return refuse(parser.errorText());
    // Answers --help and --version.
    parser.process(application);

    const QStringList files = parser.positionalArguments();
    if (files.size() > 1)
        return refuse(u"give one file at most"_s);
    if (parser.isSet(picture))
        return exportWithoutWindow(parser.value(picture), files);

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
