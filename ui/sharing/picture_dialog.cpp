#include "ui/sharing/picture_dialog.h"

#include "ui/sharing/animation.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace patrol::ui {

namespace {

constexpr const char* hasTitleKey = "pictures/title";
constexpr const char* hasLegendKey = "pictures/legend";

} // namespace

PictureDialog::PictureDialog(const QString& title, QWidget* parent)
    : QDialog(parent), m_form(new QFormLayout), m_hasTitle(new QCheckBox(tr("&Title"))), m_title(new QLineEdit(title)),
      m_hasLegend(new QCheckBox(tr("&Legend")))
{
    setWindowTitle(tr("Export Picture"));
    m_hasTitle->setObjectName("hasTitle");
    m_hasTitle->setChecked(QSettings().value(hasTitleKey, true).toBool());
    m_title->setAccessibleName(tr("Title"));
    m_title->setMinimumWidth(260);
    m_title->setEnabled(m_hasTitle->isChecked());
    connect(m_hasTitle, &QCheckBox::toggled, m_title, &QWidget::setEnabled);
    m_hasLegend->setObjectName("hasLegend");
    m_hasLegend->setChecked(QSettings().value(hasLegendKey, true).toBool());
    m_form->addRow(m_hasTitle, m_title);
    m_form->addRow(m_hasLegend);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("&Export…"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addLayout(m_form);
    layout->addWidget(buttons);
}

Caption PictureDialog::caption() const
{
    return {m_hasTitle->isChecked() ? m_title->text() : QString(), m_hasLegend->isChecked()};
}

void PictureDialog::accept()
{
    QSettings().setValue(hasTitleKey, m_hasTitle->isChecked());
    QSettings().setValue(hasLegendKey, m_hasLegend->isChecked());
    QDialog::accept();
}

AnimationDialog::AnimationDialog(const QString& title, bool hasRun, QWidget* parent)
    : PictureDialog(title, parent), m_subject(new QComboBox), m_size(new QSpinBox), m_frameRate(new QSpinBox)
{
    setWindowTitle(tr("Export Animation"));
    if (hasRun)
        m_subject->addItem(tr("The run in view"), true);
    m_subject->addItem(tr("One lap of the guards"), false);
    m_subject->setToolTip(tr("To export a run, first play it, open a replay, or play a way from the Rating panel."));
    m_size->setObjectName("size");
    m_size->setRange(AnimationOptions::leastSize, AnimationOptions::mostSize);
    m_size->setSingleStep(100);
    m_size->setSuffix(tr(" pixels"));
    m_size->setValue(AnimationOptions().size);
    m_size->setToolTip(tr("Along the level's longer side."));
    m_frameRate->setObjectName("frameRate");
    m_frameRate->setRange(1, AnimationOptions::mostFrameRate);
    m_frameRate->setValue(AnimationOptions().frameRate);
    form().addRow(tr("&Show"), m_subject);
    form().addRow(tr("Si&ze"), m_size);
    form().addRow(tr("&Frames a second"), m_frameRate);
    setTabOrder(form().itemAt(1, QFormLayout::SpanningRole)->widget(), m_subject);
    setTabOrder(m_subject, m_size);
    setTabOrder(m_size, m_frameRate);
}

bool AnimationDialog::showsRun() const
{
    return m_subject->currentData().toBool();
}

int AnimationDialog::pixels() const
{
    return m_size->value();
}

int AnimationDialog::frameRate() const
{
    return m_frameRate->value();
}

} // namespace patrol::ui
