#include "ui/outline/outline.h"

#include "ui/document/document.h"
#include "ui/outline/outline_model.h"
#include "ui/outline/outline_view.h"
#include "ui/style/icons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/refresher.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QVBoxLayout>

namespace patrol::ui {

using namespace Qt::StringLiterals;

Outline::Outline(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_model(new OutlineModel(document, this)), m_search(new QLineEdit),
      m_view(new OutlineView(m_model)), m_hint(new Note(Note::Tone::Hint)), m_problem(new Note(Note::Tone::Problem)),
      m_refresher(new Refresher(document, this, [this] { refresh(); }))
{
    setAccessibleName(tr("Outline"));
    m_view->setAccessibleName(tr("Things in the level"));
    m_search->setAccessibleName(tr("Find by name"));
    m_search->setPlaceholderText(m_search->accessibleName());
    m_search->setToolTip(tr("List only the names that hold this text. Enter selects them all."));
    m_search->setClearButtonEnabled(true);
    m_search->addAction(themedIcon(u"search"_s), QLineEdit::LeadingPosition);
    m_search->installEventFilter(this);

    auto* top = new QVBoxLayout;
    top->setContentsMargins(6, 6, 6, 0);
    top->addWidget(m_search);
    top->addWidget(m_hint);
    top->addWidget(m_problem);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(m_view);

    connect(m_search, &QLineEdit::textChanged, this, &Outline::search);
    connect(m_search, &QLineEdit::returnPressed, this, &Outline::selectMatches);
    connect(m_model, &OutlineModel::renameRefused, m_problem, &Note::say);
    connect(&document, &Document::levelReset, m_search, &QLineEdit::clear);
    connect(&document, &Document::levelChanged, m_problem, &QWidget::hide);
    connect(&document, &Document::selectionChanged, m_problem, &QWidget::hide);
    connectView();
}

void Outline::connectView()
{
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &Outline::takeSelection);
    // A click on a shape that has only some points selected changes no row, but selects all of it.
    connect(m_view, &OutlineView::clicked, this, &Outline::takeSelection);
    connect(m_view, &OutlineView::entityActivated, this, &Outline::revealRequested);
    const auto keyOf = [](const QModelIndex& group) { return group.data(OutlineModel::groupKeyRole).toString(); };
    connect(m_view, &OutlineView::collapsed, this, [this, keyOf](const QModelIndex& group) {
        if (m_search->text().isEmpty())
            m_collapsed.insert(keyOf(group));
    });
    connect(m_view, &OutlineView::expanded, this, [this, keyOf](const QModelIndex& group) {
        if (m_search->text().isEmpty())
            m_collapsed.remove(keyOf(group));
    });
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_view, &QWidget::customContextMenuRequested, this, &Outline::showMenu);
}

void Outline::focusSearch()
{
    m_search->setFocus(Qt::ShortcutFocusReason);
    m_search->selectAll();
}

void Outline::renameCurrent()
{
    m_refresher->flush();
    if (!m_view->selectionModel()->hasSelection())
        m_search->clear();
    const QModelIndex name = m_view->currentIndex().siblingAtColumn(OutlineModel::NameColumn);
    if (!m_view->selectionModel()->isSelected(name) || !name.flags().testFlag(Qt::ItemIsEditable))
        return;
    m_view->scrollTo(name);
    m_view->setFocus();
    m_view->edit(name);
}

bool Outline::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_Down && (key != Qt::Key_Escape || m_search->text().isEmpty()))
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress && key == Qt::Key_Down)
        m_view->setFocus();
    else if (event->type() == QEvent::KeyPress)
        m_search->clear();
    return true;
}

void Outline::refresh()
{
    // A drag changes no name, and what it adds can wait for its end.
    if (!m_document.inGesture())
        keepingPlace([this] { m_model->catchUp(); });
}

void Outline::search(const QString& text)
{
    keepingPlace([&] { m_model->setFilter(text); });
}

