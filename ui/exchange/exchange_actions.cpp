#include "ui/exchange/exchange_actions.h"

#include "core/editing/fragment.h"
#include "core/exchange/building/level_finish.h"
#include "core/exchange/map_file.h"
#include "ui/document/conversions.h"
#include "ui/document/document.h"
#include "ui/exchange/import_dialog.h"
#include "ui/style/actions.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QMessageBox>
#include <QRegularExpression>

#include <array>

namespace patrol::ui {

using namespace Qt::StringLiterals;

ExchangeActions::ExchangeActions(Document& document, QWidget* window)
    : QObject(window), m_document(document), m_window(window),
      m_import(makeAction({"import",
                           tr("&Import…"),
                           tr("Bring in a Tiled, LDtk or grid map, or waypoints from CSV."),
                           {QKeySequence(Qt::CTRL | Qt::Key_I)}},
                          this,
                          [this] {
                              askForFile(
                                  tr("Import"),
                                  {tr("Maps and waypoints (%1 *.json)").arg(mapFilePatterns()), tr("All files (*)")},
                                  m_folder, QFileDialog::AcceptOpen, &ExchangeActions::importFile);
                          })),
      m_reimport(makeAction({"reimportWalls",
                             tr("Reimport &Walls"),
                             tr("Take the walls afresh from the map that this level came from. The patrols stay."),
                             {QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_I)}},
                            this, [this] { reimport(); }))
{
    makeExportActions();
    const auto followLevel = [this] { m_reimport->setEnabled(m_document.level().source.has_value()); };
    connect(&document, &Document::levelChanged, this, followLevel);
    followLevel();
}

void ExchangeActions::makeExportActions()
{
    const auto asTiled = [this] {
        askForFile(tr("Export as Tiled Map"), {tr("Tiled map (*.tmx)"), tr("Tiled JSON map (*.tmj)")},
                   proposedFile(u"-patrols.tmx"_s), QFileDialog::AcceptSave, &ExchangeActions::exportFile);
    };
    const auto intoTiled = [this] {
        const std::optional<Source>& source = m_document.level().source;
        askForFile(tr("Export into Tiled Map"), {tr("Tiled maps (*.tmx *.tmj *.json)")},
                   source ? toQString(source->file) : m_folder, QFileDialog::AcceptOpen,
                   &ExchangeActions::exportIntoMap);
    };
    const auto asCsv = [this] {
        askForFile(tr("Export Waypoints"), {tr("Waypoints (*.csv)")}, proposedFile(u"-waypoints.csv"_s),
                   QFileDialog::AcceptSave, &ExchangeActions::exportFile);
    };
    m_exports = {
        makeAction({"exportTiled", tr("As &Tiled Map…"), tr("Write the whole level as a new Tiled map.")}, this,
                   asTiled),
        makeAction({"exportInto", tr("&Into Tiled Map…"),
                    tr("Put the routes and guards into your own Tiled map as one layer, leaving all else alone.")},
                   this, intoTiled),
        makeAction({"exportCsv", tr("&Waypoints as CSV…"), tr("Write every route's waypoints as a table.")}, this,
                   asCsv),
    };
}

QString ExchangeActions::mapFilePatterns()
{
    return u"*.tmx *.tmj *.ldtk *.map *.csv *.tsv"_s;
}

QString ExchangeActions::proposedFile(const QString& suffix) const
{
    static const QRegularExpression unfitForFileName(uR"([\\/:*?"<>|\x{0}-\x{1F}])"_s);
    const QString name = toQString(m_document.level().name).replace(unfitForFileName, u"-"_s);
    return QDir(m_folder).filePath((name.isEmpty() ? u"level"_s : name) + suffix);
}

