#include "ui/exchange/exchange_actions.h"

#include "core/editing/fragment.h"
#include "core/exchange/art/illustrated_map.h"
#include "core/exchange/building/level_finish.h"
#include "core/exchange/exchange.h"
#include "core/exchange/profiles/profile.h"
#include "ui/document/conversions.h"
#include "ui/document/document.h"
#include "ui/exchange/file_filters.h"
#include "ui/exchange/import/import_dialog.h"
#include "ui/style/actions.h"
#include "ui/style/dialogs.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>

#include <array>

namespace patrol::ui {

using namespace Qt::StringLiterals;

ExchangeActions::ExchangeActions(Document& document, QWidget* window)
    : QObject(window), m_document(document), m_window(window),
      m_import(makeAction({"import",
                           tr("&Import…"),
                           tr("Bring in a Tiled, LDtk or grid map, a Godot or Unity scene, or waypoints from CSV."),
                           {QKeySequence(Qt::CTRL | Qt::Key_I)}},
                          this, [this] { askToImport(); })),
      m_reimport(makeAction({"reimportWalls",
                             tr("Reimport &Walls"),
                             tr("Take the walls afresh from the map that this level came from. The patrols stay."),
                             {QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_I)}},
                            this, [this] { reimport(); }))
{
    const auto asTiled = [this] {
        exportAs(tr("Export as Tiled Map"),
                 saveFilterOf(FileFormat::TiledXml) + u";;"_s + saveFilterOf(FileFormat::TiledJson), u"tmx"_s);
    };
    const auto asCsv = [this] { exportAs(tr("Export Waypoints"), saveFilterOf(FileFormat::WaypointCsv), u"csv"_s); };
    m_exports = {
        makeAction({"exportTiled", tr("As &Tiled Map…"), tr("Write the whole level as a new Tiled map.")}, this,
                   asTiled),
        makeAction({"exportInto", tr("&Into Tiled Map…"),
                    tr("Put the routes and guards into your own Tiled map as one layer, leaving all else alone.")},
                   this, [this] { exportIntoMap(); }),
        makeAction({"exportCsv", tr("&Waypoints as CSV…"), tr("Write every route's waypoints as a table.")}, this,
                   asCsv),
        makeAction(
            {"exportGuards", tr("&Guards as CSV…"), tr("Write each guard's route, speed and senses as a table.")}, this,
            [this] { exportAs(tr("Export Guards"), tr("Tables of guards (*.guards.csv)"), u"guards.csv"_s); }),
    };

    const auto followLevel = [this] { m_reimport->setEnabled(m_document.level().source.has_value()); };
    connect(&document, &Document::levelChanged, this, followLevel);
    followLevel();
}

void ExchangeActions::askToImport()
{
    std::vector<FileFormat> formats = allFormats();
    std::erase(formats, FileFormat::Level);
    const QString filter = openFilterOf(tr("Maps and waypoints"), formats);
    if (const QString file = askFileToOpen(m_window, tr("Import"), filter); !file.isEmpty())
        importFile(file);
}

void ExchangeActions::importFile(const QString& file)
{
    reportingErrors(m_window, tr("The map cannot be imported."), [&] {
        ImportOptions profile = withProfile(toPath(file), {});
        IllustratedMap read = readIllustratedMap(toPath(file), profile);
        // The dialog offers the levels, so the warning that the first was taken is not wanted.
        if (read.map.levels.size() > 1) {
            profile.level = read.map.name;
            read = readIllustratedMap(toPath(file), profile);
        }
        auto* dialog = new ImportDialog(std::move(read), std::move(profile), m_window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &ImportDialog::openRequested, this,
                [this, file](const Level& level) { Q_EMIT levelImported(level, file); });
        connect(dialog, &ImportDialog::addRequested, this, &ExchangeActions::addToLevel);
        dialog->open();
    });
}

void ExchangeActions::addToLevel(const Level& imported)
{
    reportingErrors(m_window, tr("The map cannot be imported."), [&] {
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
    reportingErrors(m_window, tr("The walls cannot be reimported."), [this] {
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

void ExchangeActions::exportAs(const QString& title, const QString& filter, const QString& suffix)
{
    static const QRegularExpression unfitForFileName(u"[\\\\/:*?\"<>|[:cntrl:]]"_s);
    // An imported level has its map's name, and must not offer to write over that map.
    const QString name = toQString(m_document.level().name).replace(unfitForFileName, u"-"_s);
    const QString file =
        askFileToSave(m_window, title, filter, name.isEmpty() ? u"patrols"_s : name + u"-patrols"_s, suffix);
    if (file.isEmpty())
        return;
    reportingErrors(m_window, tr("The level cannot be exported."), [&] {
        exportLevel(m_document.level(), toPath(file));
        Q_EMIT reported(tr("Exported %1.").arg(QFileInfo(file).fileName()));
    });
}

bool ExchangeActions::confirmOverwrite(const QString& conflict) const
{
    QMessageBox box(QMessageBox::Warning, tr("Export into Tiled Map"), conflict, QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    const QAbstractButton* overwrite = box.addButton(tr("&Overwrite"), QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == overwrite;
}

void ExchangeActions::exportIntoMap()
{
    const QString map = askFileToOpen(m_window, tr("Export into Tiled Map"),
                                      openFilterOf(tr("Tiled maps"), {FileFormat::TiledXml, FileFormat::TiledJson}));
    if (map.isEmpty())
        return;
    reportingErrors(m_window, tr("The level cannot be exported."), [&] {
        Warnings warnings;
        try {
            warnings = exportInto(m_document.level(), toPath(map), toPath(map));
        } catch (const EditConflict& conflict) {
            if (!confirmOverwrite(toQString(conflict.diagnostic().cause)))
                return;
            warnings = exportInto(m_document.level(), toPath(map), toPath(map), true);
        }
        Q_EMIT reported(tr("Put the routes and guards into %1.").arg(QFileInfo(map).fileName()));
        if (!warnings.empty())
            Q_EMIT warned(warnings);
    });
}

} // namespace patrol::ui
