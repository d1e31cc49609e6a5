#pragma once

#include <QWidget>

#include <memory>

namespace patrol {
class World;
}

namespace patrol::ui {

/// A whole level at its start, drawn as the canvas will draw it.
class MapPreview : public QWidget {
    Q_OBJECT

public:
    explicit MapPreview(QWidget* parent = nullptr);

    /// Null shows nothing.
    void setWorld(std::shared_ptr<const World> world);

    QSize sizeHint() const override { return {520, 420}; }
    QSize minimumSizeHint() const override { return {240, 200}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::shared_ptr<const World> m_world;
};

} // namespace patrol::ui
