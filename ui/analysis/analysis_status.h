#pragma once

#include "core/analysis/scope.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace patrol::ui {

/// The foot of an analysis panel: progress with a way to cancel, what the answer assumed, or why there is none.
class AnalysisStatus : public QWidget {
    Q_OBJECT

public:
    explicit AnalysisStatus(QWidget* parent = nullptr);

    static QString describe(const Assumptions& assumed);

    /// While busy, the progress bar takes the place of the text.
    void setBusy(bool busy);
    void setProgress(double shareDone);
    void showAssumed(const QString& text);
    void showStopped(const QString& reason, bool offerRetry);

Q_SIGNALS:
    void cancelClicked();
    void retryClicked();

private:
    void arrange();

    QLabel* m_text;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
    QPushButton* m_retry;
    bool m_isBusy = false;
    bool m_offersRetry = false;
};

} // namespace patrol::ui
