#pragma once

#include "core/formats/files/files.h"
#include "tests/core/support/analysis_levels.h"
#include "ui/analysis/analysis_panel.h"
#include "ui/analysis/analysis_panels.h"
#include "ui/canvas/canvas_view.h"
#include "ui/document/conversions.h"
#include "ui/document/document.h"
#include "ui/playback/playback.h"
#include "ui/timeline/timeline_view.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>

namespace patrol::test {

inline Level guardedCrossing()
{
    Level level = crossing({0, -14, 24, 28}, {1, 0}, {23, 0});
    addSentry(level, {{12, -11}, {12, 12}}).speed = 3;
    return level;
}

/// One of the panels, showing beside a bare canvas and timeline.
struct PanelRig {
    PanelRig(Level level, const QString& name)
    {
        document.reset(std::move(level));
        scene.setBackgroundBrush(Qt::white);
        canvas.resize(600, 600);
        canvas.show();
        canvas.frame(document.level().bounds);
        for (QWidget* each : panels.panels()) {
            if (each->objectName() == name)
                panel = qobject_cast<ui::AnalysisPanel*>(each);
        }
        panel->setGeometry(700, 0, 320, 520);
        panel->show();
    }

    bool answered() const
    {
        return QTest::qWaitFor([this] { return panel->isComplete(); }, 60'000);
    }
    QString text(const char* label) const { return panel->findChild<QLabel*>(label)->text(); }
    void click(const char* button) const { QTest::mouseClick(panel->findChild<QPushButton*>(button), Qt::LeftButton); }
    QPoint pixelOf(Vec2 place) const { return scene.viewport().toScreen(place).toPoint(); }

    void clickRow(int row, const char* table = nullptr) const
    {
        const QAbstractItemView* view =
            table ? panel->findChild<QAbstractItemView*>(table) : panel->findChild<QListWidget*>();
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          view->visualRect(view->model()->index(row, 0)).center());
    }

    QStringList rows(const char* list) const
    {
        QStringList texts;
        for (const QListWidgetItem* item : panel->findChild<QListWidget*>(list)->findItems({}, Qt::MatchContains))
            texts << item->text();
        return texts;
    }

    /// How many of the pixels round a place are not bare, from 0 to 1.
    double shareMarked(Vec2 place)
    {
        const QImage picture = canvas.viewport()->grab({pixelOf(place), QSize(8, 8)}).toImage();
        int marked = 0;
        for (int pixel = 0; pixel < 64; ++pixel)
            marked += picture.pixelColor(pixel % 8, pixel / 8) == Qt::white ? 0 : 1;
        return marked / 64.0;
    }

    void type(const char* field, const QString& value) const
    {
        auto* box = panel->findChild<QAbstractSpinBox*>(field);
        QTest::keyClick(box, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(box, value);
        QTest::keyClick(box, Qt::Key_Return);
    }

    /// Clicks a button that asks for a file's name, and returns what it wrote.
    std::string exported(const char* button, const QString& name) const
    {
        const QTemporaryDir folder;
        QTimer::singleShot(0, panel, [&] {
            auto* field = panel->findChild<QFileDialog*>()->findChild<QLineEdit*>("fileNameEdit");
            field->setText(folder.filePath(name)); // Typing would open a pop-up of completions.
            QTest::keyClick(field, Qt::Key_Return);
        });
        click(button);
        return readFile(ui::toPath(folder.filePath(name)));
    }

    ui::Document document;
    ui::Playback playback{document};
    ui::LevelScene scene;
    ui::CanvasView canvas{scene};
    ui::TimelineView timeline{document, playback};
    ui::AnalysisPanels panels{document, playback, canvas, timeline};
    ui::AnalysisPanel* panel = nullptr;
};

} // namespace patrol::test
