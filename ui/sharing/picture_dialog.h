#pragma once

#include "ui/canvas/picture.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace patrol::ui {

/// Asks for a picture's title and legend. Whether it had each is remembered.
class PictureDialog : public QDialog {
    Q_OBJECT

public:
    PictureDialog(const QString& title, QWidget* parent);

    Caption caption() const;
    void accept() override;

protected:
    QFormLayout& form() { return *m_form; }

private:
    QFormLayout* m_form;
    QCheckBox* m_hasTitle;
    QLineEdit* m_title;
    QCheckBox* m_hasLegend;
};

/// Also asks what to play, and how large.
class AnimationDialog : public PictureDialog {
    Q_OBJECT

public:
    AnimationDialog(const QString& title, bool hasRun, QWidget* parent);

    /// Or else one lap of the guards.
    bool showsRun() const;
    int pixels() const;
    int frameRate() const;

private:
    QComboBox* m_subject;
    QSpinBox* m_size;
    QSpinBox* m_frameRate;
};

} // namespace patrol::ui
