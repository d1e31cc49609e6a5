#include "ui/design/design_dialog.h"

#include "core/editing/entity_edits.h"
#include "core/model/lookup.h"
#include "ui/design/design_card.h"
#include "ui/design/design_form.h"
#include "ui/document/conversions.h"
#include "ui/widgets/labels.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>

#include <algorithm>

namespace patrol::ui {

namespace {

/// Their routes go too, unless someone else follows them.
void removeGuardsAndRoutes(Level& level, const std::set<EntityId>& guards)
{
    std::set<std::string> routes;
    for (const EntityId id : guards)
        routes.insert(findById(level.guards, id)->route);
    removeEntities(level, guards);
    for (const Guard& guard : level.guards)
        routes.erase(guard.route);
    if (level.player)
        routes.erase(level.player->route);
    for (const Vehicle& vehicle : level.vehicles) {
        for (const auto& steering : vehicle.steering)
            routes.erase(steering.route);
    }
    std::erase_if(level.routes, [&](const Route& route) { return routes.contains(route.name); });
}

} // namespace

DesignDialog::DesignDialog(std::shared_ptr<const Stage> stage, const DesignRequest& request, QWidget* parent)
    : QDialog(parent), m_stage(std::move(stage)), m_form(new DesignForm(m_stage, request, this)),
      m_note(new Note(Note::Tone::Hint)), m_progress(new QProgressBar), m_start(new QPushButton),
      m_job([this](const QString& cause) {
          m_failure = cause;
          updateControls();
      })
{
    setWindowTitle(tr("Design Patrols"));
    addWidgets();
    connect(m_start, &QPushButton::clicked, this, &DesignDialog::startOrStop);
    connect(m_form, &DesignForm::changed, this, [this] {
        m_isAnswered = false;
        m_failure.clear();
        m_job.cancel();
        updateControls();
    });
    connect(&m_choice, &QButtonGroup::idClicked, this, [this] {
        m_picked = chosen()->level;
        updateControls();
    });
    connect(&m_job, &BackgroundJob::runningChanged, this, &DesignDialog::updateControls);
    connect(&m_job, &BackgroundJob::progressed, this,
            [this](double share) { m_progress->setValue(qRound(100 * share)); });
    updateControls();
    m_form->setFocus();
    resize(sizeHint().boundedTo(screen()->availableSize() * 0.9));
}

void DesignDialog::addWidgets()
{
    auto* cards = new QGridLayout;
    for (int index = 0; DesignCard * &card : m_cards) {
        card = new DesignCard;
        cards->addWidget(card, index / 2, index % 2);
        m_choice.addButton(card, index++);
        connect(card, &DesignCard::doubleClicked, this, &QDialog::accept);
    }
    m_note->setObjectName(QStringLiteral("note"));
    m_note->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_start->setObjectName(QStringLiteral("start"));
    m_start->setDefault(true);
    m_progress->setAccessibleName(tr("Progress of the design"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_take = buttons->addButton(tr("&Take This Design"), QDialogButtonBox::AcceptRole);
    m_take->setObjectName(QStringLiteral("take"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_progress, 1);
    footer->addWidget(buttons);

    auto* grid = new QGridLayout(this);
    grid->addWidget(m_form, 0, 0, 2, 1);
    grid->addWidget(m_start, 2, 0);
    grid->addLayout(cards, 0, 1);
    grid->addWidget(m_note, 1, 1);
    grid->addLayout(footer, 2, 1);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(0, 1);
}

DesignRequest DesignDialog::request() const
{
    DesignRequest request = m_form->request();
    request.results = m_cards.size();
    return request;
}

const Design* DesignDialog::chosen() const
{
    const auto index = static_cast<std::size_t>(m_choice.checkedId());
    return index < m_designs.size() ? &m_designs[index] : nullptr;
}

void DesignDialog::done(int result)
{
    ++m_searches;
    m_job.cancel();
    QDialog::done(result);
}

void DesignDialog::startOrStop()
{
    const int search = ++m_searches;
    if (isWorking())
        return m_job.cancel();
    if (m_isAnswered)
        m_form->nextSeed();
    m_failure.clear();
    m_picked.reset();
    showDesigns({});
    m_progress->setValue(0);

    auto level = std::make_shared<Level>(m_stage->level());
    removeGuardsAndRoutes(*level, m_form->replacedGuards());
    // The job is destroyed first, and waits for its thread, so that may post to the dialog.
    const auto improved = [this, search](const std::vector<Design>& designs) {
        QMetaObject::invokeMethod(this, [this, search, designs] {
            if (search == m_searches && isWorking())
                showDesigns(designs);
        });
    };
    m_job.start(
        [level, terrain = m_stage->sharedTerrain(), request = request(), improved](const Progress& progress) {
            return designPatrols(std::make_shared<const Stage>(level, terrain), request, progress, improved);
        },
        [this](std::vector<Design> designs) {
            m_isAnswered = true;
            showDesigns(std::move(designs));
        });
}

void DesignDialog::showDesigns(std::vector<Design> designs)
{
    m_designs = std::move(designs);
    const auto isPicked = [this](const Design& design) { return design.level == m_picked; };
    const auto picked = std::ranges::find_if(m_designs, isPicked);
    for (std::size_t index = 0; index < m_cards.size(); ++index)
        m_cards[index]->setDesign(index < m_designs.size() ? &m_designs[index] : nullptr, m_stage->sharedTerrain());
    m_cards[picked == m_designs.end() ? 0 : static_cast<std::size_t>(picked - m_designs.begin())]->setChecked(true);
    updateControls();
}

void DesignDialog::updateControls()
{
    const Design* design = chosen();
    m_start->setText(isWorking() ? tr("St&op") : m_isAnswered ? tr("&Design Others") : tr("&Design"));
    m_take->setEnabled(design != nullptr);
    m_progress->setVisible(isWorking());
    (design && (isWorking() || m_isAnswered) ? m_take : m_start)->setDefault(true);

    QStringList shortfalls;
    if (design)
        std::ranges::transform(design->shortfalls, std::back_inserter(shortfalls),
                               [](const std::string& why) { return toQString(why); });
    m_note->setTone(!m_failure.isEmpty()   ? Note::Tone::Problem
                    : shortfalls.isEmpty() ? Note::Tone::Hint
                                           : Note::Tone::Warning);
    if (!m_failure.isEmpty())
        m_note->say(m_failure);
    else if (!shortfalls.isEmpty())
        m_note->say(tr("This one misses the target. %1").arg(shortfalls.join(u' ')));
    else if (design)
        m_note->say(tr("The figures are those of the Rating and Coverage panels, with their usual settings."));
    else
        m_note->say(isWorking() ? tr("Studying the level…")
                                : tr("Choose how many guards, and how hard, then press Design."));
}

} // namespace patrol::ui
