#include "core/editing/entity_edits.h"
#include "tests/ui/support/panel_driver.h"
#include "ui/outline/outline.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QLineEdit>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTest>
#include <QTreeView>

#include <memory>

using namespace patrol;
using namespace patrol::test;
using namespace patrol::ui;

class OutlineTest : public QObject {
    Q_OBJECT

    const Level& level() const { return m_document->level(); }
    QTreeView& tree() const { return *m_outline->findChild<QTreeView*>(); }

    QModelIndex cell(const QString& text, int column = 0) const
    {
        settlePanels();
        const QAbstractItemModel& model = *tree().model();
        return model.match(model.index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchExactly | Qt::MatchRecursive)
            .value(0)
            .siblingAtColumn(column);
    }

    QStringList rowsInView() const
    {
        settlePanels();
        QStringList rows;
        for (QModelIndex row = tree().model()->index(0, 0); row.isValid(); row = tree().indexBelow(row))
            rows << row.data().toString();
        return rows;
    }

    Selection selectionOf(std::initializer_list<const char*> names) const
    {
        Selection selection;
        for (const char* name : names)
            selection.entities.insert(idNamed(*m_document, name));
        return selection;
    }

    std::unique_ptr<Document> m_document;
    std::unique_ptr<Outline> m_outline;
    QAbstractItemModelTester* m_tester = nullptr;

private Q_SLOTS:
    void init()
    {
        m_document = std::make_unique<Document>();
        m_document->reset(furnishedLevel());
        m_outline = std::make_unique<Outline>(*m_document);
        m_tester = new QAbstractItemModelTester(tree().model(), m_outline.get());
        showPanel(*m_outline, {200, 500});
    }

    void cleanup()
    {
        m_outline.reset();
        QCOMPARE(faultIn(level()), QString());
    }

    void listsEverythingByKind()
    {
        m_document->edit("Add", [](Level& level) { addWall(level, {{0, 0}, {1, 1}}, false, Blocks::Both); });
        QCOMPARE(rowsInView().join('|'), "Player|Goal|Guards (3)|Ann|Bob|Cy|Routes (2)|round|beat|Vehicles (2)|cat|dog|"
                                         "Walls (3)|hut|fence|Wall 2");
        m_document->reset({});
        QCOMPARE(rowsInView(), QStringList());
    }

    void selectionGoesBothWays()
    {
        clickCell(tree(), cell("Bob"));
        clickCell(tree(), cell("hut"), Qt::ControlModifier);
        QVERIFY(m_document->selection() == selectionOf({"Bob", "hut"}));

        const Selection point = Selection::of(PointRef{idNamed(*m_document, "beat"), 1});
        m_document->select(point);
        const QModelIndex beat = cell("beat");
        QCOMPARE(tree().selectionModel()->selectedRows(), QModelIndexList{beat});
        QVERIFY(m_document->selection() == point);
        clickCell(tree(), beat);
        QVERIFY(m_document->selection() == selectionOf({"beat"}));
    }

    void hidesAndLocksWithoutSelecting()
    {
        clickCell(tree(), cell("Player"));
        clickCell(tree(), cell("Bob", 1));
        QVERIFY(level().guards[1].hidden && !level().guards[0].hidden);
        QCOMPARE(cell("Guards (3)", 1).data(Qt::CheckStateRole).toInt(), Qt::PartiallyChecked);
        clickCell(tree(), cell("Walls (2)", 2));
        QVERIFY(level().walls[0].locked && level().walls[1].locked);
        QVERIFY(m_document->selection() == Selection::of(level().player->id));
        QCOMPARE(m_document->undoStack().count(), 2);
        clickCell(tree(), cell("Walls (2)", 2));
        QVERIFY(!level().walls[0].locked && !level().walls[1].locked);
    }

    void renamesWithReferences()
    {
        m_document->select(selectionOf({"round"}));
        m_outline->renameCurrent();
        typeOver(*QApplication::focusWidget(), "beat");
        QVERIFY(problemIn(*m_outline).contains("already in use"));
        QTest::keyClick(&tree(), Qt::Key_F2);
        typeOver(*QApplication::focusWidget(), "lap");
        QCOMPARE(level().guards[0].route, "lap");
        QVERIFY(cell("lap").isValid());
        QCOMPARE(m_document->undoStack().count(), 1);
    }

    void findsByNameAndReveals()
    {
        const QSignalSpy reveals(m_outline.get(), &Outline::revealRequested);
        m_outline->focusSearch();
        QTest::keyClicks(QApplication::focusWidget(), "AT");
        QCOMPARE(rowsInView().join('|'), "Routes (1)|beat|Vehicles (1)|cat");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QVERIFY(m_document->selection() == selectionOf({"beat", "cat"}));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Escape);
        QCOMPARE(rowsInView().size(), 15);
        QCOMPARE(tree().selectionModel()->selectedRows().size(), 2);

        clickCell(tree(), cell("Cy"));
        QTest::mouseDClick(tree().viewport(), Qt::LeftButton, {}, tree().visualRect(cell("Cy")).center());
        QTest::keyClick(&tree(), Qt::Key_Return);
        QCOMPARE(reveals.size(), 3);
    }

    void aLargeLevelKeepsItsPlace()
    {
        delete m_tester;
        Level large = furnishedLevel();
        for (int i = 0; i < 100'000; ++i)
            large.walls.push_back({.points = {{0, 0}, {1, 1}}, .closed = false});
        m_document->reset(std::move(large));
        tree().collapse(cell("Guards (3)"));
        m_document->select(Selection::of(level().walls[70'000].id));
        settlePanels();
        QVERIFY(tree().viewport()->rect().contains(tree().visualRect(tree().currentIndex())));
        const int scrolled = tree().verticalScrollBar()->value();

        const QSignalSpy resets(tree().model(), &QAbstractItemModel::modelReset);
        const QSignalSpy changes(tree().model(), &QAbstractItemModel::dataChanged);
        m_document->edit("Move", [](Level& level) { level.walls[70'000].points[0].x = 5; });
        settlePanels();
        QCOMPARE(resets.size() + changes.size(), 0);

        m_document->edit("Add", [](Level& level) { addWall(level, {{0, 0}, {1, 1}}, false, Blocks::Both); });
        settlePanels();
        QCOMPARE(tree().verticalScrollBar()->value(), scrolled);
        QCOMPARE(tree().currentIndex().data().toString(), "Wall 70000");
        QVERIFY(!tree().isExpanded(tree().model()->index(2, 0)));
    }
};

QTEST_MAIN(OutlineTest)
#include "outline_test.moc"
