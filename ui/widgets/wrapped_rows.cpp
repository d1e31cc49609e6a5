#include "ui/widgets/wrapped_rows.h"

#include <QListView>
#include <QRegularExpression>
#include <QStyledItemDelegate>

namespace patrol::ui {

namespace {

class WrappedRowDelegate final : public QStyledItemDelegate {
public:
    explicit WrappedRowDelegate(QListView& list) : QStyledItemDelegate(&list), m_list(list) {}

    QString displayText(const QVariant& value, const QLocale& locale) const override
    {
        static const QRegularExpression spaceBeforeUnit(QStringLiteral(R"((?<=\d) (?=s\b))"));
        return QStyledItemDelegate::displayText(value, locale).replace(spaceBeforeUnit, QChar(QChar::Nbsp));
    }

    // QListView measures a row at a smaller width than it paints it in, which can leave a line empty.
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem asPainted = option;
        asPainted.rect.setWidth(m_list.viewport()->width() - 2 * m_list.spacing());
        return {asPainted.rect.width(), QStyledItemDelegate::sizeHint(asPainted, index).height()};
    }

private:
    const QListView& m_list;
};

} // namespace

void wrapRows(QListView& list)
{
    list.setWordWrap(true);
    list.setSpacing(2);
    list.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list.setResizeMode(QListView::Adjust);
    list.setItemDelegate(new WrappedRowDelegate(list));
}

} // namespace patrol::ui
