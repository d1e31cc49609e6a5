#include "ui/window/dialogs/manual_window.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QVBoxLayout>

namespace patrol::ui {

using namespace Qt::StringLiterals;

namespace {

constexpr int widestPicture = 760;

class ManualBrowser final : public QTextBrowser {
public:
    // Markdown gives a picture no size, and a screenshot is wider than the page.
    QVariant loadResource(int type, const QUrl& name) override
    {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        QImage picture = QImage::fromData(resource.toByteArray());
        if (picture.width() > widestPicture) {
            picture = picture.scaledToWidth(qRound(widestPicture * devicePixelRatioF()), Qt::SmoothTransformation);
            picture.setDevicePixelRatio(devicePixelRatioF());
        }
        return picture;
    }
};

void styleTables(const QTextDocument& page)
{
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(Qt::gray);
            format.setCellPadding(4);
            table->setFormat(format);
        }
    }
}

/// The source folder of the build in this folder. Empty if there is none.
QString sourceOfBuild(const QDir& folder)
{
    QFile cache(folder.filePath(u"CMakeCache.txt"_s));
    if (!cache.open(QIODevice::ReadOnly | QIODevice::Text))
        return {};
    static const QRegularExpression entry(uR"(\nCMAKE_HOME_DIRECTORY:INTERNAL=(.+))"_s);
    return entry.match(QString::fromUtf8(cache.readAll())).captured(1);
}

/// As GitHub makes it, which is what the pages' links expect.
QString anchorOf(const QString& heading)
{
    static const QRegularExpression punctuation(uR"([^\w\- ])"_s);
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

} // namespace

std::optional<QDir> findManual(QDir programFolder)
{
    // A macOS bundle holds its program three folders deep.
    for (int level = 0; level < 4 && programFolder.cdUp(); ++level) {
        for (const QString& folder :
             {programFolder.filePath(u"share/doc/patrol-editor"_s), sourceOfBuild(programFolder)}) {
            if (!folder.isEmpty() && QDir(folder).exists(u"docs/tutorial.md"_s))
                return QDir(folder);
        }
    }
    return std::nullopt;
}

// An ordinary window, which can go behind the editor while one follows the tutorial.
ManualWindow::ManualWindow(const QDir& manual, QWidget* parent)
    : QDialog(parent, Qt::Window), m_manual(manual), m_browser(new ManualBrowser)
{
    setWindowTitle(tr("Manual"));
    m_browser->setAccessibleName(tr("Manual"));
    m_browser->setOpenLinks(false);
    m_browser->document()->setDocumentMargin(14);
    connect(m_browser, &QTextBrowser::anchorClicked, this, &ManualWindow::follow);
    connect(m_browser, &QTextBrowser::sourceChanged, this, [this] { styleTables(*m_browser->document()); });

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* back = buttons->addButton(tr("&Back"), QDialogButtonBox::ResetRole);
    back->setEnabled(false);
    connect(back, &QPushButton::clicked, m_browser, &QTextBrowser::backward);
    connect(m_browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::close);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_browser);
    layout->addWidget(buttons);
    resize(widestPicture + 80, 620);
}

void ManualWindow::showPage(const QString& page)
{
    show();
    follow(QUrl::fromLocalFile(m_manual.absolutePath() + u'/').resolved(QUrl(page)));
    raise();
    activateWindow();
}

void ManualWindow::follow(const QUrl& link)
{
    const QUrl target = m_browser->source().resolved(link);
    if (!target.isLocalFile() || !target.path().endsWith(u".md")) {
        QDesktopServices::openUrl(target);
        return;
    }
    m_browser->setSource(target.adjusted(QUrl::RemoveFragment));
    if (target.hasFragment())
        scrollToHeading(target.fragment());
}

// Qt gives Markdown's headings no anchors.
void ManualWindow::scrollToHeading(const QString& anchor)
{
    const QTextDocument& page = *m_browser->document();
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == anchor) {
            // Asking for the last block's place lays the whole page out, which the scroll bar's range needs.
            page.documentLayout()->blockBoundingRect(page.lastBlock());
            m_browser->verticalScrollBar()->setValue(qRound(page.documentLayout()->blockBoundingRect(block).top()));
            return;
        }
    }
}

} // namespace patrol::ui
