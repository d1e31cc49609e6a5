#pragma once

#include "core/model/lookup.h"
#include "tests/ui/support/panel_driver.h"
#include "ui/behaviour/behaviour_editor.h"
#include "ui/behaviour/graph/graph_view.h"
#include "ui/playback/playback.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QTabBar>
#include <QTest>

#include <memory>

namespace patrol::test {

/// The behaviour editor by itself, on the furnished level.
class BehaviourRig {
public:
    void setUp()
    {
        m_document = std::make_unique<ui::Document>();
        m_document->reset(furnishedLevel());
        m_playback = std::make_unique<ui::Playback>(*m_document);
        m_editor = std::make_unique<ui::BehaviourEditor>(*m_document, *m_playback);
        showPanel(*m_editor, {880, 500});
    }

    /// Fails the test unless the level is valid, and undoing everything gives the first one back.
    void tearDown()
    {
        const QString fault = faultIn(level());
        m_document->undoStack().setIndex(0);
        settlePanels();
        m_editor.reset();
        m_playback.reset();
        QCOMPARE(fault, QString());
        QVERIFY(level() == furnishedLevel());
    }

    ui::Document& document() const { return *m_document; }
    ui::Playback& playback() const { return *m_playback; }
    ui::BehaviourEditor& editor() const { return *m_editor; }
    const Level& level() const { return m_document->level(); }
    int steps() const { return m_document->undoStack().index(); }
    ui::GraphView& view() const { return *m_editor->findChild<ui::GraphView*>(); }
    QString shownName() const
    {
        return dynamic_cast<QComboBox&>(widgetInView(*m_editor, "behaviour-chooser")).currentText();
    }
    QString status() const { return dynamic_cast<QLabel&>(widgetInView(*m_editor, "behaviour-status")).text(); }
    const Behaviour& shown() const { return *findBehaviour(level(), shownName().toStdString()); }

    QPoint centreOf(std::size_t state) const
    {
        return view().mapFromScene(view().graph().states.at(state).rect.center());
    }
    QPoint portOf(std::size_t state) const { return view().mapFromScene(view().graph().states.at(state).port()); }
    QPoint emptyPlace() const { return {view().width() - 80, view().height() - 50}; }

    void click(QPoint place)
    {
        QTest::mouseClick(view().viewport(), Qt::LeftButton, {}, place);
        settlePanels();
    }

    void beginDrag(QPoint from, QPoint to)
    {
        QTest::mousePress(view().viewport(), Qt::LeftButton, {}, from);
        QTest::mouseMove(view().viewport(), (from + to) / 2);
        QTest::mouseMove(view().viewport(), to);
    }

    void endDrag(QPoint at)
    {
        QTest::mouseRelease(view().viewport(), Qt::LeftButton, {}, at);
        settlePanels();
    }

    void drag(QPoint from, QPoint to)
    {
        beginDrag(from, to);
        endDrag(to);
    }

    void useMenu(const char* name)
    {
        const QList<QAction*> actions = m_editor->menuActions();
        (*std::ranges::find(actions, QString(name), &QAction::objectName))->trigger();
        settlePanels();
    }

    void select(const char* name)
    {
        m_document->select(Selection::of(idNamed(*m_document, name)));
        settlePanels();
    }

    const ui::TransitionLabel& firstLabel() const { return view().graph().arrows.at(0).labels.at(0); }

    void clickFirstLabel() { click(view().mapFromScene(firstLabel().rect.center())); }

    void toggleMeter()
    {
        auto* tabs = m_editor->findChild<QTabBar*>();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
        settlePanels();
        QWidget& field = widgetInView(*m_editor, "suspicion");
        QTest::keyClick(field.inherits("QCheckBox") ? &field : field.findChild<QCheckBox*>(), Qt::Key_Space);
        settlePanels();
    }

private:
    std::unique_ptr<ui::Document> m_document;
    std::unique_ptr<ui::Playback> m_playback;
    std::unique_ptr<ui::BehaviourEditor> m_editor;
};

} // namespace patrol::test
