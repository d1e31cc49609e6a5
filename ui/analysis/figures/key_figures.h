#pragma once

#include <QObject>
#include <QString>

#include <array>
#include <initializer_list>
#include <map>
#include <memory>
#include <optional>

namespace patrol {
class Stage;
struct Level;
} // namespace patrol

namespace patrol::ui {

class Document;

enum class Figure : std::uint8_t {
    Leeway,
    WayTime,
    Covered,
    Problems,
    Ways,
    IdleGuards,
    MedianLeeway,
    WorstLeeway,
    MeanIdleness,
    WorstIdleness,
};

/// Whether it comes only once the level is still.
constexpr bool isDetail(Figure figure)
{
    return figure >= Figure::Ways && figure <= Figure::WorstLeeway;
}

constexpr std::size_t figureCount = static_cast<std::size_t>(Figure::WorstIdleness) + 1;

struct Reading {
    std::optional<double> value; ///< None if there is no way through.
    QString remark;              ///< A word for it, such as a grade.
    bool isTooTight = false;     ///< With no value: a perfect player still gets through.
};

/// The answers' figures, and what they were before the last edit or when they were pinned.
class KeyFigures : public QObject {
    Q_OBJECT

public:
    explicit KeyFigures(const Document& document);

    static QString nameOf(Figure figure);
    static QString helpFor(Figure figure);
    static QString text(Figure figure, const Reading& reading);

    /// A reading is compared only with a pinned one whose `settings` are the same.
    void set(Figure figure, const Stage& answered, const QString& settings, Reading reading);
    void clear(std::initializer_list<Figure> figures);
    /// For when a setting changes, whose effect must not pass for an edit's.
    void forgetLastEdit();

    bool isPinned() const { return m_pinnedLevel != nullptr; }
    /// Figures that are still being worked out are pinned as they come.
    void setPinned(bool pinned);
    bool isPinned(const Stage& answered) const;

    const std::optional<Reading>& now(Figure figure) const { return entry(figure).now; }
    /// What the level lacks for this figure, such as "needs a goal (O)". Empty if nothing.
    QString needOf(Figure figure) const;
    /// Whether now() is of the level as it is.
    bool isFresh(Figure figure) const { return entry(figure).isFresh; }
    /// What it is compared with: its pinned reading, or with nothing pinned, that before the last edit.
    std::optional<Reading> baseline(Figure figure) const;
    /// Whether it has a pinned reading, but none for the present settings.
    bool isPinnedWithOtherSettings(Figure figure) const;
    /// Such as "+0.25". Empty if it has not changed, or there is nothing to compare it with.
    QString changeText(Figure figure) const;

Q_SIGNALS:
    void changed();
    void pinnedChanged(bool pinned);

private:
    struct Entry {
        std::optional<Reading> now;
        std::optional<Reading> beforeEdit;
        std::map<QString, Reading> pinned; ///< By settings.
        QString settings;                  ///< Those of `now`.
        bool isFresh = false;
    };

    const Entry& entry(Figure figure) const { return m_entries.at(static_cast<std::size_t>(figure)); }
    Entry& entry(Figure figure) { return m_entries.at(static_cast<std::size_t>(figure)); }
    void noteEdit();

    const Document& m_document;
    std::array<Entry, figureCount> m_entries;
    std::shared_ptr<const Level> m_pinnedLevel;
    bool m_isMidGesture = false;
};

} // namespace patrol::ui
