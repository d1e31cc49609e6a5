#include "ui/exchange/update_dialog.h"

#include "core/formats/files/files.h"
#include "ui/document/conversions.h"
#include "ui/document/document.h"
#include "ui/style/actions.h"
#include "ui/style/theme.h"
#include "ui/widgets/labels.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QPushButton>
#include <QRadioButton>
#include <QRegularExpression>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace patrol::ui {

namespace {

/// A route's "points[2].at" is its "waypoint 2", as in the inspector.
QString inWindowsWords(const Difference& difference, const std::string& text)
{
    static const QRegularExpression point(QStringLiteral(R"(, points\[(\d+)\](\.at\b)?)"));
    return difference.list == "routes"
               ? toQString(text).replace(point, ", " + UpdateDialog::tr("waypoint %1").arg("\\1"))
               : toQString(text);
}

} // namespace

UpdateDialog::UpdateDialog(const Document& document, QWidget* parent)
    : QDialog(parent), m_document(document), m_summary(new QLabel), m_list(new QTreeWidget)
{
    setWindowTitle(tr("Update %1").arg(QFileInfo(toQString(document.level().source->file)).fileName()));
    m_summary->setObjectName("summary");
    m_summary->setTextFormat(Qt::PlainText);
    m_summary->setWordWrap(true);
    m_list->setObjectName("changes");
    m_list->setAccessibleName(tr("Changes"));
    m_list->setHeaderHidden(true);
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    m_list->setIndentation(14);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_cancel = buttons->button(QDialogButtonBox::Cancel);
    m_write = buttons->addButton(tr("&Update Map"), QDialogButtonBox::AcceptRole);
    m_write->setObjectName("update");
    m_write->setToolTip(tr("Writes the map's file. Undo does not take that back."));
    m_write->setDefault(true);
    m_takeIn = buttons->addButton(tr("Only &Take In"), QDialogButtonBox::ActionRole);
    m_takeIn->setObjectName("takeIn");
    m_takeIn->setToolTip(tr("Brings the map's changes into the level, and leaves the map as it is."));
    connect(m_write, &QPushButton::clicked, this, [this] { finishWith(&UpdateDialog::updateRequested); });
    connect(m_takeIn, &QPushButton::clicked, this, [this] { finishWith(&UpdateDialog::takeInRequested); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_summary);
    layout->addWidget(m_list);
    layout->addWidget(buttons);
    resize(720, 460);

    connect(&document, &Document::levelChanged, this, [this] {
        if (isVisible())
            startAgain();
    });
    startAgain();
}

void UpdateDialog::startAgain()
{
    m_mapWins.clear();
    m_update.reset();
    m_list->clear();
    m_summary->setText(tr("Comparing the level with its map…"));
    showButtons();
    plan();
}

void UpdateDialog::plan()
{
    std::set<std::string> mapWins;
    for (const auto& [topic, wins] : m_mapWins) {
        if (wins)
            mapWins.insert(topic);
    }
    m_job.start([level = m_document.snapshot(), mapWins](const Progress&) { return planUpdate(*level, mapWins); },
                [this](MapUpdate update) {
                    m_update = std::move(update);
                    showPlan();
                });
}

void UpdateDialog::showPlan()
{
    const MapUpdate& update = *m_update;
    // The conflicts stay as they are while they are answered, so that the focus does.
    const int kept = m_mapWins.empty() ? 0 : 1;
    while (m_list->topLevelItemCount() > kept)
        delete m_list->takeTopLevelItem(kept);
    if (kept == 0 && !update.conflicts.empty()) {
        QTreeWidgetItem* group = addGroup(tr("Changed in both the level and the map"), update.conflicts.size());
        group->setForeground(0, coloursOf(palette()).danger);
        for (const Difference& conflict : update.conflicts)
            addConflict(group, conflict);
    }
    std::vector<Difference> unanswered = update.conflicts;
    std::erase_if(unanswered, [this](const Difference& conflict) { return m_mapWins.contains(conflict.topic()); });
    std::vector<Difference> changes = update.changes;
    std::erase_if(changes, [&](const Difference& change) { return change.isPartOfAny(unanswered); });
    addDifferences(tr("To be written to the map"), changes, &Difference::text);
    addDifferences(tr("To be taken in from the map"), update.takenIn, &Difference::text);
    addDifferences(tr("The map has no place for these, which stay in the level only"), update.leftOut,
                   &Difference::leftOutText);
    if (!update.warnings.empty()) {
        QTreeWidgetItem* group = addGroup(tr("Warnings"), update.warnings.size());
        for (const Diagnostic& warning : update.warnings)
            (new QTreeWidgetItem(group, {toQString(warning.cause)}))
                ->setToolTip(0, plainToolTip(toQString(warning.cause)));
    }

    QStringList files;
    for (const EditedFile& file : update.edited.files)
        files << toQString(toUtf8(file.file.filename()));
    m_summary->setText(!update.conflicts.empty() ? tr("Choose which side to keep in each conflict.")
                       : !files.isEmpty()        ? tr("This will change %1.").arg(files.join(u", "))
                                                 : tr("There is nothing to write to the map."));
    for (const std::filesystem::path& backup : backupsFor(update))
        m_summary->setText(m_summary->text() + u' ' +
                           tr("It is kept as it was in %1.").arg(toQString(toUtf8(backup.filename()))));
    showButtons();
}

void UpdateDialog::showFailure(const QString& cause)
{
    m_update.reset();
    m_list->clear();
    m_summary->setText(tr("The map cannot be updated. %1").arg(cause));
    showButtons();
}

QTreeWidgetItem* UpdateDialog::addGroup(const QString& title, std::size_t count)
{
    auto* group = new QTreeWidgetItem(m_list, {tr("%1 (%L2)").arg(title).arg(count)});
    QFont bold = font();
    bold.setBold(true);
    group->setFont(0, bold);
    group->setExpanded(true);
    return group;
}

void UpdateDialog::addDifferences(const QString& title, const std::vector<Difference>& differences,
                                  std::string (Difference::*textOf)() const)
{
    if (differences.empty())
        return;
    QTreeWidgetItem* group = addGroup(title, differences.size());
    for (const Difference& difference : differences) {
        const QString text = inWindowsWords(difference, (difference.*textOf)());
        (new QTreeWidgetItem(group, {text}))->setToolTip(0, plainToolTip(text));
    }
}

void UpdateDialog::addConflict(QTreeWidgetItem* group, const Difference& conflict)
{
    auto* row = new QWidget;
    auto* layout = new QGridLayout(row);
    layout->setContentsMargins(3, 3, 3, 6);
    layout->setSpacing(2);
    auto* topic = new QLabel(inWindowsWords(conflict, conflict.topic()));
    topic->setTextFormat(Qt::PlainText);
    layout->addWidget(topic, 0, 0, 1, 2);
    for (const bool mapWins : {false, true}) {
        const Json& value = mapWins ? conflict.from : conflict.to;
        const QString shown = value.isObject()         ? tr("as edited there")
                              : !value.isNull()        ? toQString(valueText(value))
                              : conflict.field.empty() ? tr("deleted")
                                                       : tr("none");
        const QString text = (mapWins ? tr("The map's: %1") : tr("The level's: %1")).arg(shown);
        auto* side = new QRadioButton(menuText(fontMetrics().elidedText(text, Qt::ElideRight, 290)));
        side->setObjectName(mapWins ? "mapWins" : "levelWins");
        side->setAccessibleDescription(topic->text());
        side->setToolTip(plainToolTip(text));
        connect(side, &QRadioButton::clicked, this, [this, about = conflict.topic(), mapWins] {
            m_mapWins[about] = mapWins;
            plan();
        });
        layout->addWidget(side, 1, int(mapWins));
        layout->setColumnStretch(int(mapWins), 1);
    }
    m_list->setItemWidget(new QTreeWidgetItem(group), 0, row);
}

void UpdateDialog::showButtons()
{
    const auto isAnswered = [this](const Difference& conflict) { return m_mapWins.contains(conflict.topic()); };
    const bool isSettled = m_update && std::ranges::all_of(m_update->conflicts, isAnswered);
    const bool mapHasChanged = m_update && !(m_update->takenIn.empty() && m_update->conflicts.empty());
    const bool isIdle = m_update && !mapHasChanged && m_update->edited.files.empty();
    m_write->setEnabled(isSettled && !isIdle);
    m_takeIn->setEnabled(isSettled);
    m_takeIn->setVisible(mapHasChanged);
    m_cancel->setText(isIdle ? tr("Close") : tr("Cancel"));
}

void UpdateDialog::finishWith(void (UpdateDialog::*request)(const MapUpdate&))
{
    // The click may have come before the last answer was planned for.
    m_job.finish();
    if (!m_update || !m_takeIn->isEnabled())
        return;
    hide();
    Q_EMIT(this->*request)(*m_update);
    accept();
}

} // namespace patrol::ui
