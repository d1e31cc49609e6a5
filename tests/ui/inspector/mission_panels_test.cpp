#include "core/formats/level/level_file.h"
#include "tests/core/support/paths.h"
#include "tests/ui/support/panel_driver.h"
#include "ui/inspector/inspector.h"
#include "ui/outline/outline.h"
#include "ui/widgets/kind_labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFile>
#include <QLineEdit>
#include <QTest>
#include <QTreeView>

#include <memory>

using namespace patrol;
using namespace patrol::test;
using namespace patrol::ui;

/// The inspector and the outline, on a level with every kind of entity.
class MissionPanelsTest : public QObject {
    Q_OBJECT

    static Level vault() { return readLevel(sourcePath("tests/core/formats/samples/version2.patrol.json")).level; }

    const Level& level() const { return m_document->level(); }
    QLineEdit& box(const char* key) const { return fieldBox(*m_inspector, key); }

    void select(const Selection& selection)
    {
        m_document->select(selection);
        settlePanels();
    }

    void tick(const char* key) const
    {
        auto* tickBox = widgetInView(*m_inspector, key).findChild<QCheckBox*>();
        QTest::mouseClick(tickBox, Qt::LeftButton, {}, {6, tickBox->height() / 2});
        settlePanels();
    }

    std::unique_ptr<Document> m_document;
    std::unique_ptr<Inspector> m_inspector;

private Q_SLOTS:
    void init()
    {
        m_document = std::make_unique<Document>();
        m_document->reset(vault());
        m_inspector = std::make_unique<Inspector>(*m_document);
        showPanel(*m_inspector, {300, 900});
    }

    void cleanup()
    {
        m_inspector.reset();
        QCOMPARE(faultIn(level()), QString());
        m_document->undoStack().setIndex(0);
        QVERIFY(level() == vault());
    }

    void everyKindIsListedAndInspected()
    {
        Outline outline(*m_document);
        showPanel(outline, {200, 900});
        QTreeView& tree = *outline.findChild<QTreeView*>();
        QList<QModelIndex> rows;
        for (QModelIndex row = tree.model()->index(0, 0); row.isValid(); row = tree.indexBelow(row))
            rows << row;

        forEachKind([&]<typename Kind>(const Kind& kind) {
            const KindLabels labels = labelsOf<EntityOf<Kind>>();
            QVERIFY2(QFile::exists(QString(":/icons/%1.svg").arg(labels.icon)), kind.key);
            if (std::same_as<EntityOf<Kind>, Behaviour>)
                return;
            const Entity& entity = kind.in(level()).back();
            const QString name = Kind::isSingle ? labels.singular : QString::fromStdString(entity.name);
            const auto row = std::ranges::find_if(rows, [&](const QModelIndex& candidate) {
                return candidate.data() == name &&
                       (Kind::isSingle || candidate.parent().data().toString().startsWith(labels.plural));
            });
            QVERIFY2(row != rows.end(), kind.key);
            clickCell(tree, *row);
            settlePanels();
            QVERIFY2(m_document->selection() == Selection::of(entity.id), kind.key);
            QVERIFY2(widgetsInView(*m_inspector, labels.icon + QString("-section")).size() == 1, kind.key);
        });
    }

    void linksAreChosenAndFollowARename()
    {
        select(Selection::of(level().items[2].id));
        chooseOption(*m_inspector, "turnsOff", "Add Ann");
        chooseOption(*m_inspector, "turnsOff", "Remove Vault camera");
        chooseOption(*m_inspector, "after", "Add radio");
        select(Selection::of(level().doors[0].id));
        chooseOption(*m_inspector, "key", "radio");
        select(Selection::of(level().items[3].id));
        typeOver(box("name"), "lure");
        QVERIFY((level().items[2].turnsOff == std::vector<std::string>{"Hall lamp", "Ann"}));
        QVERIFY(level().items[2].after == std::vector<std::string>{"lure"});
        QCOMPARE(level().doors[0].key, "lure");
    }

    void anArrowKeyChangesNoLink()
    {
        select(Selection::of(level().items[2].id));
        auto* links = widgetInView(*m_inspector, "turnsOff").findChild<QComboBox*>();
        QTest::keyClick(links, Qt::Key_Down);
        QVERIFY(links->view()->isVisible());
        QTest::keyClick(links->view(), Qt::Key_Escape);
        QVERIFY(level() == vault());
    }

    void aLinkToNothingCanBeRemoved()
    {
        m_document->edit("Break", [](Level& level) { level.items[0].after = {"lost"}; });
        select(Selection::of(level().items[0].id));
        chooseOption(*m_inspector, "after", "Remove lost (not found)");
        QVERIFY(level().items[0].after.empty());
    }

    void anItemIsGivenANoise()
    {
        select(Selection::of(level().items[0].id));
        QVERIFY(widgetsInView(*m_inspector, "range").isEmpty());
        tick("noise");
        typeOver(box("range"), "9");
        QVERIFY((level().items[0].noise == ItemNoise{{}, 9}));
        tick("noise");
        QVERIFY(!level().items[0].noise);
    }

    void aGuardGetsSensesAndASweepOfItsOwn()
    {
        select(Selection::of(level().guards[1].id));
        QVERIFY(widgetsInView(*m_inspector, "near").isEmpty());
        clickButton(*m_inspector, "unfold-senses");
        typeOver(box("near"), "2");
        chooseOption(*m_inspector, "body", "No");
        chooseOption(*m_inspector, "walls", "Goes round");
        typeOver(box("arc"), "");
        QVERIFY((level().guards[1].sight == SightOverride{.nearRange = 2, .body = false}));
        QVERIFY(level().guards[1].hearing.walls == HearingWalls::Around && !level().guards[1].arc);

        select(Selection::of(level().guards[0].id));
        QVERIFY(widgetsInView(*m_inspector, "arc").isEmpty());
        chooseOption(*m_inspector, "body", "Not set");
        QVERIFY(!level().guards[0].sight.body);
    }

    void severalLooksAreTypedInOneBox()
    {
        select(Selection::of(PointRef{level().routes[0].id, 0}));
        typeOver(box("look"), "0, 22,5 -90");
        QVERIFY((level().routes[0].points[0].looks == std::vector{0.0, 22.5, -90.0}));
        typeOver(box("look"), "0 up");
        QVERIFY(problemIn(*m_inspector).contains("\"up\""));
    }

    void branchesAreAddedAndKeptValid()
    {
        const auto branches = [this] { return level().routes[0].points[0].next; };
        select(Selection::of(PointRef{level().routes[0].id, 0}));
        clickButton(*m_inspector, "add-branch");
        typeOver(box("weight"), "0");
        QVERIFY(problemIn(*m_inspector).contains("above 0"));
        QTest::keyClick(&box("weight"), Qt::Key_Escape);
        clickButton(*m_inspector, "add-branch");
        typeOver(box("to"), "4");
        QVERIFY(problemIn(*m_inspector).contains("0 to 3"));
        typeOver(box("to"), "3");
        QVERIFY((branches() == std::vector<Branch>{{1}, {3}}));
        clickButton(widgetInView(*m_inspector, "branches"), "remove-entry");
        QVERIFY(branches() == std::vector<Branch>{{1}});
    }
};

QTEST_MAIN(MissionPanelsTest)
#include "mission_panels_test.moc"
