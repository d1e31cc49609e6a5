#include "ui/window/message_bar.h"

#include "ui/document/conversions.h"
#include "ui/style/dialogs.h"
#include "ui/style/icons.h"
#include "ui/style/theme.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace patrol::ui {

namespace {

using namespace Qt::StringLiterals;

constexpr qsizetype longestMessage = 300;

class MessageRow : public QWidget {
protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const QColor accent = coloursOf(palette()).caution;
        QPainter painter(this);
        painter.fillRect(rect(), withAlpha(accent, 45));
        painter.fillRect(0, 0, 4, height(), accent);
    }
};

} // namespace

MessageBar::MessageBar(QWidget* parent) : QWidget(parent)
{
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(1);
}

void MessageBar::post(const QString& topic, const QString& text, std::vector<Answer> answers)
{
    dismiss(topic);
    auto* row = new MessageRow;
    row->setObjectName(topic);
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins(12, 4, 4, 4);

    auto* label = new QLabel(text.size() > longestMessage ? text.left(longestMessage) + u'…' : text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    line->addWidget(label, 1);
    for (Answer& answer : answers) {
        auto* button = new QPushButton(answer.text);
        // A click leaves the keyboard where the editing is.
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, [this, topic, act = std::move(answer.act)] {
            // A copy, since a dialog that it opens may outlive the button.
            const auto chosen = act;
            dismiss(topic);
            chosen();
        });
        line->addWidget(button);
    }
    auto* close = new QToolButton;
    close->setIcon(themedIcon(u"close"_s));
    close->setAutoRaise(true);
    close->setAccessibleName(tr("Close this message"));
    close->setToolTip(close->accessibleName());
    connect(close, &QToolButton::clicked, this, [this, topic] { dismiss(topic); });
    line->addWidget(close);
    layout()->addWidget(row);
}

void MessageBar::postWarnings(const Warnings& warnings)
{
    const QString topic = u"warnings"_s;
    dismiss(topic);
    if (warnings.empty())
        return;
    QStringList lines;
    for (Diagnostic warning : warnings) {
        warning.file = QFileInfo(toQString(warning.file)).fileName().toStdString();
        lines << toQString(warning.text());
    }
    std::vector<Answer> answers;
    if (lines.size() > 1) {
        constexpr qsizetype linesShown = 10;
        answers.push_back({tr("Show All %1").arg(lines.size()), [this, lines] {
                               showPlainMessage(window(), lines.mid(0, linesShown).join(u"\n\n"_s),
                                                lines.size() > linesShown ? lines.join(u'\n') : QString());
                           }});
    }
    post(topic, lines.front(), std::move(answers));
}

void MessageBar::dismiss(const QString& topic)
{
    if (auto* row = findChild<QWidget*>(topic, Qt::FindDirectChildrenOnly)) {
        row->setObjectName(QString());
        row->hide();
        row->deleteLater();
    }
}

} // namespace patrol::ui
