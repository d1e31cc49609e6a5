#include "ui/design/design_dialog.h"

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

DesignDialog::DesignDialog(std::shared_ptr<const Stage> stage, const DesignRequest& request, QWidget* parent)
    : QDialog(parent), m_stage(std::move(stage)), m_form(new DesignForm(m_stage, request, this)),
      m_note(new Note(Note::Tone::Hint)), m_progress(new QProgressBar), m_start(new QPushButton),
      m_enlarge(new QPushButton(tr("Enl&arge"))), m_job([this](const QString& cause) {
          m_failure = cause;
          updateControls();
      })
{
    setWindowTitle(tr("Design Patrols"));
    addWidgets();
    connect(m_start, &QPushButton::clicked, this, &DesignDialog::startOrStop);
    connect(m_enlarge, &QPushButton::toggled, this, &DesignDialog::updateControls);
    connect(m_form, &DesignForm::changed, this, [this] {
        m_isAnswered = false;
        m_isStale = true;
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
    m_enlarge->setObjectName(QStringLiteral("enlarge"));
    m_enlarge->setCheckable(true);
    m_enlarge->setAutoDefault(false);
    m_enlarge->setToolTip(tr("Show the chosen design alone, with its names and waits."));
    m_progress->setAccessibleName(tr("Progress of the design"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_take = buttons->addButton(tr("&Take This Design"), QDialogButtonBox::AcceptRole);
    m_take->setObjectName(QStringLiteral("take"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_enlarge);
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
    m_isStale = false;
    m_picked.reset();
    showDesigns({});
    m_progress->setValue(0);

    // The job is destroyed first, and waits for its thread, so that may post to the dialog.
    const auto improved = [this, search](const std::vector<Design>& designs) {
        QMetaObject::invokeMethod(this, [this, search, designs] {
            if (search == m_searches && isWorking())
                showDesigns(designs);
        });
    };
    m_job.start([kept = m_form->keptStage(), request = request(),
                 improved](const Progress& progress) { return designPatrols(kept, request, progress, improved); },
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

    m_enlarge->setEnabled(design != nullptr);
    m_enlarge->setChecked(m_enlarge->isChecked() && design);
    for (DesignCard* card : m_cards) {
        card->setStale(m_isStale);
        card->setHidden(m_enlarge->isChecked() && !card->isChecked());
    }
    updateNote();
}

void DesignDialog::updateNote()
{
    const Design* design = m_isStale ? nullptr : chosen();
    QStringList warnings;
    if (design && !design->met) {
        warnings << tr("This one falls short.");
        for (const std::string& why : design->shortfalls)
            warnings << toQString(why);
    }
    if (!design && !(m_stage->level().player && m_stage->level().goal))
        warnings << tr("The level needs a player and a goal to have a leeway. Without them, patrols are only spread "
                       "over the floor.");
    warnings << m_form->warnings();

    m_note->setTone(!m_failure.isEmpty() ? Note::Tone::Problem
                    : warnings.isEmpty() ? Note::Tone::Hint
                                         : Note::Tone::Warning);
    if (!m_failure.isEmpty())
        m_note->say(m_failure);
    else if (!warnings.isEmpty())
        m_note->say(warnings.join(u' '));
    else if (design)
        m_note->say(tr("The new guards are marked. The figures are those of the Rating and Coverage panels, with their "
                       "usual settings."));
    else if (isWorking())
        m_note->say(tr("Studying the level…"));
    else
        m_note->say(chosen() ? tr("These are for the settings as they were. Press Design for new ones.")
                             : tr("Choose how many guards to add, and how hard, then press Design."));
}

} // namespace patrol::ui
