#include "ui/widgets/editors/choice_box.h"

#include <QListView>
#include <QWheelEvent>

#include <algorithm>
#include <utility>

namespace patrol::ui {

ChoiceBox::ChoiceBox(OptionSource source, QWidget* parent) : QComboBox(parent), m_source(std::move(source))
{
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setPlaceholderText(tr("Mixed"));
    if (auto* popup = qobject_cast<QListView*>(view()))
        popup->setUniformItemSizes(true);
    connect(this, &QComboBox::activated, this, [this](int index) { Q_EMIT chosen(itemData(index)); });
}

void ChoiceBox::display(const Option& current)
{
    if (view()->isVisible() || (currentData() == current.key && currentText() == current.label))
        return;
    if (const auto found = std::ranges::find(m_listed, current); found != m_listed.end())
        setCurrentIndex(static_cast<int>(found - m_listed.begin()));
    else
        list({current}, current.key);
}

void ChoiceBox::displayMixed()
{
    setCurrentIndex(-1);
}

void ChoiceBox::fetchOptions()
{
    if (std::vector<Option> options = m_source(); options != m_listed)
        list(std::move(options), currentData());
}

void ChoiceBox::list(std::vector<Option> options, const QVariant& currentKey)
{
    m_listed = std::move(options);
    clear();
    for (const Option& option : m_listed)
        addItem(option.label, option.key);
    const auto current = std::ranges::find(m_listed, currentKey, &Option::key);
    setCurrentIndex(current == m_listed.end() ? -1 : static_cast<int>(current - m_listed.begin()));
}

void ChoiceBox::showPopup()
{
    fetchOptions();
    QComboBox::showPopup();
}

void ChoiceBox::keyPressEvent(QKeyEvent* event)
{
    fetchOptions();
    QComboBox::keyPressEvent(event);
}

void ChoiceBox::wheelEvent(QWheelEvent* event)
{
    if (!hasFocus()) {
        event->ignore();
        return;
    }
    fetchOptions();
    QComboBox::wheelEvent(event);
}

} // namespace patrol::ui
