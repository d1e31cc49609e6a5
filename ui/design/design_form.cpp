#include "ui/design/design_form.h"

#include "core/analysis/rating/rating_summary.h"
#include "core/editing/behaviour_edits.h"
#include "core/model/lookup.h"
#include "ui/design/area_picker.h"
#include "ui/design/kept_guards.h"
#include "ui/document/conversions.h"
#include "ui/widgets/labels.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>

#include <algorithm>

namespace patrol::ui {

namespace {

QSpinBox* makeWholeNumberBox(const char* name, int most, int value)
{
    auto* box = new QSpinBox;
    box->setObjectName(QLatin1String(name));
    box->setRange(0, most);
    box->setValue(value);
    return box;
}

} // namespace

DesignForm::DesignForm(const std::shared_ptr<const Stage>& stage, const DesignRequest& request, QWidget* parent)
    : QWidget(parent), m_guards(makeWholeNumberBox("guards", mostGuardsDesigned, request.guards)),
      m_cameras(makeWholeNumberBox("cameras", mostGuardsDesigned, request.cameras)), m_leeway(new QDoubleSpinBox),
      m_coverage(makeWholeNumberBox("coverage", 100, qRound(100 * request.coverage.value_or(0)))),
      m_behaviour(new QComboBox), m_effort(new QComboBox),
      m_seed(makeWholeNumberBox("seed", 999'999, static_cast<int>(request.seed % 1'000'000))),
      m_area(new AreaPicker(stage)), m_kept(new KeptGuards(stage, this))
{
    const Level& level = stage->level();
    m_leeway->setObjectName(QStringLiteral("leeway"));
    m_leeway->setRange(0, greatestLeeway);
    m_leeway->setSingleStep(0.1);
    m_leeway->setSuffix(tr(" s"));
    m_leeway->setValue(request.leeway.seconds);
    m_leeway->setToolTip(plainToolTip(tr("How early or late the player may be. %1").arg(toQString(gradeConvention()))));
    m_coverage->setSuffix(tr("%"));
    m_coverage->setSingleStep(5);
    m_coverage->setSpecialValueText(tr("Any"));
    m_coverage->setToolTip(tr("The least share of the floor that the guards are to see."));
    m_behaviour->setObjectName(QStringLiteral("behaviour"));
    m_behaviour->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const std::string& name : behaviourNames(level)) {
        if (findBehaviour(level, name)->states.front().action == Action::Patrol)
            m_behaviour->addItem(toQString(name));
    }
    m_behaviour->setCurrentText(toQString(request.behaviour));
    m_effort->setObjectName(QStringLiteral("effort"));
    m_effort->addItems({tr("Quick"), tr("Normal"), tr("Thorough")});
    m_effort->setCurrentIndex(static_cast<int>(request.effort));
    m_area->setArea(request.area);

    auto* form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->addRow(tr("New &guards"), m_guards);
    form->addRow(tr("New &cameras"), m_cameras);
    auto* grade = new Note(Note::Tone::Hint);
    grade->setWordWrap(false);
    auto* leewayRow = new QHBoxLayout;
    leewayRow->addWidget(m_leeway);
    leewayRow->addWidget(grade, 1);
    auto* leewayLabel = new QLabel(tr("&Leeway"));
    leewayLabel->setBuddy(m_leeway);
    form->addRow(leewayLabel, leewayRow);
    form->addRow(tr("Co&verage"), m_coverage);
    form->addRow(tr("&Behaviour"), m_behaviour);
    form->addRow(tr("&Effort"), m_effort);
    form->addRow(tr("&Seed"), m_seed);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(form);
    auto* areaHint = new Note(Note::Tone::Hint);
    column->addWidget(areaHint);
    column->addWidget(m_area, 1);
    column->addWidget(m_kept, 1);
    m_kept->setVisible(!level.guards.empty());
    setFocusProxy(m_guards);

    const auto explainArea = [this, areaHint] {
        areaHint->say(m_area->area() ? tr("Click the map to fill all of it again.")
                                     : tr("Drag on the map to fill only a part."));
    };
    explainArea();
    const auto nameGrade = [grade](double leeway) { grade->say(toQString(nameOf(gradeOf(leeway)))); };
    nameGrade(m_leeway->value());
    connect(m_leeway, &QDoubleSpinBox::valueChanged, this, nameGrade);
    connect(m_area, &AreaPicker::areaChanged, this, explainArea);
    connect(m_area, &AreaPicker::areaChanged, this, &DesignForm::changed);
    for (const QSpinBox* box : {m_guards, m_cameras, m_coverage, m_seed})
        connect(box, &QSpinBox::valueChanged, this, &DesignForm::changed);
    for (const QComboBox* box : {m_behaviour, m_effort})
        connect(box, &QComboBox::currentIndexChanged, this, &DesignForm::changed);
    connect(m_leeway, &QDoubleSpinBox::valueChanged, this, &DesignForm::changed);
    connect(m_kept, &KeptGuards::changed, this, &DesignForm::followKeptGuards);
    for (const QSpinBox* box : {m_guards, m_cameras})
        connect(box, &QSpinBox::valueChanged, this, [this] { m_areCountsChosen = true; });
}

void DesignForm::followKeptGuards()
{
    m_area->setStage(keptStage());
    if (const std::vector<ReplacedGuard> unticked = m_kept->unticked(); !m_areCountsChosen && !unticked.empty()) {
        const auto posted = std::ranges::count_if(unticked, &ReplacedGuard::isCamera);
        const QSignalBlocker guardsQuiet(m_guards);
        const QSignalBlocker camerasQuiet(m_cameras);
        m_guards->setValue(static_cast<int>(std::ssize(unticked) - posted));
        m_cameras->setValue(static_cast<int>(posted));
    }
    Q_EMIT changed();
}

DesignRequest DesignForm::request() const
{
    return {.guards = m_guards->value(),
            .cameras = m_cameras->value(),
            .leeway = {m_leeway->value()},
            .coverage = m_coverage->value() > 0 ? std::optional(m_coverage->value() / 100.0) : std::nullopt,
            .behaviour = m_behaviour->currentText().toStdString(),
            .area = m_area->area(),
            .replaced = m_kept->unticked(),
            .effort = static_cast<Effort>(m_effort->currentIndex()),
            .seed = static_cast<Seed>(m_seed->value())};
}

std::shared_ptr<const Stage> DesignForm::keptStage() const
{
    return m_kept->keptStage();
}

QStringList DesignForm::warnings() const
{
    QStringList sentences;
    for (const ReplacedGuard& old : m_kept->unticked()) {
        if ((old.isCamera() ? m_cameras : m_guards)->value() > 0)
            continue;
        for (const std::string& item : old.switches)
            sentences << tr("%1 turns off %2, and nothing of that kind is added to take over the link.")
                             .arg(toQString(item), toQString(old.guard.name));
    }
    return sentences;
}

void DesignForm::nextSeed()
{
    m_seed->setValue((m_seed->value() + 1) % (m_seed->maximum() + 1));
}

} // namespace patrol::ui
