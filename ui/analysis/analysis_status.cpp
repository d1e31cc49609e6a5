#include "ui/analysis/analysis_status.h"

#include "ui/style/numbers.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace patrol::ui {

AnalysisStatus::AnalysisStatus(QWidget* parent)
    : QWidget(parent), m_text(new QLabel(this)), m_progress(new QProgressBar(this)),
      m_cancel(new QPushButton(tr("Cancel"), this)), m_retry(new QPushButton(tr("Try Again"), this))
{
    m_text->setObjectName(QStringLiteral("status"));
    m_text->setTextFormat(Qt::PlainText);
    m_text->setWordWrap(true);
    m_progress->setAccessibleName(tr("Progress of the analysis"));
    m_cancel->setObjectName(QStringLiteral("cancel"));
    m_cancel->setToolTip(tr("Stop this analysis until the next edit."));
    m_retry->setObjectName(QStringLiteral("retry"));
    m_retry->setToolTip(tr("Run this analysis again."));
    connect(m_cancel, &QPushButton::clicked, this, &AnalysisStatus::cancelClicked);
    connect(m_retry, &QPushButton::clicked, this, &AnalysisStatus::retryClicked);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    // The row keeps its height as the buttons come and go.
    row->addStrut(m_cancel->sizeHint().height());
    row->addWidget(m_text, 1);
    row->addWidget(m_progress, 1);
    row->addWidget(m_cancel);
    row->addWidget(m_retry);
    arrange();
}

QString AnalysisStatus::describe(const Assumptions& assumed)
{
    const QString seed = QString::number(assumed.seed);
    const QString seconds = shortNumber(assumed.seconds);
    if (assumed.cell > 0)
        return tr("Assumes seed %1, %2 s and cells of %3.").arg(seed, seconds, shortNumber(assumed.cell, 5));
    return tr("Assumes seed %1 and %2 s.").arg(seed, seconds);
}

void AnalysisStatus::setBusy(bool busy)
{
    m_isBusy = busy;
    arrange();
}

void AnalysisStatus::setProgress(double shareDone)
{
    m_progress->setValue(qRound(shareDone * m_progress->maximum()));
}

void AnalysisStatus::showAssumed(const QString& text)
{
    m_text->setText(text);
    m_text->setForegroundRole(QPalette::PlaceholderText);
    m_offersRetry = false;
    arrange();
}

void AnalysisStatus::showStopped(const QString& reason, bool offerRetry)
{
    m_text->setText(reason);
    m_text->setForegroundRole(QPalette::WindowText);
    m_offersRetry = offerRetry;
    arrange();
}

void AnalysisStatus::arrange()
{
    m_text->setVisible(!m_isBusy);
    m_retry->setVisible(!m_isBusy && m_offersRetry);
    m_progress->setVisible(m_isBusy);
    m_cancel->setVisible(m_isBusy);
}

} // namespace patrol::ui
