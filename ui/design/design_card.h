#pragma once

#include "core/design/design.h"

#include <QAbstractButton>

namespace patrol::ui {

/// One design as a picture with its figures. It is checked while it is the one chosen.
class DesignCard : public QAbstractButton {
    Q_OBJECT

public:
    explicit DesignCard(QWidget* parent = nullptr);

    /// Null leaves it empty and disabled. `terrain` is that of the design's walls.
    void setDesign(const Design* design, const std::shared_ptr<const Terrain>& terrain);

    /// It fades once the request is no longer the one that it answers.
    void setStale(bool isStale);

    QSize sizeHint() const override { return {390, 270}; }
    QSize minimumSizeHint() const override { return {220, 160}; }

Q_SIGNALS:
    void doubleClicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    std::optional<World> m_world;
    std::size_t m_added = 0;
    bool m_isMet = false;
    bool m_isStale = false;
};

} // namespace patrol::ui