void Outline::keepingPlace(const std::function<void()>& change)
{
    const QScopedValueRollback updating(m_updating, true);
    const int scrolled = m_view->verticalScrollBar()->value();
    change();

    const bool isSearching = !m_search->text().isEmpty();
    for (int row = 0; row < m_model->rowCount(); ++row) {
        const QModelIndex group = m_model->index(row, OutlineModel::NameColumn);
        const bool opens = isSearching || !m_collapsed.contains(group.data(OutlineModel::groupKeyRole).toString());
        if (m_model->hasChildren(group) && m_view->isExpanded(group) != opens)
            m_view->setExpanded(group, opens);
    }
    if (m_view->verticalScrollBar()->value() != scrolled) {
        m_view->doItemsLayout();
        m_view->verticalScrollBar()->setValue(scrolled);
    }
    showSelection();
    m_shownSelection = m_document.selection().entities;

    if (m_model->rowCount() > 0)
        m_hint->hide();
    else
        m_hint->say(isSearching ? tr("No name holds this text.") : tr("What you draw is listed here."));
}

void Outline::showSelection()
{
    const Selection& selection = m_document.selection();
    QItemSelectionModel* rows = m_view->selectionModel();
    if (m_model->idsIn(rows->selection()) != selection.entities) {
        // In two steps, because Qt compares every old range with every new one.
        rows->clearSelection();
        rows->select(m_model->rowsOf(selection), QItemSelectionModel::Select);
    }
    if (!rows->hasSelection() || selection.contains(m_model->idAt(rows->currentIndex())) ||
        (rows->currentIndex().isValid() && m_view->hasFocus() && selection.entities == m_shownSelection))
        return;
    // Only a new selection is scrolled to, and a group that the user closed stays closed.
    const QModelIndex first = rows->selection().front().topLeft();
    const bool isInOpenGroup = !first.parent().isValid() || m_view->isExpanded(first.parent());
    m_view->setAutoScroll(isInOpenGroup && selection.entities != m_shownSelection);
    rows->setCurrentIndex(first, QItemSelectionModel::NoUpdate);
    m_view->setAutoScroll(true);
}

void Outline::takeSelection()
{
    if (m_updating)
        return;
    m_document.select({m_model->idsIn(m_view->selectionModel()->selection()), {}});
    if (!m_document.selection().empty())
        Q_EMIT picked();
}

void Outline::selectMatches()
{
    Selection matches;
    for (int row = 0; row < m_model->rowCount(); ++row)
        matches.entities.merge(m_model->idsUnder(m_model->index(row, OutlineModel::NameColumn)));
    if (m_search->text().isEmpty() || matches.empty())
        return;
    m_document.select(matches);
    Q_EMIT revealRequested();
}

void Outline::showMenu(QPoint place)
{
    const QModelIndex row = m_view->indexAt(place);
    if (!row.isValid())
        return;
    const bool isGroup = m_model->idAt(row) == noEntity;
    const std::set<EntityId> ids = isGroup ? m_model->idsUnder(row) : m_document.selection().entities;

    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (isGroup) {
        menu->addAction(themedIcon(u"select"_s), tr("Select All"), this, [this, ids] { m_document.select({ids, {}}); });
    } else {
        menu->addAction(themedIcon(u"fit"_s), tr("Find on Canvas"), this, &Outline::revealRequested);
        menu->addAction(themedIcon(u"rename"_s), tr("Rename"), this, &Outline::renameCurrent)
            ->setEnabled(row.parent().isValid());
    }
    menu->addSeparator();
    const auto addSwitch = [&](const QString& icon, const QString& text, int column, bool isOn) {
        menu->addAction(themedIcon(icon), text, this,
                        [this, ids, column, isOn] { m_model->setFlag(ids, column, isOn); });
    };
    addSwitch(u"hidden"_s, tr("Hide"), OutlineModel::HiddenColumn, true);
    addSwitch(u"visible"_s, tr("Show"), OutlineModel::HiddenColumn, false);
    addSwitch(u"locked"_s, tr("Lock"), OutlineModel::LockedColumn, true);
    addSwitch(u"unlocked"_s, tr("Unlock"), OutlineModel::LockedColumn, false);
    menu->popup(m_view->viewport()->mapToGlobal(place));
}

} // namespace patrol::ui
