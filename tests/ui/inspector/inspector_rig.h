#pragma once

#include "tests/ui/support/panel_driver.h"
#include "ui/inspector/inspector.h"
#include "ui/widgets/row_list.h"

#include <QLineEdit>
#include <QMenu>
#include <QTest>

#include <memory>

namespace patrol::test {

/// The inspector by itself, on the furnished level.
class InspectorRig {
public:
    void setUp()
    {
        m_document = std::make_unique<ui::Document>();
        m_document->reset(furnishedLevel());
        m_inspector = std::make_unique<ui::Inspector>(*m_document);
        showPanel(*m_inspector, {300, 700});
    }

    /// Fails the test unless the level is valid, and undoing everything gives the first one back.
    void tearDown()
    {
        m_inspector.reset();
        QLocale::setDefault(QLocale::c());
        QCOMPARE(faultIn(level()), QString());
        m_document->undoStack().setIndex(0);
        QVERIFY(level() == furnishedLevel());
    }

    ui::Document& document() const { return *m_document; }
    ui::Inspector& inspector() const { return *m_inspector; }
    const Level& level() const { return m_document->level(); }
    int steps() const { return m_document->undoStack().index(); }
    QLineEdit& box(const char* key, int part = 0) const { return fieldBox(*m_inspector, key, part); }
    ui::RowList& list(const char* name) const
    {
        QWidget& found = widgetInView(*m_inspector, name);
        return found.inherits("QTreeView") ? dynamic_cast<ui::RowList&>(found) : *found.findChild<ui::RowList*>();
    }

    void select(std::initializer_list<const char*> names)
    {
        Selection selection;
        for (const char* name : names)
            selection.entities.insert(idNamed(*m_document, name));
        m_document->select(selection);
        settlePanels();
    }

    void addSteering(const QString& type)
    {
        auto* menu = widgetInView(*m_inspector, "steering").findChild<QMenu*>();
        const auto clickType = [&] {
            const QList<QAction*> actions = menu->actions();
            QAction* action = *std::ranges::find(actions, type, &QAction::text);
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
        };
        const QObject thisCall;
        QObject::connect(menu, &QMenu::aboutToShow, &thisCall, clickType, Qt::QueuedConnection);
        clickButton(*m_inspector, "add-steering");
    }

private:
    std::unique_ptr<ui::Document> m_document;
    std::unique_ptr<ui::Inspector> m_inspector;
};

} // namespace patrol::test
