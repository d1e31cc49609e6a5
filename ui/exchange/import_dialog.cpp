#include "ui/exchange/import_dialog.h"

#include "core/exchange/building/level_builder.h"
#include "core/exchange/building/level_finish.h"
#include "core/exchange/map_file.h"
#include "core/formats/files/files.h"
#include "core/simulation/world.h"
#include "ui/document/conversions.h"
#include "ui/exchange/map_preview.h"
#include "ui/exchange/role_list.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPointer>
#include <QPushButton>
#include <QVBoxLayout>

#include <utility>

namespace patrol::ui {

ImportDialog::ImportDialog(ForeignMap map, ImportOptions profile, QWidget* parent)
    : QDialog(parent), m_profile(std::move(profile)), m_map(std::make_shared<const ForeignMap>(std::move(map))),
      m_roles(new RoleList(this)), m_preview(new MapPreview(this)), m_counts(new QLabel(this)),
      m_messages(new QPlainTextEdit(this)), m_buttons(new QDialogButtonBox(QDialogButtonBox::Cancel, this)),
      m_centre(m_buttons->addButton(tr("Ce&ntre on Tiles"), QDialogButtonBox::ResetRole)),
      m_offsetX(makeOffsetBox("offsetX", tr("Offset across"))), m_offsetY(makeOffsetBox("offsetY", tr("Offset down")))
{
    setWindowTitle(tr("Import %1").arg(toQString(toUtf8(m_map->file.filename()))));
    m_counts->setObjectName("counts");
    m_counts->setWordWrap(true);
    m_messages->setObjectName("messages");
    m_messages->setAccessibleName(tr("Warnings"));
    m_messages->setReadOnly(true);
    m_messages->setTabChangesFocus(true);
    m_messages->setFixedHeight(4 * fontMetrics().lineSpacing() + 12);
    m_messages->hide();
    makeButtons();

    auto* choices = new QVBoxLayout;
    choices->addWidget(m_roles);
    choices->addLayout(makeSettings());
    auto* outcome = new QVBoxLayout;
    outcome->addWidget(m_preview);
    outcome->addWidget(m_counts);
    outcome->addWidget(m_messages);
    auto* layout = new QGridLayout(this);
    layout->addLayout(choices, 0, 0);
    layout->addLayout(outcome, 0, 1);
    layout->addWidget(m_buttons, 1, 0, 1, 2);
    layout->setColumnStretch(0, 4);
    layout->setColumnStretch(1, 5);
    resize(1040, 620);

    connect(m_roles, &RoleList::choiceChanged, this, &ImportDialog::rebuild);
    m_roles->setMap(*m_map);
    m_offsetX->setValue(m_profile.offset.x);
    m_offsetY->setValue(m_profile.offset.y);
    rebuild();
}

QDoubleSpinBox* ImportDialog::makeOffsetBox(const char* name, const QString& accessibleName)
{
    auto* box = new QDoubleSpinBox(this);
    box->setObjectName(name);
    box->setAccessibleName(accessibleName);
    box->setToolTip(
        tr("Shifts routes and guards, in tiles. Use 0.5 and 0.5 if the map's waypoints are on tile corners."));
    box->setRange(-10'000, 10'000);
    box->setDecimals(3);
    box->setSingleStep(0.5);
    connect(box, &QDoubleSpinBox::valueChanged, this, &ImportDialog::rebuild);
    return box;
}

QFormLayout* ImportDialog::makeSettings()
{
    auto* form = new QFormLayout;
    if (!m_map->levels.empty()) {
        auto* levels = new QComboBox(this);
        levels->setObjectName("level");
        levels->setToolTip(tr("Which of the project's levels to import."));
        levels->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        for (const std::string& name : m_map->levels)
            levels->addItem(toQString(name));
        connect(levels, &QComboBox::currentTextChanged, this, &ImportDialog::chooseLevel);
        form->addRow(tr("&Level:"), levels);
    }

    m_offsetX->setPrefix(QStringLiteral("x  "));
    m_offsetY->setPrefix(QStringLiteral("y  "));
    auto* offset = new QHBoxLayout;
    offset->addWidget(m_offsetX);
    offset->addWidget(m_offsetY);
    auto* caption = new QLabel(tr("&Shift routes and guards:"), this);
    caption->setBuddy(m_offsetX);
    form->addRow(caption, offset);
    return form;
}

void ImportDialog::makeButtons()
{
    QPushButton* open = m_buttons->addButton(tr("&Open as New Level"), QDialogButtonBox::AcceptRole);
    open->setObjectName("open");
    open->setToolTip(tr("Starts a level from this map. It can follow the map later, with Reimport Walls."));
    open->setDefault(true);
    QPushButton* add = m_buttons->addButton(tr("&Add to This Level"), QDialogButtonBox::ActionRole);
    add->setObjectName("add");
    add->setToolTip(tr("Adds what the preview shows to the level that is open."));
    m_centre->setObjectName("centre");
    m_centre->setToolTip(tr("Shifts routes and guards by half a tile, from the tiles' corners to their middles."));
    m_centre->hide();
    connect(m_centre, &QPushButton::clicked, this, [this] {
        m_offsetX->setValue(0.5);
        m_offsetY->setValue(0.5);
    });
    connect(open, &QPushButton::clicked, this, [this] { finishWith(&ImportDialog::openRequested); });
    connect(add, &QPushButton::clicked, this, [this] { finishWith(&ImportDialog::addRequested); });
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void ImportDialog::chooseLevel(const QString& name)
{
    try {
        m_profile.level = name.toStdString();
        m_map = std::make_shared<const ForeignMap>(readMap(m_map->file, m_profile));
        m_isLevelReadable = true;
        m_roles->setMap(*m_map);
        rebuild();
    } catch (const FileError& error) {
        m_isLevelReadable = false;
        m_job.cancel();
        showFailure(QString::fromUtf8(error.what()));
    }
}

void ImportDialog::rebuild()
{
    if (!m_isLevelReadable)
        return;
    ImportOptions options = m_profile;
    for (const auto& [label, role] : m_roles->chosen())
        options.chosen[label] = role;
    options.offset = {m_offsetX->value(), m_offsetY->value()};
    m_job.start(
        [map = m_map, options](const Progress& progress) {
            ImportedLevel imported = buildLevel(*map, options);
            progress.throwIfCancelled();
            auto world = std::make_shared<const World>(makeStage(imported.level), imported.level.seed);
            return std::pair(std::move(imported), std::move(world));
        },
        [this](std::pair<ImportedLevel, std::shared_ptr<const World>> result) {
            m_preview->setWorld(std::move(result.second));
            showResult(std::move(result.first));
        });
}

void ImportDialog::showResult(ImportedLevel imported)
{
    const Level& level = m_level.emplace(std::move(imported.level));
    std::size_t skipped = 0;
    for (const RoleCount& tally : imported.summary)
        skipped += tally.role == Role::Ignore ? tally.objects : 0;
    const QStringList counts{
        tr("Walls: %L1").arg(level.walls.size()),   tr("Routes: %L1").arg(level.routes.size()),
        tr("Guards: %L1").arg(level.guards.size()), level.player ? tr("A player") : tr("No player"),
        level.goal ? tr("A goal") : tr("No goal"),  tr("Objects skipped: %L1").arg(skipped)};
    m_counts->setText(counts.join(QStringLiteral("  ·  ")));

    QStringList warnings;
    const bool isOnCorners = hasWaypointsOnTileCorners(level);
    m_centre->setVisible(isOnCorners);
    if (isOnCorners)
        warnings.append(tr("Every waypoint is on a tile's corner. Centre on Tiles puts them in the middle."));
    for (const Diagnostic& warning : imported.warnings)
        warnings.append(toQString(Diagnostic{{}, warning.place, warning.cause}.text()));
    if (!m_profile.profile.empty())
        warnings.prepend(tr("Read with the profile %1.").arg(toQString(toUtf8(m_profile.profile))));
    for (const Doubt& doubt : imported.doubts)
        warnings.append(toQString(doubt.message));
    m_messages->setPlainText(warnings.join(u'\n'));
    m_messages->setVisible(!warnings.isEmpty());
    allowImport(true);
}

void ImportDialog::showFailure(const QString& message)
{
    m_level.reset();
    m_preview->setWorld(nullptr);
    m_counts->setText(tr("This cannot be imported."));
    m_messages->setPlainText(message);
    m_messages->show();
    allowImport(false);
}

void ImportDialog::allowImport(bool allowed)
{
    for (QAbstractButton* button : m_buttons->buttons())
        button->setEnabled(allowed || m_buttons->buttonRole(button) == QDialogButtonBox::RejectRole);
}

void ImportDialog::finishWith(void (ImportDialog::*request)(const Level&))
{
    // The click may have come before the last change was built.
    m_job.finish();
    if (!m_level)
        return;
    // The receiver may ask a question of its own, or close the window and this dialog with it.
    const Level level = *std::exchange(m_level, std::nullopt);
    hide();
    const QPointer self(this);
    Q_EMIT(this->*request)(level);
    if (self)
        accept();
}

} // namespace patrol::ui