void ExchangeActions::askForFile(const QString& title, const QStringList& filters, const QString& proposal,
                                 QFileDialog::AcceptMode mode, FileSlot chosen)
{
    auto* dialog = new QFileDialog(m_window, title, proposal);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    dialog->setAcceptMode(mode);
    if (mode == QFileDialog::AcceptOpen) {
        dialog->setFileMode(QFileDialog::ExistingFile);
    } else {
        // Each filter for saving ends in its one extension.
        const auto followFilter = [dialog](const QString& filter) {
            dialog->setDefaultSuffix(filter.section(u"*."_s, -1).left(3));
        };
        connect(dialog, &QFileDialog::filterSelected, dialog, followFilter);
        followFilter(filters.front());
    }
    // Queued, so that the next dialog opens once this one has gone.
    connect(
        dialog, &QFileDialog::fileSelected, this,
        [this, chosen](const QString& file) {
            m_folder = QFileInfo(file).path();
            (this->*chosen)(file);
        },
        Qt::QueuedConnection);
    dialog->open();
}

void ExchangeActions::importFile(const QString& file)
{
    m_folder = QFileInfo(file).path();
    attempt(tr("The map cannot be imported."), [&] {
        ForeignMap map = readMap(toPath(file));
        // The dialog offers the levels, so the warning that the first was taken is not wanted.
        if (map.levels.size() > 1)
            map = readMap(toPath(file), map.name);
        auto* dialog = new ImportDialog(std::move(map), m_window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &ImportDialog::openRequested, this,
                [this, file](const Level& level) { Q_EMIT levelImported(level, file); });
        connect(dialog, &ImportDialog::addRequested, this, &ExchangeActions::addToLevel);
        dialog->open();
    });
}

void ExchangeActions::addToLevel(const Level& imported)
{
    attempt(tr("The map cannot be imported."), [&] {
        Level merged = m_document.level();
        mergeFragment(merged, imported);
        if (!imported.walls.empty()) {
            const Rect& own = merged.bounds;
            merged.bounds = Rect::around(
                std::array{own.least(), own.greatest(), imported.bounds.least(), imported.bounds.greatest()});
        }
        refuseIfPastLimits(merged, {});
        m_document.select(Selection::of(m_document.edit(tr("Import"), [&](Level& level) { level = merged; })));
    });
}

void ExchangeActions::reimport()
{
    attempt(tr("The walls cannot be reimported."), [this] {
        ImportedLevel updated = reimportWalls(m_document.level());
        // The document knows which ids its history still needs.
        for (Wall& wall : updated.level.walls)
            wall.id = wall.imported ? noEntity : wall.id;
        m_document.edit(tr("Reimport Walls"), [&](Level& level) { level = updated.level; });
        const QString name = QFileInfo(toQString(m_document.level().source->file)).fileName();
        Q_EMIT reported(tr("Reimported the walls of %1.").arg(name));
        if (!updated.warnings.empty())
            Q_EMIT warned(updated.warnings);
    });
}

void ExchangeActions::exportFile(const QString& file)
{
    attempt(tr("The level cannot be exported."), [&] {
        exportLevel(m_document.level(), toPath(file));
        Q_EMIT reported(tr("Exported %1.").arg(QFileInfo(file).fileName()));
    });
}

void ExchangeActions::exportIntoMap(const QString& map)
{
    attempt(tr("The level cannot be exported."), [&] {
        const Warnings warnings = exportInto(m_document.level(), toPath(map), toPath(map));
        Q_EMIT reported(tr("Put the routes and guards into %1.").arg(QFileInfo(map).fileName()));
        if (!warnings.empty())
            Q_EMIT warned(warnings);
    });
}

void ExchangeActions::attempt(const QString& heading, const std::function<void()>& work)
{
    try {
        work();
    } catch (const FileError& error) {
        auto* box = new QMessageBox(QMessageBox::Critical, QCoreApplication::applicationName(),
                                    heading + u"\n\n"_s + QString::fromUtf8(error.what()), QMessageBox::Ok, m_window);
        box->setTextFormat(Qt::PlainText);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
    }
}

} // namespace patrol::ui
